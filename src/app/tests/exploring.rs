//! Moving about in a game from a file.

use egui_kittest::kittest::Queryable;
use tictactree::{Record, Standing, format_moves};

use super::panels::{press, window};
use super::rig::{Rig, cell};
use crate::app::action::Action;
use crate::app::screen::Tab;
use crate::app::session::Source;
use crate::app::storage::Archive;
use crate::app::study::Study;

const X_WINS: &str =
    "(;SZ[3]PB[First]PW[Second];B[aa];W[ab]C[Too slow](;B[ba];W[bb];B[ca])(;B[cc];W[cb]))";

fn load(text: &str) -> Action {
    Action::Load(Source::single(Record::parse(text.as_bytes()).unwrap().remove(0)))
}

#[test]
fn a_variation_is_played_for_both_sides_and_can_be_left_and_found_again() {
    let mut rig = Rig::new("--x human --o master");
    rig.act([load(X_WINS)]);
    rig.until(|rig| rig.get::<Study>().review.finding.is_some());
    rig.act([Action::Seek(1)]);
    rig.play("c1 b3 c2 c3");
    assert!(rig.moves() == "a3 c1 b3 c2 c3" && rig.search().is_none());
    assert_eq!(rig.session().score(), Standing::default());

    rig.act([Action::Rejoin]);
    let game = &rig.session().game;
    assert_eq!((format_moves(game.moves()).as_str(), game.ply()), ("a3 a2 b3 b2 c3", 2));
    assert!(rig.get::<Study>().review.finding.is_some(), "the review was forgotten");
    rig.act([Action::Undo, Action::Branch(cell("c1"))]);
    assert_eq!(format_moves(rig.session().game.moves()), "a3 c1 b3 c2 c3");

    rig.act([Action::NewGame, Action::Show(Tab::Games)]);
    rig.until(|rig| rig.get::<Archive>().games.len() == 1);
    let archive = rig.get::<Archive>();
    assert_eq!(archive.games[0].1.as_ref().unwrap().title.as_deref(), Some("First – Second"));
    assert!(archive.results.is_empty(), "it counted as a win against Master");
}

#[test]
fn the_computer_answers_at_the_end_of_an_unfinished_game_or_when_asked() {
    let mut rig = Rig::new("--x human --o master");
    rig.act([load("(;SZ[3];B[aa];W[bb])")]);
    rig.play("c1");
    rig.until_ply(4);
    rig.act([load(X_WINS), Action::Seek(1), Action::TogglePause]);
    rig.until_ply(2);
    assert_eq!(rig.moves(), "a3 b2");
}

#[test]
fn the_panel_shows_comments_and_other_lines() {
    let mut window = window("", 900.0, 700.0);
    window.state_mut().act([load(X_WINS), Action::Seek(2)]);
    window.state_mut().until(|rig| rig.get::<Study>().review.finding.is_some());
    window.run_steps(3);
    window.get_by_label("Too slow");
    press(&mut window, "c1");
    window.get_by_label("A variation from move 3");
    press(&mut window, "Back to the original game");
    assert_eq!(window.state().moves(), "a3 a2 b3");
}

#[test]
fn a_restart_keeps_the_original_game_apart_from_the_variation() {
    let home = tempfile::tempdir().unwrap();
    let mut first = Rig::at(home.path(), "--x human --o master");
    first.act([load("(;SZ[3]RE[W+R];B[aa];W[bb];B[cc])"), Action::Seek(1)]);
    first.play("c3 a1 b1");
    first.act([Action::Step(-1)]);
    drop(first);

    let mut second = Rig::at(home.path(), "");
    let session = second.session();
    assert_eq!(
        (format_moves(session.game.moves()).as_str(), session.game.ply()),
        ("a3 c3 a1 b1", 3)
    );
    assert!(session.is_exploring());
    second.act([Action::Rejoin, Action::Seek(1)]);
    drop(second);

    let mut third = Rig::at(home.path(), "");
    third.act([Action::Seek(3)]);
    let record = third.session().record();
    assert_eq!((third.moves().as_str(), record.note("RE").as_deref()), ("a3 b2 c1", Some("W+R")));
    let text = tictactree::RecordFormat::Sgf.write(&[record]).unwrap();
    assert!(text.contains("W[ca]") && !text.contains("(;\n)") && !text.contains("KO["), "{text}");
}

#[test]
fn a_resumed_game_stays_a_game_after_an_undo() {
    let mut rig = Rig::new("--x human --o master");
    rig.act([load("(;SZ[3];B[aa];W[bb])")]);
    rig.play("c1");
    rig.until_ply(4);
    rig.act([Action::Undo]);
    rig.play("b3");
    rig.until_ply(4);
}

#[test]
fn moves_explored_from_a_set_up_are_listed() {
    let mut rig = Rig::new("--x master --o master");
    rig.act([load("(;SZ[3]AB[aa]AW[bb])")]);
    rig.play("c1 b1");
    rig.act([Action::NewGame, Action::TogglePause, Action::Show(Tab::Games)]);
    rig.until(|rig| rig.get::<Archive>().games.len() == 1);
    assert_eq!(rig.get::<Archive>().games[0].1.as_ref().unwrap().moves, 2);
}
