//! Home folders as releases wrote them. They must open whole for good.

use std::fs;
use std::path::Path;

use egui_kittest::kittest::Queryable;
use tempfile::TempDir;
use tictactree::game::{Grade, OpeningRule, Origin, Seat, Standing};
use tictactree::rules::Ending;
use tictactree::{Mark, Match, Rules};

use super::{Rig, press, window};
use crate::app::lab::LessonRequest;
use crate::app::learn::Progress;
use crate::app::play::Question;
use crate::app::services::screen::{Screen, Show};
use crate::app::services::settings::{BoardLook, Settings, Theme};
use crate::app::session::Mode;
use crate::app::session::engines::Engines;
use crate::app::session::keys::Step;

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

fn copy_of(fixture: &str) -> TempDir {
    let home = tempfile::tempdir().unwrap();
    copy_folder(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(fixture),
        home.path(),
    );
    home
}

/// Opens each listed game, and returns them in the order of `expected`: the main line, the rules
/// and the second player.
fn listed_games<const N: usize>(rig: &mut Rig, expected: [(&str, Rules, &str); N]) -> [Match; N] {
    let paths: Vec<_> = rig.archive().games.iter().map(|(path, _)| path.clone()).collect();
    assert_eq!(paths.len(), N);
    let mut games = Vec::new();
    for path in paths {
        rig.open(&path);

        if let Question::Consent(request) = rig.get::<Question>().clone() {
            rig.send(request.confirmed());
            rig.send(Question::None);
        }
        rig.send(Step(isize::MAX));
        games.push((rig.moves(), rig.game().seated(Seat::BOTH[1]).to_string(), rig.game().clone()));
    }
    expected.map(|(moves, rules, opponent)| {
        let found = games.iter().find(|it| it.0 == moves);
        let (_, seated, game) = found.unwrap_or_else(|| panic!("{moves} is not listed"));
        assert_eq!((game.rules(), seated.as_str()), (rules, opponent), "{moves}");
        game.clone()
    })
}

fn check_running_game(rig: &mut Rig) {
    rig.send(Show(Screen::Study));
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
    let home = copy_of("first_release_home");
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
    // The first is the second window's game, which is listed under today's date.
    listed_games(
        &mut rig,
        [
            ("c3 d4 a5 d2", "5x5k4".parse().unwrap(), "alpha-beta:2"),
            ("h8 i8 h9 i9", Rules::GOMOKU.with_exact(true), "human"),
            ("a1 a2 b1 b2 c1", Rules::CLASSIC, "human"),
            ("a3 b2 b3 c3 a2 a1", Rules::CLASSIC, "master"),
        ],
    );
}

#[test]
fn a_home_folder_of_release_0_1_keeps_its_running_game_and_its_progress() {
    let home = copy_of("release_0_1/home");
    for _start in 0..2 {
        let mut rig = Rig::at(home.path(), "");
        assert_eq!(
            (rig.moves().as_str(), rig.game().rules()),
            ("h8 swap i9 swap j8", Rules::RENJU)
        );
        assert_eq!(rig.game().opening_rule(), Some(OpeningRule::Taraguchi10));
        assert_eq!(rig.game().details().name_of(Mark::X), Some("Ann"));
        for (seat, stored) in Seat::BOTH.into_iter().zip([302_629, 289_735]) {
            let left = rig.live().time_left(seat).unwrap().as_millis();
            assert!((stored - 10_000..=stored).contains(&left), "{left}");
        }
        assert!(rig.notices().is_empty());
        let changed = Settings {
            theme: Theme::Dark,
            look: BoardLook::Paper,
            sound: false,
            reduced_motion: true,
            move_numbers: true,
            ..Settings::default()
        };
        assert_eq!(*rig.get::<Settings>(), changed);
        let engines: Vec<_> =
            rig.get::<Engines>().all().map(|(name, path)| (name.to_string(), path)).collect();
        assert_eq!(engines, [("My bot".into(), Path::new("/opt/bots/bot.py"))]);
        let progress = rig.get::<Progress>();
        assert_eq!((progress.tried.len(), progress.streak(jiff::civil::date(2027, 1, 1))), (2, 1));
        assert_eq!(
            progress.mistakes[0].puzzle.to_string(),
            "freestyle 3x3k3 xxo/1o1/3 x c3 save1 490 a1"
        );
    }
}

#[test]
fn a_home_folder_of_release_0_1_keeps_its_games() {
    let home = copy_of("release_0_1/home");
    let [reviewed, against_bot, swap2, ..] = listed_games(
        &mut Rig::at(home.path(), ""),
        [
            ("a3 b2 b3 c3 a2 a1", Rules::CLASSIC, "master"),
            ("b3 a4 c3 b4 a3", "4x4k3".parse().unwrap(), "external:My bot"),
            ("h8 i9 j8 swap f6 i7 e11 j6", Rules::RENJU, "easy"),
            ("d1 e1 d2 g1 d3 d4 d5 b1", Rules::GRAVITY, "beginner"),
            ("e5 d6 b8 e4", Rules::ULTIMATE, "human"),
            ("h8", Rules::RENJU, "human"),
        ],
    );
    let &[blunder, better] = reviewed.children(reviewed.main_line()[3]) else { panic!() };
    assert_eq!(reviewed.grade(blunder).unwrap().grade, Grade::Blunder);
    assert_eq!(reviewed.kept_review(reviewed.main_end()).unwrap().moves.len(), 6);
    assert_eq!(reviewed.notes(better).unwrap().comment(), Some("Block here, and it is a draw"));
    assert_eq!(against_bot.details().name_of(Mark::O), Some("My bot"));
    let result = swap2.result().unwrap();
    assert_eq!((result.winner(), result.ending), (Some(Mark::X), Ending::Resignation));
    assert_eq!(swap2.opening_rule(), Some(OpeningRule::Swap2));
}

#[test]
fn a_home_folder_of_release_0_1_keeps_its_rating_and_its_lesson() {
    let home = copy_of("release_0_1/home");
    let mut window = window("", 1040.0, 720.0);
    *window.state_mut() = Rig::at(home.path(), "--rule renju --o easy");
    window.run_steps(4);
    window.get_by_label("Your rating: about 764");
    window.state_mut().send(Show(Screen::Lab));
    window.state_mut().send(LessonRequest::Browse(true));
    press(&mut window, "1. The first cut");
    window.get_by_label("Why are 4 and 6 never seen?");
}
