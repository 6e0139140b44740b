//! The overlay, driven through its accessibility tree.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Key, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use tictactree::textbook::tree::StepKind;
use tictactree::{Goal, Limits, Rules, Value};

use super::rig::{Rig, cell};
use crate::app::action::Action;
use crate::app::ai::Ai;
use crate::app::files::Export;
use crate::app::lab::{Example, Experiment, ExperimentAction, TreeAction, TreeLab};
use crate::app::screen::{Dialog, Screen, Tab};
use crate::app::settings::Settings;
use crate::app::study::Study;
use crate::app::ui;

pub type Window = Harness<'static, Rig>;

pub fn window(flags: &str, width: f32, height: f32) -> Window {
    let frame = |ui: &mut bevy_egui::egui::Ui, rig: &mut Rig| {
        rig.app.update();
        rig.app.world_mut().run_system_cached_with(ui::draw, ui).unwrap();
    };
    let mut window = Harness::builder()
        .with_size(vec2(width, height))
        .with_max_steps(100)
        .build_ui_state(frame, Rig::new(flags));
    window.run_steps(3);
    window
}

pub fn press(window: &mut Window, label: &str) {
    window.get_all_by_role_and_label(Role::Button, label).next().unwrap().click();
    window.run_steps(4);
}

pub fn wait(window: &mut Window, holds: impl FnMut(&Rig) -> bool) {
    window.state_mut().until(holds);
    window.run_steps(3);
}

fn has_tree(rig: &Rig) -> bool {
    rig.get::<TreeLab>().view.is_some() && rig.get::<TreeLab>().rival.is_some()
}

#[test]
fn a_screen_reader_can_play_and_hears_the_last_move() {
    let mut window = window("--o human", 900.0, 700.0);
    window.get_by_label("b2, empty").click_accesskit();
    window.run_steps(3);
    window.get_by_label("b2, X, last move");
    window.get_by_label("O to move");
    press(&mut window, "Take back your last move");
    assert_eq!(window.state().moves(), "");
}

#[test]
fn the_difficulty_switches_by_click_and_by_keyboard() {
    let mut window = window("", 900.0, 700.0);
    press(&mut window, "Master");
    assert_eq!(window.state().session().players[1].name(), "master");
    window.get_by_role_and_label(Role::Button, "Beginner").focus();
    window.run_steps(2);
    window.key_press(Key::Enter);
    window.run_steps(3);
    window.get_by_label_contains("often misses yours");
}

#[test]
fn changing_the_board_mid_game_needs_a_yes() {
    let mut window = window("--o human", 900.0, 700.0);
    window.state_mut().play("b2");
    for (answer, rules) in [("Keep playing", Rules::CLASSIC), ("Start", Rules::GOMOKU)] {
        window.get_by_label("The board and its rule").click();
        window.run_steps(4);
        press(&mut window, "15 × 15, 5 in a row");
        press(&mut window, answer);
        assert_eq!(window.state().session().game.rules(), rules);
    }
    window.get_by_label("5 or more in a row wins");
}

#[test]
fn a_custom_board_keeps_within_the_limits() {
    let mut window = window("--board 4x3k4", 900.0, 700.0);
    let rules = window.state().session().game.rules();
    window.state_mut().act([Action::Ask(Some(Dialog::CustomBoard(rules)))]);
    window.run_steps(3);
    for label in ["Width: less", "Width: less", "Height: more", "Start"] {
        press(&mut window, label);
    }
    assert_eq!(window.state().session().game.rules().to_string(), "3x4k3");
}

#[test]
fn the_lab_steps_through_the_papers_example_with_both_counts_in_sight() {
    let mut window = window("", 1200.0, 800.0);
    press(&mut window, "Tree");
    window.get_by_label_contains("Small positions").click();
    window.run_steps(4);
    press(&mut window, "Win in one");
    wait(&mut window, has_tree);
    assert!(!window.state().get::<TreeLab>().playing);
    window.get_by_label("Minimax, 10 nodes");
    window.get_by_label("Alpha-beta, 9 nodes");
    press(&mut window, "Go to the start");
    press(&mut window, "Step forward");
    window.get_by_label("X tries b3, and passes down α = −∞ and β = +∞.");
    press(&mut window, "Jump to the tree’s next cut-off");
    assert_eq!(
        window.state().get::<TreeLab>().view.as_ref().unwrap().current().kind,
        StepKind::Cut
    );
    window.get_by_label_contains("the remaining move is cut");
    press(&mut window, "b3, empty");
    press(&mut window, "b3, X");
    window.get_by_label_contains("X has 3 and O has 4");
}

#[test]
fn the_shallow_example_picks_a_losing_move_in_a_drawn_position() {
    let mut rig = Rig::new("");
    rig.act([Action::Show(Tab::Tree), Action::Tree(TreeAction::UseExample(Example::Horizon))]);
    rig.until(has_tree);
    let lab = rig.get::<TreeLab>();
    let truth = tictactree::solve(
        &lab.position,
        Goal::VALUE.with_all_moves(true),
        Limits::new(),
        &Default::default(),
    );
    let chosen = truth
        .moves
        .iter()
        .find(|it| Some(it.cell) == lab.view.as_ref().unwrap().tree.answer().best);
    assert_eq!((truth.value, chosen.unwrap().value), (Value::Draw, Value::Loss));
}

#[test]
fn the_review_names_the_deciding_move_and_checks_a_second_try() {
    let mut window = window("--o human", 900.0, 700.0);
    window.state_mut().play("a3 b2 c1 a1 c3 b3 c2");
    press(&mut window, "Review");
    wait(&mut window, |rig| rig.get::<Study>().review.finding.is_some());
    window.get_by_label_contains("Move 4: O played a1");
    press(&mut window, "4. O a1??");
    assert_eq!(window.state().session().game.ply(), 4);
    press(&mut window, "Try again");
    window.state_mut().play("b3");
    wait(&mut window, |rig| rig.get::<Study>().attempt.finding.is_some());
    window.get_by_label("Yes, b3 is a good move");
}

/// A missing message or argument panics in a test build, so this also checks both translations.
#[test]
fn every_screen_draws_in_both_languages_with_a_name_for_every_button() {
    for (language, width, height) in
        [("en", 640.0, 480.0), ("ru", 640.0, 480.0), ("ru", 1536.0, 864.0)]
    {
        let mut window = window(&format!("--o human --lang {language}"), width, height);
        let mut show = |action: Action, ready: fn(&Rig) -> bool| {
            window.state_mut().act([action]);
            wait(&mut window, ready);
            for button in window.query_all_by_role(Role::Button) {
                assert!(
                    button.accesskit_node().label().is_some_and(|label| !label.is_empty()),
                    "{button:?}"
                );
            }
        };
        for name in ["a3", "b2", "c1", "a1"] {
            show(Action::Place(cell(name)), |_| true);
        }
        show(Action::Hint, |rig| rig.get::<Ai>().hint.is_some());
        show(
            Action::Configure(Settings {
                move_values: true,
                move_numbers: true,
                ..Settings::default()
            }),
            |rig| rig.get::<Study>().analysis.finding.is_some(),
        );
        show(Action::Review, |rig| rig.get::<Study>().review.finding.is_some());
        show(Action::Show(Tab::Tree), has_tree);
        (0..60).for_each(|_| show(Action::Tree(TreeAction::Step(1)), |_| true));
        show(Action::Show(Tab::Experiment), |rig| rig.get::<Experiment>().table.job.is_none());
        show(Action::Experiment(ExperimentAction::RunSweep), |rig| {
            rig.get::<Experiment>().sweep.rows.iter().any(|row| row.board.width() == 4)
        });
        show(Action::Experiment(ExperimentAction::Cancel), |rig| {
            rig.get::<Experiment>().sweep.job.is_none()
        });
        show(Action::NewGame, |_| true);
        show(Action::Show(Tab::Games), |rig| {
            !rig.get::<crate::app::storage::Archive>().games.is_empty()
        });
        show(Action::Show(Tab::Settings), |_| true);
        for dialog in [
            Dialog::Help,
            Dialog::CustomBoard(Rules::GOMOKU),
            Dialog::ChangeRules(Rules::GOMOKU),
            Dialog::Save(Export::Image),
        ] {
            show(Action::Ask(Some(dialog)), |rig| rig.get::<Screen>().dialog.is_some());
        }
    }
}

#[test]
fn the_end_of_a_game_offers_a_better_matched_level() {
    for (moves, offer) in [("a1 a2 b1 b2 c1", "Hard"), ("a1 a2 b1 b2 c3 c2", "Easy")] {
        let mut window = window("--o human", 900.0, 700.0);
        window.state_mut().play(moves);
        window.state_mut().act([Action::SetLevel(tictactree::Level::Medium)]);
        window.run_steps(4);
        press(&mut window, &format!("Try {offer}"));
        assert_eq!(window.state().session().players[1].name(), offer.to_lowercase());
        assert_eq!(window.state().moves(), "");
    }
}
