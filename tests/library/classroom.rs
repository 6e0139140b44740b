//! The marking of a student's work.

use std::collections::HashSet;

use serde_json::Value as Json;
use tictactree::support::Language;
use tictactree::support::language::Messages;
use tictactree::teaching::{Fault, Field, Practice, Prediction, Shape, Work};
use tictactree::textbook::tree::{NodeId, NodeKind};
use tictactree::textbook::{Algorithm, Options, Problem, Ties};
use tictactree::{GameState, Mark};

use crate::abstract_trees::{TEXTBOOK, random_lists, tree};

pub fn shape(depth: usize, branching: usize) -> Shape {
    Shape::default().resized(depth, branching).unwrap()
}

pub fn practice(problem: impl Into<Problem>) -> Practice {
    Practice::new(Algorithm::AlphaBeta, &problem.into(), Options::new()).unwrap()
}

fn node(practice: &Practice, name: &str) -> NodeId {
    practice.tree.ids().find(|&id| practice.tree.vertex(id).unwrap().to_string() == name).unwrap()
}

fn remark(practice: &Practice, work: &Work) -> Option<String> {
    let mistake = practice.check(work).err()?;
    Some(Messages::new(Language::En).say(practice.explain(&mistake, Language::En)))
}

#[test]
fn a_value_or_its_bound_is_accepted_and_a_wrong_one_is_explained() {
    // C returns 2 as a bound, and its true value is 1.
    let practice = practice(tree("[[3,12,8],[2,4,1],[14,5,3]]"));
    let with = |name, field, text: &str| {
        let mut work = practice.solution(Language::En);
        work.entries.insert((node(&practice, name), field), text.into());
        remark(&practice, &work)
    };
    for right in ["2", "<=2", " ≤ 2 ", "3", "<= 3", "+2,0", "＜＝２", "≦２", "２。０"] {
        assert_eq!(with("C", Field::Value, right), None, "{right}");
    }
    for (name, field, text, words) in [
        ("C", Field::Value, "4", "At C, MIN has seen only 2 when the rest is cut."),
        ("C", Field::Value, "1", "It returns the lowest, 2, not 1."),
        ("C", Field::Value, "=1", "It returns the lowest, 2, not 1."),
        ("C", Field::Value, ">=2", "so the value is ≤ 2."),
        ("C", Field::Value, "=2", "so the value is ≤ 2."),
        ("B", Field::Value, "12", "takes the lowest of 3, 12, 8. That is 3, not 12."),
        ("B", Field::Value, "<=3", "The value of B is exactly 3"),
        ("B", Field::Value, "three", "is not a number"),
        ("D", Field::Value, "", "Next comes the value of D."),
        ("C", Field::Alpha, "-inf", "α arrives as 3, and a MIN node never changes α."),
        ("B", Field::Beta, "8", "So it ends as 3, not 8."),
    ] {
        let said = with(name, field, text).unwrap_or_default();
        assert!(said.contains(words), "{name} {text}: {said}");
    }
    assert_eq!(with("C", Field::Beta, "inf"), None, "some courses cut before they lower β");
}

#[test]
fn cuts_are_checked_in_the_order_of_the_search_and_not_given_away() {
    let practice = practice(tree(TEXTBOOK));
    let mut work = practice.solution(Language::En);
    work.cuts.insert(node(&practice, "M"));
    assert!(
        remark(&practice, &work)
            .unwrap()
            .contains("D has α = 3 and β = 5, and a cut needs α\u{a0}≥\u{a0}β")
    );
    work.cuts.remove(&node(&practice, "J"));
    assert!(
        remark(&practice, &work)
            .unwrap()
            .starts_with("The move to J is cut. By then C has α = 3 ≥ β = 2: MAX")
    );
    work.entries.remove(&(node(&practice, "C"), Field::Value));
    assert_eq!(
        remark(&practice, &work).unwrap(),
        "Nothing is wrong so far. Next comes the value of C."
    );
}

#[test]
fn on_any_tree_or_position_the_solution_passes_and_each_single_slip_is_found() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut problems: Vec<Problem> = (0..40)
        .map(|round| {
            tree(&random_lists(&mut rng, 4).to_string()).with_first(Mark::BOTH[round % 2]).into()
        })
        .collect();
    problems.extend(
        ["o.x/x../xoo", "xx./oox/..."].map(|rows| rows.parse::<GameState>().unwrap().into()),
    );
    let texts = Vec::from_iter(Language::ALL.iter().copied().map(Messages::new));
    for (round, problem) in problems.iter().enumerate() {
        let algorithm = if round % 7 == 0 { Algorithm::Minimax } else { Algorithm::AlphaBeta };
        let practice =
            Practice::new(algorithm, problem, Options::new().with_ties(Ties::ALL[round / 2 % 2]))
                .unwrap();
        let text = &texts[round % 2];
        let solution = practice.solution(text.language);
        assert_eq!(practice.check(&solution), Ok(()), "{problem:?}");
        let found = |work: &Work| {
            let mistake = practice.check(work).unwrap_err();
            assert!(!text.say(practice.explain(&mistake, text.language)).contains('{'));
            mistake
        };
        for &(id, field) in
            solution.entries.keys().filter(|it| practice.prunes() || it.1 == Field::Value)
        {
            let mut work = solution.clone();
            work.entries.insert((id, field), "77".into());
            assert_eq!((found(&work).node, found(&work).fault.field()), (id, Some(field)));
        }
        let is_marked_or_visited = |&id: &NodeId| {
            practice.tree.is_cut(id) || practice.tree.node(id).kind() != NodeKind::Pruned
        };
        for node in practice.tree.ids().skip(1).filter(is_marked_or_visited) {
            let mut work = solution.clone();
            let fault = if work.cuts.remove(&node) { Fault::MissedCut } else { Fault::WrongCut };
            work.cuts.extend((fault == Fault::WrongCut).then_some(node));
            assert_eq!((found(&work).node, found(&work).fault), (node, fault));
        }
        for question in practice.questions() {
            assert_eq!(question.choices.iter().filter(|&&it| it == question.right).count(), 1);
            assert!(text.say(practice.ask(&question, text.language)).ends_with('?'));
            let labels = question
                .choices
                .iter()
                .map(|&it| text.say(practice.describe(&question, it, text.language)));
            assert_eq!(labels.collect::<HashSet<_>>().len(), question.choices.len());
        }
    }
}

#[test]
fn the_questions_ask_about_every_cut() {
    let practice = practice(tree(TEXTBOOK));
    let cuts: Vec<_> =
        practice.questions().into_iter().filter(|it| it.right == Prediction::Cut).collect();
    assert_eq!(cuts.iter().map(|it| it.node).collect::<Vec<_>>(), [node(&practice, "C")]);
    let empty: Problem = GameState::new(tictactree::Rules::CLASSIC).into();
    assert!(Practice::new(Algorithm::AlphaBeta, &empty, Options::new()).is_none());
}

/// A student who follows the pseudocode of a course.
struct Student<'a> {
    practice: &'a Practice,
    ties: Ties,
    fails_hard: bool,
    work: Work,
}

impl Student<'_> {
    fn search(
        &mut self,
        node: &Json,
        id: NodeId,
        maximises: bool,
        [mut alpha, mut beta]: [f64; 2],
    ) -> f64 {
        let Some(children) = node.as_array() else { return node.as_f64().unwrap() };
        let mut best = if maximises { f64::NEG_INFINITY } else { f64::INFINITY };
        let mut returned = None;
        for (child, child_id) in children.iter().zip(self.practice.tree.children(id)) {
            if returned.is_some() {
                self.work.cuts.insert(child_id);
                continue;
            }
            let value = self.search(child, child_id, !maximises, [alpha, beta]);
            best = if maximises { best.max(value) } else { best.min(value) };
            let (limit, is_beyond) =
                if maximises { (beta, value > beta) } else { (alpha, value < alpha) };
            if is_beyond || value == limit && self.ties == Ties::Cut {
                returned = Some(if self.fails_hard { limit } else { best });
            } else if maximises {
                alpha = alpha.max(value);
            } else {
                beta = beta.min(value);
            }
        }
        let own = if maximises { alpha } else { beta };
        let value = returned.unwrap_or(if self.fails_hard { own } else { best });
        for (field, number) in [(Field::Value, value), (Field::Alpha, alpha), (Field::Beta, beta)] {
            self.work.entries.insert((id, field), number.to_string());
        }
        value
    }
}

#[test]
fn only_what_a_fail_soft_or_a_fail_hard_search_returns_is_right() {
    let mut rng = fastrand::Rng::with_seed(5);
    let (text, mut mixtures) = (Messages::new(Language::Ru), 0);
    for round in 0..300 {
        let (lists, first, ties) =
            (random_lists(&mut rng, 4), Mark::BOTH[round % 2], Ties::ALL[round / 2 % 2]);
        let problem = tree(&lists.to_string()).with_first(first).into();
        let practice =
            &Practice::new(Algorithm::AlphaBeta, &problem, Options::new().with_ties(ties)).unwrap();
        let right = [false, true].map(|fails_hard| {
            let work = Work { in_full: true, ..Work::default() };
            let mut student = Student { practice, ties, fails_hard, work };
            student.search(
                &lists,
                NodeId::ROOT,
                first == Mark::X,
                [f64::NEG_INFINITY, f64::INFINITY],
            );
            assert_eq!(practice.check(&student.work), Ok(()), "{lists} {first} {ties}");
            student.work.entries.retain(|key, _| key.1 == Field::Value);
            Work { in_full: false, ..student.work }
        });
        assert_eq!(
            practice.check(&practice.solution(Language::En)),
            Ok(()),
            "{lists} {first} {ties}"
        );
        let branches = || practice.tree.ids().filter(|&id| practice.tree.descendants(id) > 0);
        for (own, other) in [(&right[0], &right[1]), (&right[1], &right[0])] {
            for (id, value) in branches().flat_map(|id| (-3..=3).map(move |value| (id, value))) {
                let mut work = own.clone();
                work.entries.insert((id, Field::Value), value.to_string());
                let verdict = practice.check(&work);
                assert_eq!(
                    verdict.is_ok(),
                    right.contains(&work),
                    "{lists} {first} {ties} {work:?}"
                );
                if let Err(mistake) = verdict {
                    assert!(!text.say(practice.explain(&mistake, Language::Ru)).contains('{'));
                    mixtures += usize::from(other.entry(id, Field::Value) == value.to_string());
                }
            }
        }
    }
    assert!(mixtures > 100, "{mixtures}");
}

#[test]
fn a_true_value_that_the_search_never_sees_is_wrong_and_so_is_a_change_of_convention() {
    let practice = practice(tree("[5,[[5,9],[3,[7,1]]],[[2,[4,8,0]],6],[[6,6],[6,9]]]"));
    let with = |values: &[(&str, &str)]| {
        let mut work = Work { in_full: false, ..practice.solution(Language::En) };
        work.entries.extend(
            values.iter().map(|&(name, it)| ((node(&practice, name), Field::Value), it.into())),
        );
        remark(&practice, &work).unwrap_or_default()
    };
    assert!(with(&[("H", "2")]).ends_with("the highest of 2, 4. That is 4, not 2."));
    assert!(with(&[("Q", "0")]).ends_with("It returns the lowest, 4, not 0."));
    assert!(with(&[("Q", "5")]).contains("(fail-soft). Keep to one way"));
    assert!(
        with(&[("O", "5"), ("G", "5"), ("C", "5")])
            .contains("(fail-hard). Q is entered with α = 5")
    );
    assert!(with(&[("I", "6")]).starts_with("I is cut"));
    assert_eq!(with(&["O", "G", "C", "Q", "H", "D"].map(|name| (name, "<=5"))), "");
}
