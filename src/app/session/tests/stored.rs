//! The running game and the list of games, from one run to the next.

use std::fs;
use std::path::Path;

use tictactree::game::Origin;
use tictactree::rules::Ending;
use tictactree::{Mark, Rules};

use crate::app::services::notices::{Notice, Notices};
use crate::app::session::{Mode, PlayRequest};
use crate::app::tests::Rig;

fn read(home: &Path, name: &str) -> String {
    fs::read_to_string(home.join(name)).unwrap()
}

#[test]
fn the_running_game_comes_back_with_its_players_and_undone_moves() {
    let home = tempfile::tempdir().unwrap();
    let mut first = Rig::at(home.path(), "--board 6x5k4 --exact --x human --o human");
    first.play("a1 b2 c3");
    first.send(PlayRequest::Undo);
    let setup = first.live().setup();
    drop(first);
    for flags in ["", "--x human --o human"] {
        let again = Rig::at(home.path(), flags);
        assert_eq!((again.moves().as_str(), again.line().as_str()), ("a1 b2", "a1 b2 c3"));
        assert_eq!((again.game().rules(), again.live().players()), (setup.rules, setup.players));
    }
}

#[test]
fn flags_that_ask_for_another_game_send_the_old_one_to_the_list() {
    let home = tempfile::tempdir().unwrap();
    Rig::at(home.path(), "--o human").play("a1 b2");
    let mut rig = Rig::at(home.path(), "--board 15x15k5");
    assert_eq!((rig.moves().as_str(), rig.game().rules()), ("", Rules::GOMOKU));
    assert_eq!(rig.listed(), [2]);
}

#[test]
fn a_game_from_the_list_goes_on_in_its_own_entry() {
    let mut rig = Rig::new("--o human");
    rig.play("a1 a2");
    rig.send(PlayRequest::NewGame);
    let path = rig.archive().games[0].0.clone();
    rig.open(&path);
    rig.play("b1 b2 c1");
    assert_eq!(rig.listed(), [5]);
}

#[test]
fn two_windows_lose_no_game() {
    let home = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Rig::at(home.path(), "--o human"));
    first.play("a1");
    second.play("b2 c3");
    drop((first, second));
    let mut rig = Rig::at(home.path(), "");
    assert_eq!((rig.moves().as_str(), rig.listed()), ("a1", vec![2]));
}

#[test]
fn a_damaged_game_is_kept_as_a_backup_and_reported() {
    let home = tempfile::tempdir().unwrap();
    for round in 1..=2 {
        fs::write(home.path().join("autosave.sgf"), format!("(;B[hh];W[ {round}")).unwrap();
        assert_eq!(Rig::at(home.path(), "").notices(), ["set-aside"]);
    }
    let backups =
        [1, 2].map(|round| read(home.path(), &format!("autosave.sgf.damaged-{round}.bak")));
    assert_eq!(backups, ["(;B[hh];W[ 1", "(;B[hh];W[ 2"]);
}

#[test]
fn a_game_from_a_newer_version_is_left_untouched_and_ours_is_still_kept() {
    let home = tempfile::tempdir().unwrap();
    let newer = "(;KV[99]SZ[99])";
    fs::write(home.path().join("autosave.sgf"), newer).unwrap();
    let mut rig = Rig::at(home.path(), "--o human");
    rig.play("b2");
    assert_eq!(rig.notices(), ["left-alone"]);
    drop(rig);
    assert_eq!(read(home.path(), "autosave.sgf"), newer);
    assert_eq!(Rig::at(home.path(), "").moves(), "b2");
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_once_and_play_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut rig = Rig::at(&file.path().join("home"), "--o human");
    assert_eq!(rig.notices(), ["cannot-keep"]);
    rig.send(Notice::Dismissed(rig.get::<Notices>().shown()[0].phrase.clone()));
    rig.play("a1 b2");
    assert_eq!((rig.notices().len(), rig.moves().as_str()), (0, "a1 b2"));
}

#[test]
fn once_the_folder_can_be_written_the_error_goes_and_no_game_is_missing() {
    let folder = tempfile::tempdir().unwrap();
    let obstacle = folder.path().join("in the way");
    fs::write(&obstacle, "").unwrap();
    let mut rig = Rig::at(&obstacle.join("home"), "--o human");
    rig.play("a1 a2 b1 b2 c1");
    assert_eq!(rig.notices(), ["cannot-keep", "cannot-keep"]);
    fs::remove_file(&obstacle).unwrap();
    rig.send(PlayRequest::NewGame);
    assert_eq!((rig.notices().len(), rig.listed()), (0, vec![5]));
}

fn start_with(autosave: &str) -> (Rig, tempfile::TempDir) {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("autosave.sgf"), autosave).unwrap();
    (Rig::at(home.path(), ""), home)
}

/// These two are in the first release's format. They must open like this for good.
#[test]
fn a_variation_of_the_first_release_opens() {
    let (rig, _home) = start_with(
        "(;SZ[3]KV[1]KR[3]KX[0]KP[human easy]KS[paused browsing]KO[a3 b2]KE[B+R];B[aa](;W[cc])(;W[bb]))",
    );
    assert_eq!((rig.moves().as_str(), rig.main_line().as_str()), ("a3 c1", "a3 b2"));
    let result = rig.game().result().unwrap();
    assert_eq!((result.winner(), result.ending), (Some(Mark::X), Ending::Resignation));
    assert_eq!(rig.mode(), Mode::Studying);
}

#[test]
fn a_paused_game_of_the_first_release_opens() {
    let (rig, _home) = start_with(
        "(;FF[4]GM[4]CA[UTF-8]SZ[6:5]KV[1]KR[4]KX[1]KU[c3]KP[alpha-beta:3 human]KS[paused unlisted own];B[ae];W[bd])",
    );
    assert_eq!((rig.moves().as_str(), rig.line().as_str()), ("a1 b2", "a1 b2 c3"));
    assert_eq!((rig.mode(), rig.game().origin()), (Mode::Paused, Origin::Played));
    assert_eq!(rig.game().rules(), "6x5k4".parse::<Rules>().unwrap().with_exact(true));
    assert_eq!(rig.live().players().map(|it| it.to_string()), ["alpha-beta:3", "human"]);
}
