//! Gomoku's panels and dialogs, as a club player uses them.

use bevy_egui::egui::accesskit::Role;
use egui_kittest::kittest::Queryable;
use tictactree::game::{OpeningRule, Player};
use tictactree::rules::Ending;
use tictactree::{Mark, Rule, Rules, Variant};

use super::{Window, cell, press, type_in, wait, window};
use crate::app::games::Opening as Reading;
use crate::app::play::{Draft, Question};
use crate::app::services::clipboard::Pasted;
use crate::app::services::notices::Notices;
use crate::app::services::screen::{Screen, Show};
use crate::app::services::settings::ChangeSettings;
use crate::app::session::PlayRequest;
use crate::app::session::SaveRequest;
use crate::app::session::live::{MatchSettings, Opening, Setup};
use crate::app::study::ChangeRule;

fn has(window: &mut Window, text: &str) -> bool {
    window.run_steps(3);
    window.query_all_by_label_contains(text).next().is_some()
}

#[test]
fn a_game_under_swap2_with_a_clock_is_set_up_played_and_resigned_by_buttons() {
    let window = &mut window("--board 15x15 --o human --lang en", 1040.0, 720.0);
    press(window, "Keep the colours · No clock");
    window.get_by_role_and_label(Role::ComboBox, "The rule in force").click();
    press(window, "Renju");
    window.get_by_role_and_label(Role::ComboBox, "Opening").click();
    press(window, "Swap2");
    window.get_by_role_and_label(Role::CheckBox, "Clock").click();
    press(window, "Minutes per player: more");
    press(window, "Start");
    assert!(has(window, "Swap2 · 10 + 3") && has(window, "Place a black stone"));
    window.state_mut().play("h8 i9 l12");
    press(window, "Take Black");
    assert!(has(window, "White to move") && has(window, "h8, Black"));
    press(window, "Resign");
    assert!(has(window, "White loses the game"));
    window.get_all_by_role_and_label(Role::Button, "Resign").last().unwrap().click();
    assert!(has(window, "White resigned"));
    assert_eq!(window.state().game().rules(), Rules::RENJU);

    window.state_mut().send(ChangeSettings::by(|it| it.stones = false));
    assert!(has(window, "O resigned") && has(window, "h8, X"));
}

#[test]
fn every_step_of_every_opening_is_worded_in_english_and_russian() {
    for (&rule, language) in OpeningRule::ALL.iter().flat_map(|rule| [(rule, "en"), (rule, "ru")]) {
        let opponent = if language == "en" { "human" } else { "easy" };
        let window =
            &mut window(&format!("--o {opponent} --seed 1 --lang {language}"), 640.0, 480.0);
        let settings = MatchSettings { opening: Opening::Rule(rule), ..MatchSettings::default() };
        let setup = Setup { rules: Rules::RENJU, settings, ..window.state().live().setup() };
        window.state_mut().send(Draft(Some(setup)));
        window.run_steps(3);
        window.state_mut().send(Draft(None));
        window.state_mut().send(PlayRequest::Configure(setup));
        while let Some(step) = window.state().game().opening_step() {
            window.run_steps(2);
            let ply = window.state().game().ply();
            if window.state().live().mover() == Some(Player::Human)
                && window.state().game().opening_step().as_ref() == Some(&step)
            {
                window.state_mut().send(match step.task() {
                    tictactree::game::OpeningTask::Choose(choices) => {
                        PlayRequest::Choose(*choices.last().unwrap())
                    }
                    tictactree::game::OpeningTask::Announce(_) => PlayRequest::Announce(3),
                    _ => {
                        let is_new = |it| {
                            !matches!(step.move_at(it), None | Some(tictactree::Move::Withdraw(_)))
                        };
                        PlayRequest::Place(Rules::RENJU.cells().find(|&it| is_new(it)).unwrap())
                    }
                });
            }
            wait(window, |rig| rig.game().ply() > ply || rig.live().mover() == Some(Player::Human));
        }
        for question in [Question::Resign, Question::Draw] {
            window.state_mut().send(question);
            window.run_steps(3);
        }
        assert_eq!(window.state().game().opening_rule(), Some(rule));
    }
}

#[test]
fn a_forbidden_point_says_why() {
    let window = &mut window("--rule renju --o human --lang en", 800.0, 600.0);
    window.state_mut().play("f8 a1 g8 a3 h9 a5 h10 a7");
    assert!(has(window, "h8 is forbidden to Black: it would make two open threes"));
}

#[test]
fn an_assumed_rule_is_shown_and_one_click_changes_it() {
    let window = &mut window("--lang en", 1040.0, 720.0);
    window.state_mut().paste("https://gomocalc.com/#/f8e10g8k11h9d5h10l6h8");
    assert!(has(window, "Freestyle is assumed"));
    press(window, "Renju");
    wait(window, |rig| rig.game().rules() == Rules::RENJU);
    assert_eq!(
        window.state().game().result().map(|it| (it.winner(), it.ending)),
        Some((Some(Mark::O), Ending::Foul))
    );
    assert!(!has(window, "is assumed"));

    window.state_mut().paste("b8 a1 c8 a3 d8 a5 f8 a7 g8 a9 e8 a11");
    assert_eq!(window.state().game().rules().rule(), Rule::Standard);
    window.state_mut().send(ChangeRule(Rule::Freestyle));
    wait(window, |rig| !rig.get::<Notices>().shown().is_empty());
    assert!(has(window, "cannot have been played as Freestyle"));
    assert_eq!(window.state().game().main_line().len(), 12);
}

#[test]
fn a_database_is_searched_and_stays_at_hand() {
    let window = &mut window("--lang en", 1040.0, 720.0);
    let game = |index: usize| {
        format!(
            "(;PB[Ann]PW[P{index}]EV[Cup]RE[{}];B[{}h])",
            ["B+", "W+"][index % 2],
            ["a", "b", "c"][index % 3]
        )
    };
    window.state_mut().send(Pasted((0..30).map(game).collect()));
    wait(window, |rig| rig.get::<Reading>().offer.is_some());
    type_in(window, "Search by player, event or year", "cup p1");
    assert!(has(window, "11 of 30 games"));
    press(window, "0–1");
    assert!(has(window, "6 of 30 games"));
    window.get_by_label_contains("Ann – P11").click();
    window.run_steps(3);
    wait(window, |rig| rig.game().state().marks().eq([(cell("c8"), Mark::X)]));
    window.state_mut().send(Show(Screen::Games));
    press(window, "Another of the 30 games…");
    assert!(has(window, "6 of 30 games"));
}

#[test]
fn a_format_that_is_only_read_is_saved_under_a_new_name() {
    let folder = tempfile::tempdir().unwrap();
    let [list, copy] = ["moves.txt", "moves.sgf"].map(|name| folder.path().join(name));
    std::fs::write(&list, "h8 i9").unwrap();
    let rig = &mut super::Rig::new("");
    rig.open(&list);
    rig.answer_dialogs(Some(copy.clone()));
    rig.send(SaveRequest::InPlace);
    rig.settle();
    assert_eq!(
        (std::fs::read_to_string(list).unwrap().as_str(), rig.shown().file().unwrap().path()),
        ("h8 i9", copy.as_path())
    );
}

#[test]
fn a_dialogs_menu_works_each_time_that_the_dialog_is_opened() {
    let window = &mut window("--board 15x15 --o human --lang en", 1040.0, 720.0);
    for _ in 0..3 {
        press(window, "Keep the colours · No clock");
        window.get_by_role_and_label(Role::ComboBox, "Opening").click();
        press(window, "Swap2");
        let settings = window.state().get::<Draft>().0.unwrap().settings;
        assert_eq!(settings.opening, Opening::Rule(OpeningRule::Swap2));
        press(window, "Cancel");
    }
}
