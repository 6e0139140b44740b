//! The lab after a restart.

use std::fs;
use std::path::Path;

use bevy::prelude::State;
use tictactree::teaching::{Shape, Work};
use tictactree::textbook::{MoveOrder, Ties};
use tictactree::{GameState, Rule, Rules, Variant};

use super::{ask, attempt, fill_in};
use crate::app::lab::practice::answers::Answers;
use crate::app::lab::practice::state::Practising;
use crate::app::lab::subject::words::StoredProblem;
use crate::app::lab::{
    Drill, Example, Page, PracticeRequest, ShowPage, Subject, SubjectRequest, Twin,
};
use crate::app::services::screen::{Screen, Show};
use crate::app::services::storage::{Keyed, StoredList};
use crate::app::tests::{Rig, cell};

const SAMPLE: &str = include_str!("../../../../tests/data/exercises.json");

fn start(home: &Path) -> Rig {
    let mut rig = Rig::at(home, "");
    ask(&mut rig, Show(Screen::Lab));
    rig
}

fn page(rig: &Rig) -> Page {
    *rig.get::<State<Page>>().get()
}

#[test]
fn the_subject_is_as_it_was_left() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = start(home.path());
    for request in [
        SubjectRequest::UseExample(Example::Deepening),
        SubjectRequest::SetTwin(Some(Twin::Ties)),
        SubjectRequest::Generate(Shape::default().resized(2, 4).unwrap(), 9),
        SubjectRequest::UseExample(Example::Horizon),
        SubjectRequest::TypeTree("[[1, -2.5], 3]".into()),
        SubjectRequest::TypeTree("[[1, -2.5], 3".into()),
        SubjectRequest::Clear,
        SubjectRequest::Cycle(cell("a1")),
        SubjectRequest::Cycle(cell("a2")),
    ] {
        ask(&mut rig, request.clone());
        let seen = |it: &Subject| {
            let mut marks = it.board.marks.clone();
            marks.sort_by_key(|it| it.0);
            let tree =
                (it.tree.clone(), it.typed.clone(), it.misread.clone(), it.exercise().cloned());
            (it.exhibit(), marks, it.objection.clone(), tree, it.other_search)
        };
        let left = seen(rig.get());
        drop(rig);
        rig = start(home.path());
        assert_eq!(seen(rig.get()), left, "{request:?}");
        assert_eq!(rig.notices(), [""; 0]);
    }
}

#[test]
fn any_position_of_any_game_can_be_stored() {
    let mut random = fastrand::Rng::with_seed(1);
    for &rule in Rule::ALL {
        let boards = [Rules::ULTIMATE, Rules::GOMOKU, Rules::GRAVITY, Rules::CLASSIC];
        let rules: Vec<_> = boards.iter().filter_map(|it| it.with_rule(rule).ok()).collect();
        assert!(!rules.is_empty(), "{rule}");
        for mut state in rules.repeat(3).into_iter().map(GameState::new) {
            for _ in 0..120 {
                let cells: Vec<_> = state.legal_cells().collect();
                let Some(cell) = random.choice(cells) else { break };
                state.apply(cell.into()).unwrap();
                let stored = StoredProblem(state.clone().into());
                let text = serde_json::to_string(&stored).unwrap();
                assert_eq!(serde_json::from_str::<StoredProblem>(&text).expect(&text), stored);
            }
        }
    }
}

#[test]
fn each_exercise_has_its_answers_and_its_question_after_a_restart() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = start(home.path());
    ask(&mut rig, ShowPage(Page::Practice));
    ask(&mut rig, SubjectRequest::UseExample(Example::Pruning));
    let first = fill_in(&mut rig, "1");
    ask(&mut rig, SubjectRequest::Generate(Shape::default(), 3));
    let second = fill_in(&mut rig, "<=2");
    rig.send_all([PracticeRequest::AskInFull(true), PracticeRequest::SetDrill(Drill::StepByStep)]);
    let answer = || [PracticeRequest::Choose(1), PracticeRequest::GoOn];
    rig.send_all(answer().into_iter().chain(answer()).chain([PracticeRequest::Choose(0)]));
    let quiz = |rig: &Rig| {
        let quiz = &attempt(rig).quiz;
        (quiz.current, quiz.answer, quiz.right_answers, quiz.view.step)
    };
    let asked = quiz(&rig);
    drop(rig);

    let mut rig = start(home.path());
    let Practising { drill, in_full, .. } = *rig.get::<Practising>();
    assert_eq!((page(&rig), drill, in_full), (Page::Practice, Drill::StepByStep, true));
    assert_eq!((&attempt(&rig).work, quiz(&rig), asked.0), (&second, asked, 2));
    ask(&mut rig, SubjectRequest::UseExample(Example::Pruning));
    assert_eq!(attempt(&rig).work, first);
    drop(rig);

    let mut rig = Rig::at(home.path(), "--position [1,2]");
    rig.settle();
    assert_eq!((page(&rig), rig.get::<Subject>().typed.as_str()), (Page::Tree, "[1,2]"));
}

#[test]
fn two_windows_keep_each_others_work_and_only_the_latest_exercises_are_kept() {
    let home = tempfile::tempdir().unwrap();
    let [mut one, mut other] = [start(home.path()), start(home.path())];
    let work_on = |rig: &mut Rig, leaf: usize| {
        ask(rig, ShowPage(Page::Practice));
        ask(rig, SubjectRequest::TypeTree(format!("[0,{leaf}]")));
        fill_in(rig, &leaf.to_string())
    };
    (0..Answers::LIMIT).for_each(|leaf| _ = work_on(&mut one, leaf));
    one.settle();
    work_on(&mut other, 500);
    other.settle();
    ask(&mut one, SubjectRequest::UseExample(Example::Paper));
    drop((one, other));

    let mut rig = start(home.path());
    let subject = rig.get::<Subject>();
    assert_eq!(
        (subject.typed.as_str(), &subject.board.state),
        ("[0,500]", Example::Paper.problem().state().unwrap())
    );
    assert_eq!(rig.get::<StoredList<Answers>>().entries().len(), Answers::LIMIT);
    for (leaf, is_kept) in [(0, false), (1, true), (99, true), (500, true)] {
        ask(&mut rig, SubjectRequest::TypeTree(format!("[0,{leaf}]")));
        assert_eq!(attempt(&rig).work != Work::default(), is_kept, "{leaf}");
    }
}

#[test]
fn only_a_change_is_written_and_one_that_failed_is_written_with_the_next() {
    let home = tempfile::tempdir().unwrap();
    let (folder, away) = (home.path().join("data"), home.path().join("away"));
    let mut rig = start(&folder);
    rig.settle();
    assert!(!folder.join("exercises.json").exists());

    fs::rename(&folder, &away).unwrap();
    fs::write(&folder, "in the way").unwrap();
    ask(&mut rig, SubjectRequest::TypeTree("[4,5]".into()));
    assert_eq!(rig.notices(), ["cannot-keep"]);
    fs::remove_file(&folder).unwrap();
    ask(&mut rig, ShowPage(Page::Practice));
    assert_eq!(rig.notices(), [""; 0]);
    drop(rig);
    assert_eq!(start(&folder).get::<Subject>().typed, "[4,5]");
}

#[test]
fn the_first_format_opens_and_damage_costs_only_its_own_entry() {
    let windows = format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"));
    for (text, notices, has_tree, has_answers) in [
        (SAMPLE.to_owned(), &[][..], true, true),
        (windows, &[], true, true),
        (SAMPLE.replace(r#""cuts": ["#, r#""cuts": [1, "#), &["set-aside"], true, false),
        (SAMPLE.replace("o.x/x../xoo", "o.x/x"), &["set-aside"], true, true),
        (SAMPLE[..SAMPLE.len() / 2].to_owned(), &["set-aside"], false, false),
        (SAMPLE.replace(r#""version": 1"#, r#""version": 2"#), &["left-alone"], false, false),
    ] {
        let home = tempfile::tempdir().unwrap();
        let file = home.path().join("exercises.json");
        fs::write(&file, &text).unwrap();
        let mut rig = start(home.path());
        assert_eq!(rig.notices(), notices, "{text}");
        assert_eq!(rig.get::<Subject>().typed == "[[3, 12], [2, 4]]", has_tree);
        if has_tree {
            let options = rig.get::<Subject>().recipe.options;
            assert_eq!((options.order, options.ties), (MoveOrder::Rows, Ties::Search));
            assert_eq!(attempt(&rig).practice.check(&attempt(&rig).work).is_ok(), has_answers);
        }
        ask(&mut rig, SubjectRequest::Clear);
        rig.settle();
        assert_eq!(fs::read_to_string(&file).unwrap() == text, notices == ["left-alone"]);
    }
}
