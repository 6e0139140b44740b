//! Choosing the game and the opponent.

use bevy_egui::egui::Key;
use bevy_egui::egui::accesskit::Role;
use egui_kittest::kittest::Queryable;
use tictactree::{Level, Mark, Rule, Rules, Variant};

use crate::app::play::gallery::{GameDialog, GameRequest};
use crate::app::session::{FirstMove, Request};
use crate::app::tests::{Rig, Window, press, window};

fn press_card(window: &mut Window, name: &str) {
    window.run_steps(3);
    window.get_all_by_label_contains(&format!("{name}. ")).last().unwrap().click();
    window.run_steps(4);
}

#[test]
fn the_difficulty_switches_by_click_and_by_keyboard() {
    let mut window = window("", 900.0, 700.0);
    let opponent = |window: &Window| window.state().table().players()[1].to_string();
    press(&mut window, "Master");
    assert_eq!(opponent(&window), "master");
    for (role, label, key, chosen) in [
        (Role::Button, "Beginner", Key::Enter, "beginner".into()),
        (
            Role::Slider,
            "Strength",
            Key::ArrowRight,
            (Level::Beginner.rating().get() + 50).to_string(),
        ),
    ] {
        window.get_by_role_and_label(role, label).focus();
        window.run_steps(2);
        window.key_press(key);
        window.run_steps(3);
        assert_eq!(opponent(&window), chosen);
    }
}

#[test]
fn changing_the_game_asks_first_only_if_another_is_in_progress() {
    let mut rig = Rig::new("--board 7x7k5 --o minimax");
    rig.send(GameRequest::Change(Rules::GOMOKU));
    assert_eq!((*rig.get::<GameDialog>(), rig.game().rules()), (GameDialog::Closed, Rules::GOMOKU));
    rig.play("d4");
    let search = rig.search().unwrap();
    for (rules, dialog) in
        [(Rules::GOMOKU, GameDialog::Closed), (Rules::CLASSIC, GameDialog::Confirm(Rules::CLASSIC))]
    {
        rig.send(GameRequest::Change(rules));
        assert_eq!(
            (*rig.get::<GameDialog>(), rig.moves().as_str(), search.is_stopped()),
            (dialog, "d4", false)
        );
    }
}

#[test]
fn a_card_of_the_gallery_starts_its_game_after_a_yes() {
    let mut window = window("--o human", 900.0, 700.0);
    window.state_mut().play("b2");
    for (answer, rules) in [("Keep playing", Rules::CLASSIC), ("Start", Rules::GRAVITY)] {
        press_card(&mut window, "Classic");
        press_card(&mut window, "Gravity");
        press(&mut window, answer);
        assert_eq!(window.state().game().rules(), rules);
    }
    window.get_by_label("Gravity. Marks fall to the bottom. 4 in a row wins.");
}

#[test]
fn a_custom_board_keeps_within_the_limits() {
    let mut window = window("--board 4x3k4", 900.0, 700.0);
    let rules = window.state().game().rules();
    window.state_mut().send(GameRequest::Customise(rules));
    for label in ["Misère", "Width: less", "Width: less", "Height: more", "Start"] {
        press(&mut window, label);
    }
    let rules = window.state().game().rules();
    assert_eq!((rules.to_string().as_str(), rules.rule()), ("3x4k3", Rule::Misere));
}

#[test]
fn the_mark_and_the_first_move_are_chosen_separately() {
    let mut window = window("", 900.0, 700.0);
    press(&mut window, "Play as O");
    let rig = window.state_mut();
    assert_eq!((rig.table().lone_person(), rig.game().state().turn()), (Some(Mark::O), Mark::O));
    rig.send(Request::SetFirstMove(FirstMove::Always(Mark::X)));
    rig.until_ply(1);
    assert_eq!((rig.table().lone_person(), rig.game().start().turn()), (Some(Mark::O), Mark::X));
}

#[test]
fn a_run_of_draws_at_classic_brings_the_offer_of_another_game() {
    let mut window = window("--o human", 900.0, 700.0);
    for game in 1..=3 {
        window.state_mut().send(Request::NewGame);
        window.state_mut().play("b2 a3 c3 a1 a2 c2 b1 b3 c1");
        window.run_steps(4);
        assert_eq!(window.query_by_label_contains("always a draw").is_some(), game == 3);
        assert_eq!(window.get_all_by_label("Play again").count(), 1);
    }
    press(&mut window, "Try Vanishing");
    assert_eq!(window.state().game().rules(), Rules::VANISHING);
}

#[test]
fn the_status_says_why_a_game_ended_and_why_it_does_not_count() {
    let mut window = window("--board 5x5k5 --o human", 900.0, 700.0);
    window.state_mut().play("c3 a5 a4 b2 b5 c4 d1 d3 e2 e1");
    window.run_steps(3);
    window.get_by_label("Nobody can make a line any more");
    window.state_mut().send(Request::Undo);
    window.run_steps(3);
    window.get_by_label_contains("own result stands: Draw");
}

#[test]
fn the_opponents_face_follows_the_game() {
    let mut window = window("--o master --seed 1", 900.0, 700.0);
    window.get_by_label("Your opponent is calm");
    window.state_mut().play_badly();
    window.run_steps(3);
    window.get_by_label("Your opponent is pleased");
}
