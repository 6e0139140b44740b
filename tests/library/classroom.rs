//! Exercises, their codes, the marking of a student's work, and class lists.

use std::collections::HashSet;

use tictactree::Mark;
use tictactree::rules::Position;
use tictactree::support::Language;
use tictactree::support::language::Messages;
use tictactree::teaching::{
    ClassList, CodeError, Exercise, Fault, Field, Homework, Mistake, Practice, Prediction, Shape,
    ShapeError, Work,
};
use tictactree::textbook::tree::{NodeId, NodeKind, StepKind};
use tictactree::textbook::{Algorithm, Options, Problem, Ties};

use crate::abstract_trees::{TEXTBOOK, random_lists, tree};

fn shape(depth: usize, branching: usize) -> Shape {
    Shape::default().resized(depth, branching).unwrap()
}

fn practice(problem: impl Into<Problem>) -> Practice {
    Practice::new(Algorithm::AlphaBeta, &problem.into(), Options::new()).unwrap()
}

fn node(practice: &Practice, name: &str) -> NodeId {
    practice.tree.ids().find(|&id| practice.tree.vertex(id).unwrap().to_string() == name).unwrap()
}

fn remark(practice: &Practice, work: &Work) -> Option<String> {
    let mistake = practice.check(work).err()?;
    Some(Messages::new(Language::En).say(practice.explain(mistake, Language::En)))
}

#[test]
fn a_class_gets_different_trees_with_about_as_many_cuts_and_never_none() {
    for shape in
        [shape(2, 2), shape(2, 3), shape(3, 3), shape(4, 2), shape(3, 4).with_first(Mark::O)]
    {
        let homework = Homework::new(&ClassList::unnamed(60).unwrap(), shape, 7).unwrap();
        let exercises = || homework.sheets.iter().map(|sheet| &sheet.exercise);
        assert_eq!(exercises().map(|it| it.tree.to_string()).collect::<HashSet<_>>().len(), 60);
        let cuts = |it: &Exercise| {
            it.search().steps().iter().filter(|it| it.kind == StepKind::Cut).count()
        };
        let (fewest, most) =
            (exercises().map(cuts).min().unwrap(), exercises().map(cuts).max().unwrap());
        assert!(fewest > 0 && most - fewest <= 2, "{shape:?}: {fewest} to {most}");
        assert!(exercises().all(|it| it.tree.leaves().len() == shape.leaves()));
    }
}

#[test]
fn a_printed_code_gives_the_same_tree_for_good() {
    for (code, lists) in [
        (
            "0001-2427",
            "[[[16,8,16],[16,7,19],[5,2,4]],[[6,19,9],[8,18,2],[19,7,19]],[[13,8,18],[9,16,9],[10,1,2]]]",
        ),
        ("0005-030J", "[[2,2],[16,7]]"),
    ] {
        assert_eq!(code.parse::<Exercise>().unwrap().tree.to_string(), lists);
    }
}

#[test]
fn a_code_is_read_as_it_is_typed_and_a_slip_is_caught() {
    let shapes =
        [shape(2, 17), shape(5, 2).with_first(Mark::O), shape(3, 3).with_ties(Ties::Search)];
    for (shape, seed) in shapes.into_iter().zip([0, 123_456, u64::MAX]) {
        let exercise = shape.exercise(seed);
        let code = exercise.to_string();
        let sloppy = format!(
            " {} ",
            code.to_lowercase().replace('-', " ").replace('0', "о").replace('1', "l")
        );
        assert_eq!((code.parse(), sloppy.parse()), (Ok(exercise.clone()), Ok(exercise)));
        for (place, right) in code.char_indices().filter(|it| it.1 != '-') {
            for wrong in "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars().filter(|&it| it != right) {
                let typed = format!("{}{wrong}{}", &code[..place], &code[place + 1..]);
                assert_eq!(typed.parse::<Exercise>(), Err(CodeError::Unknown), "{typed}");
            }
        }
    }
    assert_eq!("ABC".parse::<Exercise>(), Err(CodeError::Length(3)));
}

#[test]
fn a_shape_without_cuts_or_past_the_limits_is_refused() {
    let resized =
        |depth, branching| Shape::default().resized(depth, branching).and_then(Shape::printable);
    assert_eq!([resized(1, 3), resized(3, 1)], [Err(ShapeError::NoCuts); 2]);
    assert_eq!([resized(16, 2), resized(usize::MAX, 17)], [Err(ShapeError::TooLarge); 2]);
    assert_eq!(resized(2, usize::MAX), Err(ShapeError::TooWide));
    assert_eq!([resized(4, 3), resized(6, 2)], [Err(ShapeError::TooLargeToPrint); 2]);
}

#[test]
fn a_value_or_its_bound_is_accepted_and_a_wrong_one_is_explained() {
    // C returns 2 as a bound, and its true value is 1.
    let practice = practice(tree("[[3,12,8],[2,4,1],[14,5,2]]"));
    let with = |name, field, text: &str| {
        let mut work = practice.solution(Language::En);
        work.entries.insert((node(&practice, name), field), text.into());
        remark(&practice, &work)
    };
    for right in ["2", "<=2", " ≤ 2 ", "1", "=1", "<= 3", "+2,0"] {
        assert_eq!(with("C", Field::Value, right), None, "{right}");
    }
    for (name, field, text, words) in [
        ("C", Field::Value, "4", "At C, MIN has seen only 2 when the rest is cut."),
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
        ["o.x/x../xoo", "xx./oox/..."].map(|rows| rows.parse::<Position>().unwrap().into()),
    );
    let texts = [Language::En, Language::Ru].map(Messages::new);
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
            assert!(!text.say(practice.explain(mistake, text.language)).contains('{'));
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
            assert_eq!(found(&work), Mistake { node, fault });
        }
        for question in practice.questions() {
            assert_eq!(question.choices.iter().filter(|&&it| it == question.right).count(), 1);
            assert!(text.say(practice.ask(&question, text.language)).ends_with('?'));
            let labels =
                question.choices.iter().map(|&it| text.say(practice.describe(it, text.language)));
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
    let empty: Problem = Position::new(tictactree::Rules::CLASSIC).into();
    assert!(Practice::new(Algorithm::AlphaBeta, &empty, Options::new()).is_none());
}

#[test]
fn a_class_list_is_read_as_people_save_it() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str, bytes: &[u8]| {
        std::fs::write(folder.path().join(name), bytes).unwrap();
        ClassList::read(&folder.path().join(name))
            .map(|list| list.names)
            .map_err(|it| it.to_string())
    };
    let wide: Vec<u8> =
        "\u{feff}Student A\r\nУченик Б\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, bytes) in [
        ("a.txt", "Student A\nУченик Б".as_bytes()),
        ("b.txt", "\u{feff}Name\r\n  Student\tA \r\n\r\nУченик\u{a0}Б\r\n".as_bytes()),
        ("c.txt", &wide),
        ("semicolons.csv", "sep=;\nKlasse 7b;\n;\nNr;Name\nStudent;A\n---\nУченик;Б\n".as_bytes()),
        ("d.CSV", "First name,Last name\n\"Student\",A\nУченик,Б\n,\n".as_bytes()),
    ] {
        assert_eq!(read(name, bytes).unwrap(), ["Student A", "Ученик Б"], "{name}");
    }
    assert_eq!(read("e.txt", b"A, Student\n\"B\" <b>&").unwrap(), ["A, Student", "\"B\" <b>&"]);
    assert_eq!(read("odd.txt", "A;B;\n🦊\n?".as_bytes()).unwrap(), ["A;B;", "🦊", "?"]);
    for (name, bytes, cause) in [
        ("f.txt", " \n".into(), "no names"),
        ("g.txt", "A\n".repeat(1001), "more than 1000"),
        ("h.txt", format!("A\n{}", "B".repeat(121)), "line 2"),
        ("i.csv", "A\n\"B\nC\n".into(), "line 2"),
        ("j.xlsx", "PK\x03\x04\0\0".into(), "not text"),
        ("k.txt", " ".repeat(2 << 20), "1 MiB"),
    ] {
        assert!(read(name, bytes.as_bytes()).unwrap_err().contains(cause), "{name}");
    }
}
