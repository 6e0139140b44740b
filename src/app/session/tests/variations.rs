//! Playing at an earlier move adds a variation, and loses nothing.

use tictactree::game::{Player, Standing};
use tictactree::rules::Ending;
use tictactree::{Level, Mark};

use crate::app::services::screen::{Screen, Show};
use crate::app::session::{Mode, PlayRequest, StudyRequest};
use crate::app::tests::Rig;

const X_WINS: &str = "(;SZ[3]PB[First]PW[Second];B[aa];W[ab](;B[ba];W[bb];B[ca])(;B[cc];W[cb]))";
const TWELVE_MOVES: &str = "h8 h9 i8 i9 g7 g8 k5 k6 c3 c4 m12 m13";

#[test]
fn a_click_at_an_earlier_move_keeps_the_later_ones_through_a_restart() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::at(home.path(), "--board 15x15k5 --o human");
    rig.play(TWELVE_MOVES);
    rig.send(PlayRequest::Study);
    rig.send(StudyRequest::Seek(4));
    rig.play("a1");
    drop(rig);

    let mut rig = Rig::at(home.path(), "");
    rig.send(Show(Screen::Study));
    assert_eq!((rig.moves().as_str(), rig.main_line().as_str()), ("h8 h9 i8 i9 a1", TWELVE_MOVES));
    rig.send(StudyRequest::Rejoin);
    assert_eq!((rig.line().as_str(), rig.game().ply()), (TWELVE_MOVES, 5));
}

#[test]
fn a_move_after_an_undo_becomes_the_game_and_the_other_a_variation() {
    let mut rig = Rig::new("--o human");
    rig.play("a1 b2 c3");
    let taken_back = rig.game().cursor();
    rig.send(PlayRequest::Undo);
    rig.play("a3");
    assert_eq!(rig.main_line(), "a1 b2 a3");
    rig.send(PlayRequest::Study);
    rig.send(StudyRequest::GoTo(taken_back));
    assert_eq!((rig.moves().as_str(), rig.mode()), ("a1 b2 c3", Mode::Studying));
}

#[test]
fn looking_back_leaves_the_game_where_it_is_and_a_click_returns_to_it() {
    let mut rig = Rig::new("--x human --o human");
    rig.play("a1 b2 c3 a3");
    rig.send_all([PlayRequest::SetOpponent(Level::Master.into()), PlayRequest::Seek(1)]);
    rig.run_frames();
    assert_eq!((rig.moves().as_str(), rig.line().as_str()), ("a1", "a1 b2 c3 a3"));
    assert_eq!((rig.mode(), rig.live().game().ply()), (Mode::LookingBack, 4));
    rig.play("c1");
    assert_eq!((rig.moves().as_str(), rig.mode()), ("a1 b2 c3 a3", Mode::Playing));
}

#[test]
fn a_variation_is_played_for_both_sides_and_can_be_left_and_found_again() {
    let mut rig = Rig::new("--x human --o master");
    rig.paste(X_WINS);
    rig.send(StudyRequest::Seek(1));
    rig.play("c1 b3 c2 c3");
    assert!(rig.moves() == "a3 c1 b3 c2 c3" && rig.search().is_none());
    assert_eq!(rig.live().score(Mark::X), Standing::default());

    rig.send(StudyRequest::Rejoin);
    assert_eq!((rig.line().as_str(), rig.game().ply()), ("a3 a2 b3 b2 c3", 2));
    rig.send(StudyRequest::Undo);
    rig.play("c1");
    assert_eq!(rig.line(), "a3 c1 b3 c2 c3");
    rig.paste("b2");
    assert_eq!(rig.listed(), [5]);
    assert!(rig.archive().results.is_empty(), "it counted as a win against Master");
}

#[test]
fn the_computer_answers_in_a_game_from_elsewhere_only_when_asked() {
    let mut rig = Rig::new("--x human --o master");
    rig.paste("(;SZ[3]PB[Ann]PW[Bo];B[aa];W[bb])");
    rig.play("c1");
    rig.run_frames();
    assert_eq!((rig.moves().as_str(), rig.shown().players()), ("a3 b2 c1", [Player::Human; 2]));
    rig.send(PlayRequest::PlayFrom(Box::new(rig.game().clone())));
    rig.play("b3");
    rig.until_ply(5);
    assert_eq!((rig.live().lone_person(), rig.live().undo_target()), (Some(Mark::O), Some(3)));
    assert_eq!(rig.studied().game().main_line().len(), 3);
    rig.send(PlayRequest::NewGame);
    assert_eq!(rig.live().lone_person(), Some(Mark::X));
}

#[test]
fn a_restart_keeps_a_files_result_apart_from_the_variation() {
    let home = tempfile::tempdir().unwrap();
    let mut first = Rig::at(home.path(), "--x human --o master");
    first.paste("(;SZ[3]RE[W+R];B[aa];W[bb];B[cc])");
    first.send(StudyRequest::Seek(1));
    first.play("c3 a1 b1");
    first.send(StudyRequest::Step(-1));
    drop(first);

    let mut second = Rig::at(home.path(), "");
    second.send(Show(Screen::Study));
    assert_eq!((second.line().as_str(), second.game().ply()), ("a3 c3 a1 b1", 3));
    assert_eq!((second.main_line().as_str(), second.mode()), ("a3 b2 c1", Mode::Studying));
    assert_eq!(second.game().result().unwrap().ending, Ending::Resignation);
}

#[test]
fn moves_made_from_a_set_up_are_listed() {
    let mut rig = Rig::new("--x master --o human");
    rig.paste("(;SZ[3]AB[aa]AW[bb])");
    rig.play("c1 b1");
    rig.paste("b2");
    assert_eq!(rig.listed(), [2]);
}
