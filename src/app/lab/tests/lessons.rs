use std::fs;

use bevy::prelude::Message;
use tictactree::textbook::tree::NodeKind;
use tictactree::{GameState, Rules, Variant};

use super::{has_tree, view};
use crate::app::lab::lessons::state::{Caption, Lessons};
use crate::app::lab::{
    Example, Experiment, LessonRequest, Subject, SubjectRequest, TreeLab, TreeRequest,
};
use crate::app::services::screen::{Screen, Show};
use crate::app::tests::{Rig, cell};

fn send(rig: &mut Rig, request: impl Message) {
    rig.send(request);
    rig.app.update();
    rig.until(has_tree);
}

#[test]
fn figure_1_has_the_numbers_that_the_paper_cites_and_a_clicker_reaches_table_1() {
    let mut rig = Rig::new("");
    rig.send(Show(Screen::Lab));
    send(&mut rig, LessonRequest::OpenPaper);
    // Each situation's parent and score, by its number.
    let (tree, numbers) = (&view(&rig).tree, view(&rig).numbers.clone().unwrap());
    let mut figure: Vec<_> = tree
        .ids()
        .map(|id| {
            let parent = tree.node(id).parent().map_or(0, |it| numbers[it.index()]);
            (
                numbers[id.index()],
                parent,
                tree.node(id).result().unwrap().0.points().unwrap() as i32,
            )
        })
        .collect();
    figure.sort_unstable();
    let expected = [
        (1, 0, 1),
        (2, 1, 1),
        (3, 1, -1),
        (4, 1, -1),
        (5, 3, -1),
        (6, 3, 1),
        (7, 4, -1),
        (8, 4, 1),
        (9, 6, 1),
        (10, 8, 1),
    ];
    assert_eq!(figure, expected);

    let slide = |rig: &Rig| rig.get::<Lessons>().open.as_ref().unwrap().1;
    while slide(&rig) < 3 {
        send(&mut rig, TreeRequest::Step(1));
    }
    let tree = &view(&rig).tree;
    let mut cut: Vec<_> = tree
        .ids()
        .filter(|&id| tree.node(id).kind() == NodeKind::Pruned)
        .map(|id| numbers[id.index()])
        .collect();
    cut.sort_unstable();
    assert_eq!((view(&rig).step, cut), (0, vec![6, 8, 9, 10]));
    while slide(&rig) < 5 {
        send(&mut rig, TreeRequest::Step(1));
    }
    rig.until(|rig| !rig.get::<Experiment>().table.rows.is_empty());
    assert_eq!(rig.get::<Experiment>().table.rows[0].free, 9);
}

#[test]
fn a_lesson_survives_a_restart_with_its_options_its_steps_and_its_order() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::at(home.path(), "");
    rig.send(Show(Screen::Lab));
    let after = |rules, moves: &str| {
        let mut state = GameState::new(rules);
        moves.split(' ').for_each(|name| state.apply(cell(name).into()).unwrap());
        SubjectRequest::Open(Box::new(state.into()))
    };
    let mut kept = Vec::new();
    for request in [
        SubjectRequest::UseExample(Example::Deepening),
        SubjectRequest::TypeTree("[[1,-2.5],3]".into()),
        SubjectRequest::UseExample(Example::Table),
        after(Rules::GRAVITY, "d1"),
        after(Rules::ULTIMATE, "e5 d4"),
    ] {
        send(&mut rig, request);
        rig.send(TreeRequest::Seek(kept.len() + 1));
        let caption =
            Caption { lesson: "Week { $one }".into(), title: "<b>".into(), ..Caption::default() };
        rig.send_all([LessonRequest::SetCaption(caption), LessonRequest::Add]);
        kept.push((rig.get::<Subject>().exhibit(), kept.len() + 1));
    }
    let id =
        |rig: &Rig, slide: usize| rig.get::<Lessons>().all[1].slides[slide].id.clone().unwrap();
    rig.send_all([LessonRequest::Raise(id(&rig, 1)), LessonRequest::Remove(id(&rig, 2))]);
    kept.swap(0, 1);
    kept.remove(2);
    drop(rig);

    let mut rig = Rig::at(home.path(), "");
    rig.send(Show(Screen::Lab));
    assert_eq!(rig.get::<Lessons>().all[1].slides.len(), kept.len());
    for (index, (exhibit, step)) in kept.into_iter().enumerate() {
        send(&mut rig, LessonRequest::Open(1, index));
        let shown = rig.get::<Subject>().exhibit();
        assert_eq!(
            (shown.problem, shown.twin, rig.get::<TreeLab>().first.step()),
            (exhibit.problem, exhibit.twin, step)
        );
        assert_eq!(shown.recipe.deepens, exhibit.recipe.deepens);
    }
    send(&mut rig, SubjectRequest::Clear);
    assert!(rig.get::<Lessons>().open.is_none());
}

#[test]
fn the_first_format_of_lessons_opens_and_a_damaged_slide_costs_only_itself() {
    let slide = |time: u8, position: &str| {
        format!(
            r#"{{"change":"add","time":"{time}","lesson":"L","title":"T","note":"","step":2,"search":{{
            "position":"{position}","board":"3x3k3","rule":"freestyle","turn":"x","algorithm":"minimax",
            "scoring":"distance","order":"best-first","depth":2,"ties":"search","table":false,
            "deepening":false,"beside":"algorithm","numbered":false}}}}"#
        )
    };
    let home = tempfile::tempdir().unwrap();
    let entries = [slide(1, "o.x/x../xoo"), slide(2, "o.x/x")].join(",");
    fs::write(
        home.path().join("lessons.json"),
        format!(r#"{{"version":1,"entries":[{entries}]}}"#),
    )
    .unwrap();
    let mut rig = Rig::at(home.path(), "");
    assert_eq!(rig.notices(), ["set-aside"]);
    let [slide] = &rig.get::<Lessons>().all[1].slides[..] else { panic!("one slide is sound") };
    assert_eq!((slide.step, slide.exhibit.recipe.options.depth), (Some(2), Some(2)));
}
