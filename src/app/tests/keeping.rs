//! The running game, the list of games and the settings, from one run to the next.

use std::fs;
use std::path::Path;

use tictactree::{Rules, Standing};

use super::rig::Rig;
use crate::app::action::Action;
use crate::app::screen::Tab;
use crate::app::settings::{Settings, Theme};
use crate::app::storage::Archive;

/// The numbers of moves in the listed games, the newest first.
fn listed(rig: &mut Rig) -> Vec<usize> {
    rig.act([Action::Show(Tab::Games)]);
    rig.notices();
    rig.get::<Archive>().games.iter().map(|(_, game)| game.as_ref().unwrap().moves).collect()
}

fn read(home: &Path, name: &str) -> String {
    fs::read_to_string(home.join(name)).unwrap()
}

#[test]
fn the_running_game_comes_back_with_its_players_and_undone_moves() {
    let home = tempfile::tempdir().unwrap();
    let mut first = Rig::at(home.path(), "--board 6x5k4 --exact --x human --o human");
    first.play("a1 b2 c3");
    first.act([Action::Undo]);
    let before = first.session().clone();
    drop(first);
    for flags in ["", "--x human --o human"] {
        let again = Rig::at(home.path(), flags);
        assert_eq!(
            (&again.session().game, again.session().players),
            (&before.game, before.players)
        );
    }
}

#[test]
fn flags_that_ask_for_another_game_send_the_old_one_to_the_list() {
    let home = tempfile::tempdir().unwrap();
    Rig::at(home.path(), "--o human").play("a1 b2");
    let mut rig = Rig::at(home.path(), "--board 15x15k5");
    assert_eq!(
        (rig.moves().as_str(), rig.session().game.rules(), listed(&mut rig)),
        ("", Rules::GOMOKU, vec![2])
    );
}

#[test]
fn finished_games_are_listed_once_counted_and_can_be_reopened() {
    let mut rig = Rig::new("--o master --seed 1");
    while rig.session().result.is_none() {
        let first = rig.session().game.position().free_cells().next();
        rig.act(first.map(Action::Place));
        rig.until(|rig| rig.session().computer_to_move().is_none());
    }
    let (moves, length) = (rig.moves(), rig.session().game.ply());
    rig.act([Action::Undo, Action::Redo, Action::NewGame]);
    assert_eq!(listed(&mut rig), [length]);
    let results: Vec<_> = rig
        .get::<Archive>()
        .results
        .values()
        .map(|&(opponent, standing)| (opponent.name(), standing))
        .collect();
    assert_eq!(results, [("master", Standing { losses: 1, ..Standing::default() })]);
    rig.act([Action::Open(rig.get::<Archive>().games[0].0.clone())]);
    rig.until(|rig| rig.moves() == moves);
    rig.act([Action::NewGame]);
    assert_eq!(listed(&mut rig), [length]);
}

#[test]
fn two_windows_lose_neither_games_nor_settings() {
    let home = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Rig::at(home.path(), "--o human"));
    first.play("a1");
    second.play("b2 c3");
    first.act([Action::Configure(Settings { theme: Theme::Dark, ..Settings::default() })]);
    second.act([Action::Configure(Settings { sound: false, ..Settings::default() })]);
    drop((first, second));
    let mut rig = Rig::at(home.path(), "");
    assert_eq!((rig.moves().as_str(), listed(&mut rig)), ("a1", vec![2]));
    assert_eq!(
        *rig.get::<Settings>(),
        Settings { theme: Theme::Dark, sound: false, ..Settings::default() }
    );
}

#[test]
fn damaged_files_are_kept_as_backups_and_reported() {
    let home = tempfile::tempdir().unwrap();
    for round in 1..=2 {
        let damage = format!("(;B[hh];W[ {round}");
        ["autosave.sgf", "settings.json"]
            .iter()
            .for_each(|name| fs::write(home.path().join(name), &damage).unwrap());
        assert_eq!(Rig::at(home.path(), "").notices(), ["set-aside", "set-aside"]);
    }
    for name in ["autosave.sgf", "settings.json"] {
        assert_eq!(
            [1, 2].map(|round| read(home.path(), &format!("{name}.damaged-{round}.bak"))),
            ["(;B[hh];W[ 1", "(;B[hh];W[ 2"]
        );
    }
}

#[test]
fn a_bad_value_resets_only_its_own_setting() {
    let home = tempfile::tempdir().unwrap();
    let damaged = r#"{"version": 1, "theme": "blue", "scale": "big", "sound": false, "later": 1}"#;
    fs::write(home.path().join("settings.json"), damaged).unwrap();
    for notices in [&["set-aside"][..], &[]] {
        let mut rig = Rig::at(home.path(), "");
        assert_eq!(rig.notices(), notices);
        assert_eq!(*rig.get::<Settings>(), Settings { sound: false, ..Settings::default() });
    }
    assert_eq!(read(home.path(), "settings.json.damaged-1.bak"), damaged);
    assert!(read(home.path(), "settings.json").contains("later"));
}

#[test]
fn files_from_a_newer_version_are_left_untouched_and_the_game_is_still_kept() {
    let (home, files) = (
        tempfile::tempdir().unwrap(),
        [("autosave.sgf", "(;KV[2]SZ[99])"), ("settings.json", r#"{"version": 2, "theme": 7}"#)],
    );
    files.iter().for_each(|(name, text)| fs::write(home.path().join(name), text).unwrap());
    let mut rig = Rig::at(home.path(), "--o human");
    rig.play("b2");
    rig.act([Action::Configure(Settings { sound: false, ..Settings::default() })]);
    assert_eq!(rig.notices(), ["left-alone", "left-alone"]);
    drop(rig);
    files.iter().for_each(|(name, text)| assert_eq!(read(home.path(), name), *text));
    assert_eq!(Rig::at(home.path(), "").moves(), "b2");
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_once_and_play_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut rig = Rig::at(&file.path().join("home"), "--o human");
    assert_eq!(rig.notices(), ["cannot-keep"]);
    rig.act([Action::Dismiss(0)]);
    rig.play("a1 b2");
    assert_eq!((rig.notices().len(), rig.moves().as_str()), (0, "a1 b2"));
}

/// These are the first released formats. They must open like this for good.
#[test]
fn a_version_one_variation_opens() {
    let home = tempfile::tempdir().unwrap();
    let game = "(;SZ[3]KV[1]KR[3]KX[0]KP[human easy]KS[paused browsing]KO[a3 b2]KE[B+R];B[aa](;W[cc])(;W[bb]))";
    fs::write(home.path().join("autosave.sgf"), game).unwrap();
    let mut rig = Rig::at(home.path(), "");
    assert!(rig.moves() == "a3 c1" && rig.session().is_exploring());
    rig.act([Action::Rejoin]);
    assert_eq!(
        (rig.moves(), rig.session().record().note("RE")),
        ("a3 b2".into(), Some("B+R".into()))
    );
}

#[test]
fn version_one_files_open() {
    let home = tempfile::tempdir().unwrap();
    let game = "(;FF[4]GM[4]CA[UTF-8]SZ[6:5]KV[1]KR[4]KX[1]KU[c3]KP[alpha-beta:3 human]KS[paused unlisted own];B[ae];W[bd])";
    let settings = r#"{"version":1,"language":"ru","theme":"dark","sound":false,"reduced_motion":true,"scale":120,"move_numbers":true,"move_values":false}"#;
    fs::write(home.path().join("autosave.sgf"), game).unwrap();
    fs::write(home.path().join("settings.json"), format!("\u{feff}{settings}")).unwrap();
    let rig = Rig::at(home.path(), "");
    let session = rig.session();
    assert_eq!(
        (rig.moves().as_str(), session.game.moves().len(), session.paused),
        ("a1 b2", 3, true)
    );
    assert_eq!(
        (session.game.rules(), session.players[0].to_string().as_str()),
        ("6x5k4".parse::<Rules>().unwrap().with_exact(true), "alpha-beta:3")
    );
    let mut stored = serde_json::json!(rig.get::<Settings>());
    stored["version"] = 1.into();
    assert_eq!(stored, serde_json::from_str::<serde_json::Value>(settings).unwrap());
}
