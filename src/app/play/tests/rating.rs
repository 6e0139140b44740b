//! The person's rating, and which games count for it.

use std::fs;

use egui_kittest::kittest::Queryable;
use tictactree::game::{Player, Rating};
use tictactree::{Computer, Level, Mark, Rules};

use crate::app::lab::SubjectRequest;
use crate::app::play::rating::{OwnRating, computer_at};
use crate::app::services::screen::{Screen, Show};
use crate::app::session::PlayRequest;
use crate::app::session::hint::{AskForHint, Hinting};
use crate::app::session::live::{FirstMove, Setup};
use crate::app::study::AskForReview;
use crate::app::tests::{Rig, wait, window};

const AGAINST_MASTER: &str = "--o master --seed 1";

fn rated_games(rig: &Rig) -> usize {
    rig.get::<OwnRating>().skill.history.len() - 1
}

fn open(rig: &mut Rig) {
    rig.play("a3");
    rig.until_ply(2);
}

#[test]
fn a_game_moves_the_rating_of_its_own_kind_once_and_that_is_kept() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::at(home.path(), "--o easy --board 9x9k5 --seed 1");
    rig.play("e5");
    rig.until_ply(2);
    rig.send_all([
        PlayRequest::SetRules(Rules::CLASSIC),
        PlayRequest::SetOpponent(Computer::Level(Level::Master)),
    ]);
    rig.play_badly();
    let rating = rig.get::<OwnRating>().skill.rating();
    rig.send(PlayRequest::Undo);
    rig.play_badly();
    assert!(rated_games(&rig) == 1 && rating < Level::Easy.rating().get().into());
    drop(rig);

    let mut rig = Rig::at(home.path(), "");
    assert_eq!(rig.get::<OwnRating>().skill.rating(), rating);
    rig.send(PlayRequest::SetRules(Rules::VANISHING));
    assert_eq!(rated_games(&rig), 0);
}

#[test]
fn no_game_with_help_or_with_another_opponent_is_rated_even_after_a_restart() {
    let spoilers: [fn(&mut Rig); 6] = [
        |rig| rig.send(AskForHint),
        |rig| rig.send(AskForReview),
        |rig| rig.send_all([PlayRequest::Undo, PlayRequest::Redo]),
        |rig| rig.send(PlayRequest::ToggleValues),
        |rig| rig.send(PlayRequest::SetOpponent(Computer::Level(Level::Hard))),
        |rig| {
            rig.send(Show(Screen::Lab));
            rig.send(SubjectRequest::UseGame);
        },
    ];
    for (number, spoil) in spoilers.into_iter().enumerate() {
        let home = tempfile::tempdir().unwrap();
        let mut rig = Rig::at(home.path(), AGAINST_MASTER);
        open(&mut rig);
        spoil(&mut rig);
        rig.until(|rig| rig.search().is_none());
        rig.settle();
        drop(rig);
        let mut rig = Rig::at(home.path(), "");
        rig.play_badly();
        assert_eq!(rated_games(&rig), 0, "spoiler {number}");
    }
}

#[test]
fn a_look_back_and_a_restart_leave_a_game_rated() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::at(home.path(), AGAINST_MASTER);
    open(&mut rig);
    rig.send_all([PlayRequest::Seek(0), PlayRequest::Seek(2)]);
    drop(rig);
    let mut rig = Rig::at(home.path(), "");
    rig.play_badly();
    assert_eq!(rated_games(&rig), 1);
}

#[test]
fn a_pasted_position_is_not_rated() {
    let mut rig = Rig::new(AGAINST_MASTER);
    rig.paste("a1 a2 b1 b2");
    rig.send(PlayRequest::PlayFrom(Box::new(rig.game().clone())));
    rig.play("c1");
    assert!(rig.game().result().is_some() && rated_games(&rig) == 0);
}

#[test]
fn a_new_opponent_makes_its_own_first_move() {
    let mut rig = Rig::new("--x easy --o human");
    rig.until_ply(1);
    rig.send(PlayRequest::SetOpponent(Computer::Level(Level::Master)));
    rig.until_ply(1);
    assert_eq!(rig.live().rated_pairing(), Ok((Mark::O, Rating::MAX)));
}

#[test]
fn the_window_says_what_is_rated_before_it_matters() {
    let mut window = window(AGAINST_MASTER, 900.0, 700.0);
    window.get_by_label("Rated, unless you take a hint or undo");
    window.state_mut().send(AskForHint);
    wait(&mut window, |rig| rig.get::<Hinting>().hint.is_some());
    window.get_by_label_contains("Not rated");
}

#[test]
fn a_rated_game_is_not_called_unrated_once_the_next_opponent_is_chosen() {
    let home = tempfile::tempdir().unwrap();
    Rig::at(home.path(), AGAINST_MASTER).play_badly();
    let mut window = window("", 900.0, 700.0);
    *window.state_mut() = Rig::at(home.path(), "");
    window.state_mut().send(PlayRequest::SetOpponent(Computer::Level(Level::Easy)));
    window.run_steps(4);
    window.get_by_label_contains("The owl wins");
    assert_eq!(rated_games(window.state()), 1);
    assert!(window.query_by_label_contains("Not rated").is_none());
}

#[test]
fn match_me_follows_the_rating_between_games_until_a_level_is_chosen() {
    let mut rig = Rig::new("--board 6x6k4 --seed 1");
    rig.configure(|setup| Setup { is_matched: true, ..setup }.with_first_move(FirstMove::InTurn));
    for games in 1..=2 {
        rig.run_frames();
        rig.until(|rig| rig.search().is_none());
        let matched = computer_at(Rating::nearest(rig.get::<OwnRating>().skill.rating()));
        rig.play_badly();
        assert_eq!(
            (rig.live().players()[1], rated_games(&rig)),
            (Player::Computer(matched), games)
        );
        rig.send(PlayRequest::NewGame);
    }
    rig.run_frames();
    rig.send(PlayRequest::SetOpponent(Computer::Level(Level::Hard)));
    rig.run_frames();
    assert_eq!(rig.live().players()[1].name(), "hard");
}

#[test]
fn two_windows_lose_no_rated_game() {
    let home = tempfile::tempdir().unwrap();
    let mut rigs = [(); 2].map(|()| Rig::at(home.path(), AGAINST_MASTER));
    rigs.iter_mut().for_each(Rig::play_badly);
    drop(rigs);
    assert_eq!(rated_games(&Rig::at(home.path(), "")), 2);
}

#[test]
fn a_bad_entry_a_damaged_file_or_a_newer_one_loses_nothing() {
    let good = r#"{"time":"2026-01-01T00:00:00Z","board":"3x3k3","rule":"freestyle","opponent":900,"score":"win"}"#;
    for (text, notice, kept_as, games) in [
        (
            format!(r#"{{"version":1,"entries":[{good},{{"score":7}}]}}"#),
            "set-aside",
            "ratings.json.damaged-1.bak",
            2,
        ),
        (
            format!(r#"{{"version":1,"entries":[{good}"#),
            "set-aside",
            "ratings.json.damaged-1.bak",
            1,
        ),
        (format!(r#"{{"version":2,"entries":[{good}]}}"#), "left-alone", "ratings.json", 0),
    ] {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("ratings.json"), &text).unwrap();
        let mut rig = Rig::at(home.path(), AGAINST_MASTER);
        rig.play_badly();
        assert_eq!(rig.notices(), [notice]);
        drop(rig);
        assert_eq!(fs::read_to_string(home.path().join(kept_as)).unwrap(), text);
        assert_eq!(rated_games(&Rig::at(home.path(), "")), games, "{text}");
    }
}

#[test]
fn a_result_that_could_not_be_written_is_written_with_the_next() {
    let folder = tempfile::tempdir().unwrap();
    let obstacle = folder.path().join("in the way");
    fs::write(&obstacle, "").unwrap();
    let mut rig = Rig::at(&obstacle.join("home"), AGAINST_MASTER);
    rig.play_badly();
    rig.settle();
    fs::remove_file(&obstacle).unwrap();
    rig.send(PlayRequest::NewGame);
    rig.play_badly();
    drop(rig);
    assert_eq!(rated_games(&Rig::at(&obstacle.join("home"), "")), 2);
}
