//! A class's exercises, and their codes.

use tictactree::Mark;
use tictactree::teaching::{CodeError, Exercise, Shape, ShapeError};
use tictactree::textbook::Ties;

use crate::classroom::shape;

#[test]
#[cfg(feature = "render")]
fn a_class_gets_different_trees_with_about_as_many_cuts_and_never_none() {
    use std::collections::HashSet;

    use tictactree::teaching::{ClassList, Homework};
    use tictactree::textbook::tree::StepKind;

    for shape in
        [shape(2, 2), shape(2, 3), shape(3, 3), shape(4, 2), shape(3, 4).with_first(Mark::O)]
    {
        let homework = Homework::new(&ClassList::unnamed(60).unwrap(), shape, 7).unwrap();
        let exercises = || homework.sheets.iter().map(|sheet| &sheet.exercise);
        assert_eq!(exercises().map(|it| it.problem.text()).collect::<HashSet<_>>().len(), 60);
        let cuts = |it: &Exercise| {
            it.search().steps().iter().filter(|it| it.kind == StepKind::Cut).count()
        };
        let (fewest, most) =
            (exercises().map(cuts).min().unwrap(), exercises().map(cuts).max().unwrap());
        assert!(fewest > 0 && most - fewest <= 2, "{shape:?}: {fewest} to {most}");
        assert!(
            exercises()
                .all(|it| it.problem.abstract_tree().unwrap().leaves().len() == shape.leaves())
        );
    }
}

#[test]
#[cfg(feature = "render")]
fn a_classs_answers_vary_and_a_late_enrolment_changes_no_other_sheet() {
    use std::collections::HashSet;

    use tictactree::teaching::{ClassList, Homework};

    use crate::abstract_trees::tree;
    use crate::classroom::practice;

    let mut class = ClassList::default();
    class.names = (0..120).map(|number| format!("Student {number}")).collect();
    let exercises = |class: &ClassList, shape| {
        Homework::new(class, shape, 7)
            .unwrap()
            .sheets
            .into_iter()
            .map(|it| it.exercise)
            .collect::<Vec<_>>()
    };
    for (shape, patterns) in
        [(shape(3, 2), 4), (shape(2, 3), 4), (shape(3, 3).with_first(Mark::O), 20)]
    {
        let all = exercises(&class, shape);
        let moves: Vec<_> =
            all.iter().map(|it| it.search().best_move().unwrap().to_string()).collect();
        for best in ["B", "C", "D"].iter().take(shape.branching()) {
            assert!(
                moves.iter().filter(|it| it == best).count() >= 60 / shape.branching(),
                "{shape:?} {best}"
            );
        }
        let skipped: HashSet<_> = all.iter().map(|it| it.search().pruned_leaves()).collect();
        assert!(skipped.len() >= patterns, "{shape:?}: {}", skipped.len());
        for exercise in &all[..20] {
            let lists = exercise.problem.abstract_tree().unwrap();
            let root = lists.vertices().next().unwrap();
            let value = |child| {
                let below = tree(&lists.text(child)).with_first(shape.first.opponent());
                practice(below).tree.answer().score
            };
            let best = exercise.search().answer().score;
            assert_eq!(lists.children(root).filter(|&it| value(it) == best).count(), 1);
            assert_eq!(exercise.to_string().parse().as_ref(), Ok(exercise));
        }
    }

    let before = exercises(&class, shape(3, 2));
    class.names.insert(3, "Late".into());
    class.names.push("student  5".into());
    let mut after = exercises(&class, shape(3, 2));
    let (_, namesake) = (after.remove(3), after.pop().unwrap());
    assert!(after == before && namesake != before[5]);
    assert_eq!(class.repeated(), ["student  5"]);
}

#[test]
fn a_printed_code_gives_the_same_tree_for_good() {
    for (code, lists) in [
        (
            "0001-2427",
            "[[[16,8,16],[16,7,19],[5,2,4]],[[6,19,9],[8,18,2],[19,7,19]],[[13,8,18],[9,16,9],[10,1,2]]]",
        ),
        ("0005-030J", "[[2,2],[16,7]]"),
        (
            "J4Q-612-4E2",
            "[[[2,16,2],[10,5,2],[6,4,11]],[[16,15,8],[17,10,16],[5,15,5]],[[13,11,14],[9,14,3],[2,14,20]]]",
        ),
    ] {
        assert_eq!(code.parse::<Exercise>().unwrap().problem.text(), lists);
    }
}

#[test]
fn a_code_is_read_as_it_is_typed_and_a_slip_is_caught() {
    let shapes =
        [shape(2, 17), shape(5, 2).with_first(Mark::O), shape(3, 3).with_ties(Ties::Search)];
    for (shape, seed) in shapes.into_iter().zip([0, 12_345_678, u64::MAX]) {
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
