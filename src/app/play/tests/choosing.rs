//! Choosing the game and the opponent.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Key, Shape};
use egui_kittest::kittest::Queryable;
use tictactree::game::Character;
use tictactree::support::Language;
use tictactree::{Level, Mark, Rule, Rules, Variant};

use crate::app::play::gallery::{GameDialog, GameRequest};
use crate::app::session::PlayRequest;
use crate::app::session::live::FirstMove;
use crate::app::tests::{Rig, Window, press, window};

fn press_card(window: &mut Window, name: &str) {
    window.run_steps(3);
    window.get_all_by_label_contains(&format!("{name}. ")).last().unwrap().click();
    window.run_steps(4);
}

#[test]
fn the_difficulty_switches_by_click_and_by_keyboard() {
    let mut window = window("", 900.0, 700.0);
    let opponent = |window: &Window| window.state().live().players()[1].to_string();
    let operate = |window: &mut Window, role, label, key| {
        window.get_by_role_and_label(role, label).focus();
        window.run_steps(2);
        window.key_press(key);
        window.run_steps(3);
    };
    press(&mut window, "Master");
    assert_eq!(opponent(&window), "master");
    operate(&mut window, Role::Button, "Beginner", Key::Enter);
    assert_eq!(opponent(&window), "beginner");
    press(&mut window, "You start · No clock");
    operate(&mut window, Role::Slider, "Strength", Key::ArrowRight);
    press(&mut window, "Done");
    assert_eq!(opponent(&window), (Level::Beginner.rating().get() + 50).to_string());
}

#[test]
fn a_small_window_cuts_no_text_short_whoever_the_opponent_is() {
    for language in Language::ALL {
        let mut window = window(&format!("--lang {}", language.tag()), 640.0, 480.0);
        let characters = Character::ALL.iter().map(|it| PlayRequest::SetOpponent(it.computer()));
        for request in characters.chain([PlayRequest::SeatTwoPeople, PlayRequest::SeatFriend]) {
            window.state_mut().send(request);
            window.run_steps(3);
            let texts = window.output().shapes.iter().filter_map(|it| match &it.shape {
                Shape::Text(text) => Some(&text.galley),
                _ => None,
            });
            let (cut, whole): (Vec<_>, Vec<_>) = texts.partition(|it| it.elided);
            let cut: Vec<_> = cut.iter().map(|it| it.text()).collect();
            assert!(cut.is_empty() && !whole.is_empty(), "{cut:?}");
        }
    }
}

#[test]
fn choosing_the_game_that_is_in_progress_leaves_it_alone() {
    let mut rig = Rig::new("--board 15x15 --o minimax");
    rig.play("d4");
    let search = rig.search().unwrap();
    rig.send_all([GameRequest::Browse, GameRequest::Change(Rules::GOMOKU)]);
    assert_eq!(
        (*rig.get::<GameDialog>(), rig.moves().as_str(), search.is_stopped()),
        (GameDialog::Closed, "d4", false)
    );
}

#[test]
fn a_card_of_the_gallery_starts_its_game_and_undo_brings_back_the_last() {
    let mut window = window("--o human", 900.0, 700.0);
    window.state_mut().play("b2");
    press_card(&mut window, "Classic");
    press_card(&mut window, "Gravity");
    window.get_by_label("Gravity. Marks fall to the bottom. 4 in a row wins.");
    press(&mut window, "Undo");
    let rig = window.state();
    assert_eq!((rig.game().rules(), rig.moves().as_str()), (Rules::CLASSIC, "b2"));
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
    for label in ["You start · No clock", "Play as O", "Start"] {
        press(&mut window, label);
    }
    let rig = window.state_mut();
    assert_eq!((rig.live().lone_person(), rig.game().state().turn()), (Some(Mark::O), Mark::O));
    rig.configure(|setup| setup.with_first_move(FirstMove::Always(Mark::X)));
    rig.until_ply(1);
    assert_eq!((rig.live().lone_person(), rig.game().start().turn()), (Some(Mark::O), Mark::X));
}

#[test]
fn a_run_of_draws_at_classic_brings_the_offer_of_another_game() {
    let mut window = window("--o human", 900.0, 700.0);
    for game in 1..=3 {
        window.state_mut().send(PlayRequest::NewGame);
        window.state_mut().play("b2 a3 c3 a1 a2 c2 b1 b3 c1");
        window.run_steps(4);
        assert_eq!(window.query_by_label_contains("always a draw").is_some(), game == 3);
        assert_eq!(window.get_all_by_label("Rematch").count(), 1);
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
    window.state_mut().send(PlayRequest::Undo);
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
