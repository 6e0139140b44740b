use bevy_egui::egui::Key;
use bevy_egui::egui::accesskit::Role;
use egui_kittest::kittest::Queryable;
use tictactree::{Level, Rules};

use super::boards::{BoardDialog, BoardRequest};
use crate::app::table::Request;
use crate::app::tests::{Rig, press, window};

#[test]
fn the_difficulty_switches_by_click_and_by_keyboard() {
    let mut window = window("", 900.0, 700.0);
    press(&mut window, "Master");
    assert_eq!(window.state().table().players()[1].name(), "master");
    window.get_by_role_and_label(Role::Button, "Beginner").focus();
    window.run_steps(2);
    window.key_press(Key::Enter);
    window.run_steps(3);
    window.get_by_label_contains("often misses yours");
}

#[test]
fn changing_the_board_asks_first_only_if_a_game_is_in_progress() {
    let mut rig = Rig::new("--board 7x7k5 --o minimax");
    rig.send(BoardRequest::Change(Rules::GOMOKU));
    assert_eq!(
        (*rig.get::<BoardDialog>(), rig.game().rules()),
        (BoardDialog::Closed, Rules::GOMOKU)
    );
    rig.play("d4");
    let search = rig.search().unwrap();
    rig.send(BoardRequest::Change(Rules::CLASSIC));
    assert_eq!(*rig.get::<BoardDialog>(), BoardDialog::Confirm(Rules::CLASSIC));
    assert_eq!((rig.moves().as_str(), search.is_stopped()), ("d4", false));
}

#[test]
fn changing_the_board_mid_game_needs_a_yes() {
    let mut window = window("--o human", 900.0, 700.0);
    window.state_mut().play("b2");
    for (answer, rules) in [("Keep playing", Rules::CLASSIC), ("Start", Rules::GOMOKU)] {
        window.get_by_label("The board and its rule").click();
        press(&mut window, "15 × 15, 5 in a row");
        press(&mut window, answer);
        assert_eq!(window.state().game().rules(), rules);
    }
    window.get_by_label("5 or more in a row wins");
}

#[test]
fn a_custom_board_keeps_within_the_limits() {
    let mut window = window("--board 4x3k4", 900.0, 700.0);
    let rules = window.state().game().rules();
    window.state_mut().send(BoardRequest::Customise(rules));
    for label in ["Width: less", "Width: less", "Height: more", "Start"] {
        press(&mut window, label);
    }
    assert_eq!(window.state().game().rules().to_string(), "3x4k3");
}

#[test]
fn the_end_of_a_game_offers_a_better_matched_level() {
    for (moves, offer) in [("a1 a2 b1 b2 c1", "Hard"), ("a1 a2 b1 b2 c3 c2", "Easy")] {
        let mut window = window("--o human", 900.0, 700.0);
        window.state_mut().play(moves);
        window.state_mut().send(Request::SetLevel(Level::Medium));
        press(&mut window, &format!("Try {offer}"));
        assert_eq!(window.state().table().players()[1].name(), offer.to_lowercase());
        assert_eq!(window.state().moves(), "");
    }
}

#[test]
fn the_status_says_why_a_game_ended_and_why_it_does_not_count() {
    let mut window = window("--board 5x5k5 --o human", 900.0, 700.0);
    window.state_mut().play("c3 a5 a4 b2 b5 c4 d1 d3 e2 e1");
    window.run_steps(3);
    window.get_by_label("Nobody can make a line any more");
    window.state_mut().send(Request::Undo);
    window.run_steps(3);
    window.get_by_label_contains("its result stands");
}
