//! A home folder as the first release wrote it. It must open whole for good.

use std::fs;
use std::path::Path;

use tictactree::game::{Origin, Standing};
use tictactree::rules::Ending;
use tictactree::{Mark, Rules};

use super::Rig;
use crate::app::services::settings::{Settings, Theme};
use crate::app::table::{Mode, Request};

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let target = to.join(entry.file_name());
        match entry.path().is_dir() {
            true => copy_folder(&entry.path(), &target),
            false => _ = fs::copy(entry.path(), target).unwrap(),
        }
    }
}

fn check_running_game(rig: &mut Rig) {
    assert_eq!((rig.moves().as_str(), rig.main_line().as_str()), ("a3 c2 a1", "a3 b2 c1 b3"));
    assert_eq!((rig.mode(), rig.game().origin()), (Mode::Studying, Origin::File));
    let game = rig.game();
    let result = game.result().unwrap();
    assert_eq!((result.winner(), result.ending), (Some(Mark::O), Ending::Resignation));
    assert_eq!(game.details().name_of(Mark::O), Some("Борис"));
    let centre = game.main_line()[1];
    assert_eq!(game.notes(centre).unwrap().comment(), Some("The centre"));
    assert_eq!(game.children(centre).len(), 2);
}

#[test]
fn a_home_folder_of_the_first_release_opens_whole_and_stays_so() {
    let home = tempfile::tempdir().unwrap();
    copy_folder(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/first_release_home"),
        home.path(),
    );
    check_running_game(&mut Rig::at(home.path(), ""));
    let mut rig = Rig::at(home.path(), "");
    check_running_game(&mut rig);
    assert!(rig.notices().is_empty());
    let settings =
        Settings { theme: Theme::Dark, sound: false, move_numbers: true, ..Settings::default() };
    assert_eq!(*rig.get::<Settings>(), settings);

    let results: Vec<_> =
        rig.archive().results.values().map(|&(it, standing)| (it.name(), standing)).collect();
    assert_eq!(results, [("master", Standing { losses: 1, ..Standing::default() })]);
    let paths: Vec<_> = rig.archive().games.iter().map(|(path, _)| path.clone()).collect();
    let mut games = Vec::new();
    for path in paths {
        rig.open(&path);
        rig.send(Request::Step(isize::MAX));
        games.push((rig.moves(), rig.game().rules(), rig.table().players()[1].to_string()));
    }
    // The first is the second window's game, which is listed under today's date.
    for (moves, rules, opponent) in [
        ("c3 d4 a5 d2", "5x5k4".parse().unwrap(), "alpha-beta:2"),
        ("h8 i8 h9 i9", Rules::GOMOKU.with_exact(true), "human"),
        ("a1 a2 b1 b2 c1", Rules::CLASSIC, "human"),
        ("a3 b2 b3 c3 a2 a1", Rules::CLASSIC, "master"),
    ] {
        assert!(
            games.contains(&(moves.into(), rules, opponent.into())),
            "{moves} is not in {games:?}"
        );
    }
    assert_eq!(games.len(), 4);
}
