//! Turns, and what may happen while the computer thinks.

use std::time::Duration;

use tictactree::{
    Computer, Control, Grade, Level, Limits, Mark, Outcome, Player, Reason, Rules, Standing,
};

use super::rig::{Rig, cell};
use crate::app::action::Action;
use crate::app::ai::{Ai, Pace};
use crate::app::screen::{Dialog, Screen};
use crate::app::settings::Settings;
use crate::app::study::Study;

/// X has moved, and O is in a search that would never end by itself.
fn thinking() -> (Rig, Control) {
    let mut rig = Rig::new("--board 7x7k5 --x human --o minimax");
    rig.play("d4");
    let search = rig.search().unwrap();
    rig.until(|_| search.nodes() > 0);
    (rig, search)
}

fn run_frames(rig: &mut Rig) {
    for _ in 0..30 {
        std::thread::sleep(Duration::from_millis(1));
        rig.app.update();
    }
}

#[test]
fn frames_advance_during_a_search_and_move_now_ends_it() {
    let (mut rig, search) = thinking();
    let nodes = search.nodes();
    run_frames(&mut rig);
    rig.until(|_| search.nodes() > nodes);
    assert_eq!((rig.moves().as_str(), search.is_stopped()), ("d4", false));
    rig.act([Action::MoveNow]);
    rig.until_ply(2);
}

#[test]
fn undo_a_new_game_or_a_new_board_stops_the_search_and_drops_its_move() {
    for action in [Action::Undo, Action::NewGame, Action::SetRules(Rules::CLASSIC)] {
        let (mut rig, search) = thinking();
        rig.act([action]);
        assert!(search.is_stopped() && rig.search().is_none());
        run_frames(&mut rig);
        assert_eq!(rig.moves(), "");
    }
}

#[test]
fn changing_the_level_restarts_the_search_at_that_level() {
    let (mut rig, search) = thinking();
    rig.act([Action::SetLevel(Level::Medium)]);
    assert!(search.is_stopped());
    rig.until_ply(2);
    let (game, seed) = (&rig.session().game, Some(rig.session().seed));
    assert_eq!(
        game.last_move(),
        Computer::Level(Level::Medium)
            .choose(&game.position_at(1), seed, Limits::new(), &Control::new())
            .best
    );
}

#[test]
fn closing_the_app_stops_the_search() {
    let (rig, search) = thinking();
    drop(rig);
    assert!(search.is_stopped());
}

#[test]
fn changing_the_board_asks_first_only_if_a_game_is_in_progress() {
    let (mut rig, search) = thinking();
    rig.act([Action::AskForRules(Rules::CLASSIC)]);
    assert!(matches!(rig.get::<Screen>().dialog, Some(Dialog::ChangeRules(Rules::CLASSIC))));
    assert_eq!((rig.moves().as_str(), search.is_stopped()), ("d4", false));
    rig.act([Action::NewGame, Action::AskForRules(Rules::GOMOKU)]);
    assert!(rig.get::<Screen>().dialog.is_none() && rig.session().game.rules() == Rules::GOMOKU);
}

#[test]
fn an_undo_in_the_same_frame_as_a_result_wins() {
    for undo_first in [true, false] {
        let (mut rig, _) = thinking();
        let result = Action::Computed(cell("a1"), rig.session().revision);
        rig.act(if undo_first { [Action::Undo, result] } else { [result, Action::Undo] });
        assert_eq!(rig.moves(), "");
    }
    // The move count is the same again, but the position is not.
    let (mut rig, _) = thinking();
    let stale = Action::Computed(cell("a1"), rig.session().revision);
    rig.act([Action::Undo, Action::Place(cell("c3")), stale]);
    assert_eq!(rig.moves(), "c3");
}

#[test]
fn undo_does_nothing_when_only_the_computers_first_mark_is_down() {
    let mut rig = Rig::new("--x master --o human");
    rig.until_ply(1);
    let (before, revision) = (rig.moves(), rig.session().revision);
    rig.act([Action::Undo]);
    assert_eq!(
        (rig.moves(), rig.session().revision, rig.session().awaits_person()),
        (before, revision, true)
    );
}

#[test]
fn undo_and_redo_go_from_decision_to_decision_also_after_the_end() {
    let mut rig = Rig::new("--x human --o master --seed 1");
    while rig.session().result.is_none() {
        let worst = rig.session().game.position().free_cells().next().unwrap();
        rig.act([Action::Place(worst)]);
        rig.until(|rig| rig.session().computer_to_move().is_none());
    }
    let (end, lost) = (rig.session().game.ply(), Standing { losses: 1, ..Standing::default() });
    assert_eq!(rig.session().score(), lost);
    rig.act([Action::Undo]);
    assert_eq!((rig.session().game.ply(), rig.session().score()), (end - 2, Standing::default()));
    rig.act([Action::Undo, Action::Redo]);
    assert_eq!(rig.session().game.ply(), end - 2);
    rig.act([Action::Redo, Action::NewGame]);
    assert_eq!(rig.session().score(), lost);
}

#[test]
fn a_hint_says_why_and_does_not_outlive_its_game() {
    let mut rig = Rig::new("--x human --o human");
    rig.play("a1 b2 a2");
    rig.act([Action::Hint]);
    rig.until(|rig| rig.get::<Ai>().hint.is_some());
    let hint = rig.get::<Ai>().hint.clone().unwrap();
    assert_eq!((hint.cell, hint.reason), (cell("a3"), Reason::Blocks));

    rig.act([Action::SetRules(Rules::GOMOKU), Action::Place(cell("h8")), Action::Hint]);
    let search = rig.get::<Ai>().hint_search.as_ref().unwrap().control.clone();
    rig.act([Action::NewGame]);
    run_frames(&mut rig);
    assert!(search.is_stopped() && rig.get::<Ai>().hint.is_none());
}

#[test]
fn a_full_board_is_a_draw_after_which_nobody_moves() {
    let mut rig = Rig::new("--x master --o master");
    rig.until_ply(9);
    rig.act([Action::Place(cell("a1")), Action::Hint, Action::MoveNow]);
    assert_eq!((rig.session().result, rig.session().score().draws), (Some(Outcome::Draw), 1));
    assert!(rig.search().is_none() && rig.get::<Ai>().hint_search.is_none());
}

#[test]
fn two_computers_pause_and_a_seed_repeats_their_game() {
    let play = |pauses: bool| {
        let mut rig = Rig::new("--board 7x7k4 --x easy --o hard --seed 9");
        if pauses {
            rig.until_ply(3);
            rig.act([Action::TogglePause]);
            let ply = rig.session().game.ply();
            run_frames(&mut rig);
            assert!(rig.session().game.ply() == ply && rig.search().is_none());
            rig.act([Action::TogglePause]);
        }
        rig.until(|rig| rig.session().result.is_some());
        rig.moves()
    };
    assert_eq!(play(true), play(false));
}

#[test]
fn the_reply_waits_for_the_pace() {
    let mut rig = Rig::new("--o beginner");
    rig.app.insert_resource(Pace(Duration::from_secs(3600)));
    rig.play("b2");
    run_frames(&mut rig);
    assert_eq!(rig.moves(), "b2");
}

#[test]
fn looking_back_does_not_let_the_computer_overwrite_the_game() {
    let mut rig = Rig::new("--x human --o human");
    rig.play("a1 b2 c3 a3");
    rig.act([
        Action::SetPlayer(Mark::O, Player::Computer(Computer::Level(Level::Master))),
        Action::Seek(1),
    ]);
    run_frames(&mut rig);
    assert_eq!((rig.moves().as_str(), rig.session().game.moves().len()), ("a1", 4));
    rig.act([Action::TogglePause]);
    rig.until_ply(2);
}

#[test]
fn a_move_pre_empts_analysis() {
    let mut rig = Rig::new("--board 15x15k5 --o minimax");
    rig.act([Action::Configure(Settings { move_values: true, ..Settings::default() })]);
    let analysis = rig.get::<Study>().analysis.job.as_ref().unwrap().control.clone();
    rig.play("h8");
    assert!(
        analysis.is_stopped()
            && rig.get::<Study>().analysis.job.is_none()
            && rig.search().is_some()
    );
}

#[test]
fn a_second_try_is_graded_and_changes_the_game_only_when_kept() {
    let mut rig = Rig::new("--x human --o human");
    rig.play("a3 b2 c1 a1 c3 b3 c2");
    rig.act([Action::Review]);
    rig.until(|rig| rig.get::<Study>().review.finding.is_some());
    let decisive = rig.get::<Study>().review.finding.as_ref().unwrap().decisive.unwrap();
    rig.act([Action::Retry(decisive)]);
    for (attempt, grade) in [("c3", Grade::Blunder), ("a2", Grade::Best)] {
        rig.play(attempt);
        rig.until(|rig| rig.get::<Study>().attempt.finding.is_some());
        assert_eq!(
            (
                rig.get::<Study>().attempt.finding.as_ref().unwrap().grade,
                rig.session().game.moves().len()
            ),
            (grade, 7)
        );
    }
    rig.act([Action::KeepAttempt]);
    assert_eq!(rig.moves(), "a3 b2 c1 a2");
}
