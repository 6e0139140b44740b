//! The live game, the studied game and the exercise leave each other alone.

use std::fs;

use egui_kittest::kittest::Queryable;
use tictactree::game::{OpeningRule, Player, Seat};
use tictactree::{Level, Mark, Rules, Variant};

use super::{Rig, Window, press, wait, window};
use crate::app::games::{OpenRequest, Opening};
use crate::app::lab::Subject;
use crate::app::learn::LearnRequest;
use crate::app::options::ShowHelp;
use crate::app::play::{OwnRating, Question};
use crate::app::services::screen::{Screen, Show};
use crate::app::services::settings::ChangeSettings;
use crate::app::session::live::{self, MatchSettings, Unrated};
use crate::app::session::tests::gomoku::{HOUR, TIMED, think};
use crate::app::session::{Edit, Mode, PlayRequest, SaveRequest, StudyRequest};
use crate::app::study::EngineRequest;
use bevy::prelude::KeyCode;

const RATED: &str = "--board 9x9k5 --o beginner --seed 1";

/// Two moves each, after which the rating is at stake.
fn begin(rig: &mut Rig) {
    for ply in [2, 4] {
        let free = rig.game().state().legal_cells().next().unwrap();
        rig.play(&free.to_string());
        rig.until_ply(ply);
    }
}

fn ratings(rig: &Rig) -> Vec<f64> {
    rig.get::<OwnRating>().skill.history.clone()
}

fn has(window: &mut Window, text: &str) -> bool {
    window.run_steps(3);
    window.query_all_by_label_contains(text).next().is_some()
}

#[test]
fn a_puzzle_a_paste_and_a_look_at_other_tabs_leave_a_rated_game_as_it_is() {
    let mut rig = Rig::new(RATED);
    begin(&mut rig);
    let (game, moves) = (rig.live().game_id(), rig.moves());
    rig.send(Show(Screen::Learn));
    rig.send(LearnRequest::Study);
    rig.until(|rig| rig.screen() == Screen::Study);
    rig.paste("(;SZ[3]PB[Ann]PW[Bo];B[aa])");
    rig.send(ChangeSettings::by(|settings| settings.move_values = true));
    for screen in [Screen::Study, Screen::Games, Screen::Lab, Screen::Learn] {
        rig.send(Show(screen));
        [KeyCode::Digit3, KeyCode::KeyN, KeyCode::KeyS]
            .into_iter()
            .for_each(|it| rig.press_key(it));
    }
    for screen in [Screen::Play, Screen::Lab, Screen::Play] {
        rig.send(Show(screen));
        rig.run_frames();
    }
    assert_eq!((rig.live().game_id(), rig.moves()), (game, moves));
    assert_eq!(rig.live().rated_pairing(), Ok((Mark::X, Level::Beginner.rating())));
    assert_ne!(&rig.get::<Subject>().board.state, rig.game().state(), "the lab has the answer");
    assert!(matches!(rig.get::<Question>(), Question::None));
}

#[test]
fn both_games_and_the_mark_of_unsaved_changes_outlast_a_restart() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("one.sgf");
    fs::write(&path, "(;B[hh];W[ii])").unwrap();
    let mut rig = Rig::at(home.path(), "--o human");
    rig.play("b2");
    rig.open(&path);
    assert!(rig.studied().unsaved().is_none());
    rig.play("a1");
    drop(rig);
    let mut rig = Rig::at(home.path(), "");
    assert_eq!(rig.moves(), "b2");
    rig.send(Show(Screen::Study));
    assert!(rig.moves() == "h8 i7 a1" && rig.studied().unsaved().is_some());
    rig.send(SaveRequest::InPlace);
    rig.settle();
    assert!(rig.studied().unsaved().is_none());
}

#[test]
fn the_same_position_in_study_is_help_and_the_person_is_told() {
    let mut rig = Rig::new(RATED);
    begin(&mut rig);
    rig.paste(&rig.moves());
    assert!(rig.live().is_rated_so_far());
    rig.send(EngineRequest::Toggle);
    rig.until(|rig| rig.live().rated_pairing() == Err(Unrated::Helped));
    assert_eq!(rig.notices(), ["no-longer-rated"]);
}

#[test]
fn a_game_that_is_left_counts_as_lost_until_it_has_gone_on_to_its_end() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::at(home.path(), RATED);
    rig.configure(|setup| live::Setup { settings: TIMED, ..setup });
    begin(&mut rig);
    think(&mut rig, HOUR / 2);
    let (moves, left) = (rig.moves(), rig.live().time_left(Seat::First).unwrap());
    for request in [PlayRequest::NewGame, PlayRequest::SetOpponent(Level::Hard.into())] {
        rig.send(request);
        assert!(matches!(rig.get::<Question>(), Question::Consent(_)));
        assert_eq!((rig.moves(), ratings(&rig).len()), (moves.clone(), 1));
    }
    rig.send(PlayRequest::NewGame.confirmed());
    let lost = ratings(&rig);
    assert!(lost.len() == 2 && lost[1] < lost[0]);
    drop(rig);

    let mut rig = Rig::at(home.path(), "--rule gravity --o master");
    let path = rig.archive().games[0].0.clone();
    rig.open(&path);
    assert_eq!((rig.screen(), rig.mode(), rig.moves()), (Screen::Play, Mode::Paused, moves));
    assert_eq!(rig.live().rated_pairing(), Ok((Mark::X, Level::Beginner.rating())));
    let now = rig.live().time_left(Seat::First).unwrap();
    assert!(left - HOUR / 4 < now && now <= left, "{now:?}");
    rig.send(PlayRequest::AgreeDraw(rig.live().revision()));
    let drawn = ratings(&rig);
    assert!(drawn.len() == 2 && drawn[1] > lost[1]);
    assert_eq!(rig.listed(), [4]);
}

#[test]
fn an_unfinished_game_from_the_list_asks_before_it_replaces_one_in_progress() {
    let window = &mut window("--o human", 900.0, 700.0);
    let rig = window.state_mut();
    rig.play("a1 a2");
    rig.send(PlayRequest::NewGame);
    rig.play("b2");
    let path = rig.archive().games[0].0.clone();
    for (answer, screen, live) in
        [("Only look at it in Study", Screen::Study, 1), ("Go on", Screen::Play, 2)]
    {
        window.state_mut().open(&path);
        press(window, answer);
        let rig = window.state();
        assert_eq!((rig.screen(), rig.moves().as_str()), (screen, "a1 a2"));
        assert_eq!(rig.live().game().ply(), live);
    }
    assert_eq!(window.state_mut().listed(), [1, 2]);
}

#[test]
fn the_clock_runs_only_where_it_is_seen() {
    let window = &mut window("--o human", 900.0, 700.0);
    window.state_mut().start(Rules::CLASSIC, TIMED);
    window.state_mut().play("b2");
    let is_running = |window: &mut Window| {
        window.run_steps(3);
        window.state().live().running_seat().is_some()
    };
    for screen in
        [Screen::Study, Screen::Learn, Screen::Lab, Screen::Games, Screen::Options, Screen::Play]
    {
        window.state_mut().send(Show(screen));
        assert_eq!(is_running(window), screen == Screen::Play, "{screen:?}");
    }
    for is_open in [true, false] {
        window.state_mut().send(ShowHelp(is_open));
        assert_eq!(is_running(window), !is_open);
    }
    think(window.state_mut(), HOUR);
    assert!(has(window, "O ran out of time") && has(window, "X wins"));
}

#[test]
fn swapping_sides_at_an_openings_choice_is_that_choice() {
    let mut rig = Rig::new("--x beginner --o human --seed 1");
    let opening = live::Opening::Rule(OpeningRule::Swap2);
    rig.start(Rules::GOMOKU, MatchSettings { opening, ..MatchSettings::default() });
    rig.until_ply(3);
    let stones = rig.moves();
    rig.press_key(KeyCode::KeyS);
    assert!(rig.moves().starts_with(&format!("{stones} swap")));
    assert_eq!(rig.live().lone_person(), Some(Mark::X));
}

#[test]
fn a_name_stays_with_its_person_in_every_game_and_in_the_list() {
    let window = &mut window("--o human", 900.0, 700.0);
    let rig = window.state_mut();
    rig.name("Ann", "Bo");
    rig.send(PlayRequest::SwapSides);
    rig.play("a1 a2 b1 b2 c1");
    rig.send_all([PlayRequest::NewGame, PlayRequest::SetOpponent(Level::Master.into())]);
    assert_eq!(rig.live().name(rig.live().lone_person().unwrap()), Some("Ann"));
    rig.play_badly();
    assert!(has(window, "The owl wins"));
    window.state_mut().send(PlayRequest::SeatTwoPeople);
    let live = window.state().live();
    assert_eq!((live.players(), live.score(Mark::O).wins), ([Player::Human; 2], 1));
    window.state_mut().archive();
    assert!(has(window, "Master – Ann, Classic") && has(window, "Bo – Ann, Classic"));
    assert!(has(window, "Ann wins") && !has(window, "Person"));
}

#[test]
fn a_deletion_says_how_much_went_and_its_notice_brings_it_back() {
    let window = &mut window("", 900.0, 700.0);
    window.state_mut().paste("(;SZ[3];B[aa];W[ab](;B[ba];W[bb])(;B[cc]))");
    window.state_mut().send_all([StudyRequest::Seek(2), StudyRequest::Edit(Edit::Delete)]);
    assert!(has(window, "Deleted 4 moves."));
    press(window, "Undo");
    assert_eq!(window.state().main_line(), "a3 a2 b3 b2");
}

#[test]
fn a_collection_stays_open_with_the_game_that_was_saved_into_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("club.sgf");
    fs::write(&path, "(;B[aa])(;B[hh])").unwrap();
    let mut rig = Rig::new("");
    rig.open(&path);
    rig.read_in(OpenRequest::Pick(1));
    rig.play("a1");
    rig.send(SaveRequest::InPlace);
    rig.settle();
    for (index, moves) in [(0, "a15"), (1, "h8 a1")] {
        rig.read_in(OpenRequest::PickAgain);
        assert!(rig.get::<Opening>().offer.is_some());
        rig.read_in(OpenRequest::Pick(index));
        assert_eq!(rig.moves(), moves);
    }
}

#[test]
fn a_second_review_finds_the_variations_of_the_first_and_the_game_counts_once() {
    let window = &mut window("--o master --seed 1", 900.0, 700.0);
    window.state_mut().play_badly();
    press(window, "Review");
    wait(window, |rig| rig.screen() == Screen::Study);
    let rig = window.state_mut();
    rig.send(StudyRequest::Seek(0));
    rig.play("b2");
    rig.send(Show(Screen::Play));
    press(window, "Review");
    let rig = window.state_mut();
    assert_eq!(rig.game().children(rig.game().node_after(0)).len(), 2);
    rig.send(Show(Screen::Play));
    rig.send(PlayRequest::Undo);
    rig.play_badly();
    rig.paste("b2");
    rig.send(PlayRequest::NewGame);
    assert_eq!(rig.archive().results.values().map(|it| it.1.games()).sum::<u32>(), 1);
}

#[test]
fn a_game_that_was_studied_while_it_was_put_aside_stays_lost() {
    let mut rig = Rig::new(RATED);
    begin(&mut rig);
    let moves = rig.moves();
    rig.send(PlayRequest::NewGame.confirmed());
    rig.paste(&moves);
    let path = rig.archive().games[0].0.clone();
    rig.open(&path);
    assert_eq!((rig.moves(), rig.live().rated_pairing()), (moves, Err(Unrated::Conceded)));
}
