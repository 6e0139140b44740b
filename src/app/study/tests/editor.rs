//! Setting up a position.

use egui_kittest::kittest::Queryable;
use tictactree::{Mark, Rules, Value, Variant};

use crate::app::services::clipboard::Pasted;
use crate::app::services::screen::{Screen, Show};
use crate::app::session::Mode;
use crate::app::study::Analysing;
use crate::app::study::editor::{Change, Editor, EditorRequest, Purpose, Tool};
use crate::app::tests::{Rig, press, wait, window};

fn open(rig: &mut Rig) {
    rig.send(EditorRequest::Open);
    rig.until(|rig| rig.screen() == Screen::Editor);
}

fn place(rig: &mut Rig, tool: Tool, cells: &str) {
    rig.send(EditorRequest::TakeTool(tool));
    rig.play(cells);
    rig.app.update();
}

fn paste(rig: &mut Rig, text: &str) {
    rig.send(Pasted(text.into()));
    rig.until(|rig| rig.get::<Editor>().pasting.is_none());
}

fn drafted(rig: &Rig) -> String {
    let state = rig.get::<Editor>().state().unwrap();
    format!("{state} {}", state.turn())
}

#[test]
fn marks_are_placed_moved_and_undone_while_the_game_is_left_alone() {
    let mut rig = Rig::new("--o human");
    rig.play("b2");
    open(&mut rig);
    place(&mut rig, Tool::Place(Mark::O), "a3 a2");
    place(&mut rig, Tool::Erase, "b2");
    assert_eq!(drafted(&rig), "o../o../... X");
    let right = Change::Shift { columns: 1, rows: 0 };
    for (change, expected) in [
        (Change::Turn, ".oo/.../... X"),
        (right, ".oo/.../... X"),
        (Change::MirrorColumns, "oo./.../... X"),
        (right, ".oo/.../... X"),
        (Change::MirrorRows, ".../.../.oo X"),
        (Change::SetTurn(Mark::O), ".../.../.oo O"),
    ] {
        rig.send(EditorRequest::Change(change));
        assert_eq!(drafted(&rig), expected, "{change:?}");
    }
    rig.send_all([EditorRequest::Undo, EditorRequest::Undo, EditorRequest::Redo]);
    assert_eq!(drafted(&rig), ".../.../.oo X");
    rig.send(Show(Screen::Play));
    assert_eq!(rig.moves(), "b2");
}

#[test]
fn a_pasted_diagram_is_proven() {
    let mut window = window("", 900.0, 700.0);
    open(window.state_mut());
    paste(window.state_mut(), "  a b c\n3 X O .\n2 . . .\n1 . . .");
    press(&mut window, "Prove");
    wait(&mut window, |rig| rig.get::<Analysing>().value() == Value::Win);
    assert_eq!(window.state().game().state().to_string(), "xo./.../...");
}

#[test]
fn an_impossible_position_says_why_and_cannot_be_used() {
    let mut window = window("", 900.0, 700.0);
    open(window.state_mut());
    paste(window.state_mut(), "x x x\no o o\n. . .");
    window.state_mut().send(EditorRequest::Use(Purpose::Analyse));
    window.run_steps(3);
    window.get_by_label_contains("both");
    assert_eq!(window.state().screen(), Screen::Editor);
}

#[test]
fn a_set_up_is_played_against_the_computer_under_the_chosen_rule() {
    let mut rig = Rig::new("--o easy");
    open(&mut rig);
    rig.send(EditorRequest::Change(Change::SetRules(Rules::RENJU)));
    place(&mut rig, Tool::InTurn, "h8 h9 i9");
    rig.send(EditorRequest::Use(Purpose::Play));
    rig.until(|rig| rig.screen() == Screen::Play && rig.mode() == Mode::Playing);
    assert_eq!((rig.game().rules(), rig.game().state().turn()), (Rules::RENJU, Mark::O));
    rig.play("g7");
    rig.until_ply(2);
    assert!(rig.live().rated_pairing().is_err());
}

#[test]
fn an_unfinished_set_up_comes_back_after_a_restart_until_it_is_used() {
    let home = tempfile::tempdir().unwrap();
    let reopened = || {
        let mut rig = Rig::at(home.path(), "");
        open(&mut rig);
        rig
    };
    place(&mut reopened(), Tool::Place(Mark::O), "a3 a2");
    drop(Rig::at(home.path(), ""));
    let mut rig = reopened();
    assert_eq!(drafted(&rig), "o../o../... X");
    rig.send(EditorRequest::Use(Purpose::Analyse));
    drop(rig);
    assert_eq!(drafted(&reopened()), ".../.../... X");
}
