//! Two people at one screen.

use bevy_egui::egui::Event;
use egui_kittest::kittest::Queryable;
use tictactree::game::{Player, Standing};
use tictactree::{Computer, Level, Mark, Variant};

use crate::app::session::PlayRequest;
use crate::app::tests::{Rig, press, type_in, window};

const STARTER_WINS: &str = "a1 a2 b1 b2 c1";

#[test]
fn two_people_have_names_take_turns_to_start_and_can_reset_their_score() {
    let mut window = window("", 900.0, 700.0);
    press(&mut window, "Two players");
    assert_eq!(window.state().live().players(), [Player::Human; 2]);
    press(&mut window, "Take turns to start · No clock");
    window.get_by_label("Name for O").focus();
    window.run_steps(2);
    for letter in ["Я", "н", "а"] {
        window.event(Event::Text(letter.into()));
        window.step();
    }
    press(&mut window, "Done");
    for title in ["X wins", "Яна wins"] {
        window.state_mut().play(STARTER_WINS);
        window.run_steps(3);
        assert!(window.query_all_by_label(title).count() > 0, "{title}");
        press(&mut window, "Rematch");
    }
    assert_eq!(window.state().live().score(Mark::X), Standing { wins: 1, draws: 0, losses: 1 });
    for (button, games) in [("Reset the score", 0), ("Undo", 2)] {
        press(&mut window, button);
        assert_eq!(window.state().live().score(Mark::X).games(), games);
    }
    press(&mut window, "Take turns to start · No clock");
    type_in(&mut window, "Name for O", "!");
    press(&mut window, "Cancel");
    assert_eq!(window.state().live().name(Mark::O), Some("Яна"));
}

#[test]
fn names_the_score_and_the_turn_to_start_outlast_a_restart() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::at(home.path(), "");
    rig.send(PlayRequest::SeatTwoPeople);
    rig.name("Ann ]\\\"", "");
    rig.play(STARTER_WINS);
    drop(rig);
    let mut rig = Rig::at(home.path(), "");
    rig.send_all([PlayRequest::NewGame, PlayRequest::NewGame]);
    assert_eq!((rig.live().name(Mark::X), rig.live().score(Mark::X).wins), (Some("Ann ]\\\""), 1));
    assert_eq!(rig.game().state().turn(), Mark::O, "a game that was never begun took a turn");
}

#[test]
fn a_finished_game_keeps_the_names_that_it_was_played_under() {
    let mut rig = Rig::new("--o human");
    rig.name("Ann", "");
    rig.play(STARTER_WINS);
    rig.name("Bo", "");
    rig.send(PlayRequest::Undo);
    rig.play("c3");
    assert_eq!(rig.game().details().name_of(Mark::X), Some("Ann"));
}

#[test]
fn back_against_the_computer_the_person_starts() {
    let mut rig = Rig::new("");
    rig.send(PlayRequest::SeatTwoPeople);
    rig.play(STARTER_WINS);
    rig.send_all([PlayRequest::NewGame, PlayRequest::SetOpponent(Computer::Level(Level::Hard))]);
    assert_eq!((rig.live().mover(), rig.live().setup().alternates), (Some(Player::Human), false));
}
