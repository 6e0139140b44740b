//! Exercises on every topic, and their partial credit.

use std::collections::HashSet;

use tictactree::Mark;
use tictactree::support::language::{Language, Messages};
use tictactree::teaching::{Exercise, Field, Marks, Practice, Shape, Slip, Topic, Work};
use tictactree::textbook::tree::NodeId;
use tictactree::textbook::{Algorithm, Options};

use crate::abstract_trees::{TEXTBOOK, tree};

fn practice(exercise: &Exercise) -> Practice {
    Practice::new(exercise.shape.topic().algorithm(), &exercise.problem, exercise.options())
        .unwrap()
}

fn exercises(topic: Topic) -> impl Iterator<Item = Exercise> {
    let sized = move |(depth, branching)| {
        Shape::default().resized(depth, branching).unwrap().with_topic(topic)
    };
    let shapes = [sized((2, 2)), sized((3, 3)), sized((4, 2)).with_first(Mark::O), sized((2, 5))];
    shapes.into_iter().flat_map(|shape| (0..6).map(move |seed| shape.exercise(seed << 18)))
}

#[test]
fn every_topic_has_codes_solutions_questions_and_a_reason_for_each_slip() {
    for (&topic, language) in
        Topic::ALL.iter().flat_map(|it| [(it, Language::En), (it, Language::Ru)])
    {
        let text = Messages::new(language);
        for exercise in exercises(topic) {
            assert_eq!(exercise.to_string().parse().as_ref(), Ok(&exercise));
            let practice = practice(&exercise);
            let solution = practice.solution(language);
            assert!(solution.entries.keys().all(|&(id, field)| !solution.is_unreadable(id, field)));
            let mut slip = solution.clone();
            let (&(id, field), entry) = slip.entries.iter_mut().next().unwrap();
            *entry = "1x".into();
            assert!(slip.is_unreadable(id, field));
            assert_eq!(
                (practice.check(&solution), practice.empty_boxes(&solution)),
                (Ok(()), 0),
                "{exercise}"
            );
            assert_eq!(
                practice.mark(&Work { in_full: true, ..Work::default() }).points,
                0,
                "{exercise}"
            );
            assert!(!text.say(practice.task(true)).is_empty());

            let written = solution.entries.keys().map(|&key| {
                let mut work = solution.clone();
                work.entries.insert(key, "777".into());
                (key.0, work)
            });
            let toggled = practice.tree.ids().filter(|&id| solution.cuts.contains(&id)).map(|id| {
                (
                    id,
                    Work {
                        cuts: solution.cuts.iter().copied().filter(|&it| it != id).collect(),
                        ..solution.clone()
                    },
                )
            });
            for (node, work) in written.chain(toggled) {
                let Marks { points, mistake, .. } = practice.mark(&work);
                let mistake = mistake.unwrap_or_else(|| panic!("{exercise}"));
                assert!(
                    mistake.node == node && (1..100).contains(&points),
                    "{exercise}: {points} for {mistake:?}"
                );
                assert!(!text.say(format!("slip-{}", practice.slip(&mistake))).is_empty());
                assert!(
                    text.say(practice.explain(&mistake, language))
                        .contains(&practice.tree.name(node))
                );
            }
            for question in practice.questions() {
                assert!(
                    question.choices.contains(&question.right)
                        && text.say(practice.ask(&question, language)).ends_with('?')
                );
                let labels = question
                    .choices
                    .iter()
                    .map(|&it| text.say(practice.describe(&question, it, language)));
                assert_eq!(
                    labels.collect::<HashSet<_>>().len(),
                    question.choices.len(),
                    "{exercise}"
                );
            }
        }
    }
}

/// Sheets that have been handed out rely on these.
#[test]
fn a_topics_code_keeps_its_exercise() {
    let made = [Topic::Expectimax, Topic::Mcts, Topic::Evaluation].map(|topic| {
        let exercise = Shape::default().resized(2, 2).unwrap().with_topic(topic).exercise(5);
        let solution = practice(&exercise).solution(Language::En);
        let mut values: Vec<_> =
            solution.entries.into_iter().map(|((id, _), text)| (id, text)).collect();
        values.sort();
        let values: Vec<_> = values.into_iter().map(|it| it.1).collect();
        format!("{exercise} {} {}", exercise.problem.text(), values.join(" "))
    });
    let expected = [
        "30000-500HN [chance[0.5:2,0.5:11],chance[0.7:14,0.3:18]] 15.2 6.5 15.2",
        "40000-500CR [[0,1],[1,0.5]] 1.44 1.58 1.34 1.59",
        "50000-5047Z o.x/xxo/o.. +0.04 −0.04 −0.04 +0.02 +0.03 +0.03 +0.09 +0.04 +0.04 +0.04",
    ];
    assert_eq!(made, expected);
}

#[test]
fn a_slip_costs_once_and_numbers_that_only_agree_with_each_other_earn_nothing() {
    let practice =
        Practice::new(Algorithm::Minimax, &tree(TEXTBOOK).into(), Options::new()).unwrap();
    let nodes: Vec<_> = practice.tree.children(NodeId::ROOT).chain([NodeId::ROOT]).collect();
    let marked = |values: [&str; 4]| {
        let entries =
            nodes.iter().zip(values).map(|(&id, text)| ((id, Field::Value), text.to_owned()));
        let Marks { points, mistake, .. } =
            practice.mark(&Work { entries: entries.collect(), ..Work::default() });
        (points, mistake.map(|it| practice.slip(&it)))
    };
    assert_eq!(marked(["3", "2", "2", "3"]), (100, None));
    assert_eq!(marked(["12", "2", "2", "12"]), (75, Some(Slip::WrongSide)));
    assert_eq!(marked(["12", "2", "2", "3"]), (75, Some(Slip::WrongSide)));
    assert_eq!(marked(["12", "2", "2", "2"]), (50, Some(Slip::WrongSide)));
    assert_eq!(marked(["3", "2", "", ""]), (50, Some(Slip::Unfinished)));
    assert_eq!(marked(["0", "0", "0", "0"]), (0, Some(Slip::Value)));
}

#[test]
fn an_average_may_be_a_fraction_or_rounded_and_negamax_wants_its_own_signs() {
    let is_right = |practice: &Practice, values: [&str; 2]| {
        let entries =
            practice.tree.ids().zip(values).map(|(id, text)| ((id, Field::Value), text.to_owned()));
        practice.check(&Work { entries: entries.collect(), ..Work::default() }).is_ok()
    };
    let chance =
        Practice::new(Algorithm::Expectimax, &tree("[chance[1,2,4]]").into(), Options::new())
            .unwrap();
    assert!(is_right(&chance, ["7/3", "2,33"]) && is_right(&chance, ["2.3333", "2.333"]));
    assert!(!is_right(&chance, ["2.3", "2.3"]) && !is_right(&chance, ["1/0", "nan"]));
    let negamax = Practice::new(
        Algorithm::AlphaBeta,
        &tree("[[1,2]]").into(),
        Options::new().with_negamax(true),
    )
    .unwrap();
    assert!(is_right(&negamax, ["1", "-1"]) && !is_right(&negamax, ["1", "1"]));
}
