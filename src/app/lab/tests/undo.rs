//! What a click takes away, an undo brings back.

use std::fs;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::{Entity, KeyCode};
use bevy::window::WindowEvent;
use egui_kittest::kittest::Queryable;
use tictactree::teaching::{Shape, Work};
use tictactree::textbook::{Algorithm, Edit, MoveOrder, Scoring, Ties};

use super::{ask, attempt, fill_in};
use crate::app::lab::homework::state::{Draft, Setting, Students};
use crate::app::lab::lessons::state::{Caption, Lessons};
use crate::app::lab::{
    Drill, Example, HomeworkRequest, LessonRequest, Page, PracticeRequest, Recipe, ShowPage,
    Subject, SubjectRequest,
};
use crate::app::services::clipboard::Pasted;
use crate::app::services::screen::{Screen, Show};
use crate::app::tests::{Rig, Window, cell, press, wait, window};

/// Presses Ctrl and `key`.
fn control(rig: &mut Rig, key: KeyCode) {
    rig.press_key(KeyCode::ControlLeft);
    rig.press_key(key);
    let release = KeyboardInput {
        key_code: KeyCode::ControlLeft,
        logical_key: Key::Control,
        state: ButtonState::Released,
        text: None,
        repeat: false,
        window: Entity::PLACEHOLDER,
    };
    ask(rig, WindowEvent::KeyboardInput(release));
}

fn practice(position: &str) -> Window {
    let mut window = window(&format!("--position {position}"), 1200.0, 900.0);
    ask(window.state_mut(), ShowPage(Page::Practice));
    window
}

#[test]
fn every_option_and_a_new_tree_leave_the_answers_with_their_exercise() {
    let mut window = practice("o.x/x../xoo");
    let work = fill_in(window.state_mut(), "1");
    let recipe = window.state().get::<Subject>().recipe;
    let with = |options| SubjectRequest::SetRecipe(recipe.with_options(options));
    for request in [
        with(recipe.options.with_order(MoveOrder::WorstFirst)),
        with(recipe.options.with_scoring(Scoring::Distance)),
        with(recipe.options.with_depth(Some(1))),
        SubjectRequest::Generate(Shape::default(), 5),
        SubjectRequest::UseExample(Example::Pruning),
    ] {
        ask(window.state_mut(), request.clone());
        assert_eq!(attempt(window.state()).work, Work::default(), "{request:?}");
        assert_eq!(window.state_mut().notices(), ["exercise-left"]);
        press(&mut window, "Undo");
        assert_eq!(attempt(window.state()).work, work, "{request:?}");

        let rig = window.state_mut();
        ask(rig, request);
        let other = fill_in(rig, "7");
        control(rig, KeyCode::KeyZ);
        assert_eq!(attempt(rig).work, work);
        control(rig, KeyCode::KeyY);
        assert_eq!(attempt(rig).work, other);
        control(rig, KeyCode::KeyZ);
    }
    let rig = window.state_mut();
    ask(rig, SubjectRequest::SetRecipe(Recipe { algorithm: Algorithm::Minimax, ..recipe }));
    assert_eq!((&attempt(rig).work.entries, attempt(rig).work.cuts.len()), (&work.entries, 0));
    ask(rig, with(recipe.options.with_ties(Ties::Search)));
    assert_eq!(attempt(rig).work, work);
}

#[test]
fn an_earlier_exercise_is_found_in_the_menu() {
    let mut window = practice("[[1,2],[3,4]]");
    let work = fill_in(window.state_mut(), "3");
    (0..3)
        .for_each(|seed| ask(window.state_mut(), SubjectRequest::Generate(Shape::default(), seed)));
    window.run_steps(2);
    window.get_by_label("Go back to an exercise that you have worked on").click();
    window.run_steps(3);
    window.get_by_label("[[1,2],[3,4]] · As written").click();
    window.run_steps(4);
    assert_eq!(attempt(window.state()).work, work);
}

#[test]
fn erased_answers_come_back() {
    let mut window = practice("[[3,12,8],[2,4,6]]");
    let work = fill_in(window.state_mut(), "3");
    press(&mut window, "Erase what you have filled in");
    assert_eq!(attempt(window.state()).work, Work::default());
    press(&mut window, "Undo");
    assert_eq!(attempt(window.state()).work, work);

    let rig = window.state_mut();
    ask(rig, PracticeRequest::SetDrill(Drill::StepByStep));
    rig.send_all([PracticeRequest::Choose(0), PracticeRequest::GoOn]);
    ask(rig, PracticeRequest::StartAgain);
    assert_eq!((attempt(rig).quiz.current, &attempt(rig).work), (0, &work));
    control(rig, KeyCode::KeyZ);
    assert_eq!(attempt(rig).quiz.current, 1);
}

#[test]
fn what_replaces_a_typed_tree_or_a_set_up_position_says_so_and_can_be_undone() {
    type Action = fn(&mut Rig);
    let type_tree: Action = |rig| ask(rig, SubjectRequest::TypeTree("[[9, 8],[7, 6]]".into()));
    let set_up: Action = |rig| {
        ["a1", "b2", "b2"].into_iter().for_each(|it| ask(rig, SubjectRequest::Cycle(cell(it))))
    };
    let cases: [(Action, Action, &str); 8] = [
        (type_tree, |rig| ask(rig, SubjectRequest::Generate(Shape::default(), 1)), "tree-replaced"),
        (type_tree, |rig| ask(rig, Pasted("[1,2]".into())), "tree-replaced"),
        (
            type_tree,
            |rig| {
                let last = rig.get::<Subject>().tree.vertices().last().unwrap();
                rig.send_all([SubjectRequest::Select(last), SubjectRequest::Edit(Edit::Remove)]);
            },
            "node-removed",
        ),
        (set_up, |rig| ask(rig, SubjectRequest::Clear), "position-replaced"),
        (set_up, |rig| ask(rig, SubjectRequest::UseGame), "position-replaced"),
        (set_up, |rig| ask(rig, SubjectRequest::UseExample(Example::Table)), "position-replaced"),
        (set_up, |rig| ask(rig, Pasted("x../.../...".into())), "position-replaced"),
        (set_up, |rig| ask(rig, LessonRequest::OpenPaper), "position-replaced"),
    ];
    for (build, replace, notice) in cases {
        let mut window = window("", 1200.0, 900.0);
        let made =
            |rig: &Rig| (rig.get::<Subject>().typed.clone(), rig.get::<Subject>().board.clone());
        let rig = window.state_mut();
        ask(rig, Show(Screen::Lab));
        build(rig);
        let built = made(rig);
        replace(rig);
        assert_ne!(made(rig), built);
        assert_eq!(rig.notices(), [notice]);
        press(&mut window, "Undo");
        assert_eq!(made(window.state()), built);
    }
}

#[test]
fn the_lab_and_the_game_leave_each_other_alone() {
    let mut rig = Rig::new("--o human");
    rig.play("b2");
    ask(&mut rig, Show(Screen::Lab));
    ask(&mut rig, SubjectRequest::UseExample(Example::Pruning));
    ask(&mut rig, SubjectRequest::UseExample(Example::Table));
    control(&mut rig, KeyCode::KeyZ);
    ask(&mut rig, Show(Screen::Play));
    rig.play("a1");
    assert_eq!(rig.moves(), "b2 a1");
    ask(&mut rig, Show(Screen::Lab));
    assert_eq!(rig.get::<Subject>().problem(), Example::Pruning.problem());
}

#[test]
fn removed_slides_come_back_to_their_places_and_their_lesson_with_them() {
    let mut window = window("--position [1,2]", 1200.0, 900.0);
    for title in ["A", "B", "C"] {
        let caption = Caption { lesson: "Week".into(), title: title.into(), ..Caption::default() };
        window.state_mut().send_all([LessonRequest::SetCaption(caption), LessonRequest::Add]);
    }
    let before = window.state().get::<Lessons>().all.clone();
    window.state_mut().send(LessonRequest::Browse(true));
    press(&mut window, "Remove the slide");
    window.get_by_label("The slide “A” is removed.");
    (0..2).for_each(|_| press(&mut window, "Remove the slide"));
    window.get_by_label("The lesson “Week” is removed with its last slide.");
    assert_eq!(window.state().get::<Lessons>().all.len(), 1);
    (0..3).for_each(|_| press(&mut window, "Undo"));
    assert_eq!(window.state().get::<Lessons>().all, before);
}

#[test]
fn the_homework_dialog_keeps_what_was_entered() {
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("class.csv");
    fs::write(&list, "Name\nBo Chen\n").unwrap();
    let mut window = practice("[1,2]");
    let draft = |window: &Window| window.state().get::<Setting>().draft.clone().unwrap();
    press(&mut window, "Homework…");
    let (students, shape) =
        (Students::new("Ann Lee".into()), Shape::default().with_ties(Ties::Search));
    let typed = Draft { students, shape, seed: 7, ..draft(&window) };
    window.state_mut().send_all([
        HomeworkRequest::Change(typed),
        HomeworkRequest::Close,
        HomeworkRequest::Open,
        HomeworkRequest::NewSeed,
        HomeworkRequest::ReadList(list, None),
    ]);
    wait(&mut window, |rig| !rig.get::<Setting>().is_busy());
    window.get_by_label("Sheets: 1. The first is for Bo Chen.");
    assert!(window.query_by_label_contains("Taken for a heading").is_none());
    (0..2).for_each(|_| press(&mut window, "Undo"));
    let kept = draft(&window);
    assert_eq!((kept.students.text.as_str(), kept.shape, kept.seed), ("Ann Lee", shape, 7));
}
