//! Analysis that goes on, and the answers to a defence.

use egui_kittest::kittest::Queryable;
use tictactree::game::EngineName;
use tictactree::rules::Outcome;
use tictactree::{Mark, Value, Variant};

use crate::app::services::screen::{Screen, Show};
use crate::app::session::StudyRequest;
use crate::app::session::hint::{Advice, Adviser, Hint, HintDepth, Hinting};
use crate::app::study::{Aim, Analysing, EngineRequest};
use crate::app::tests::{Rig, cell, press, wait, window};

const LONG_WIN: &str = "i9 h10 h8 e7 d7 e6 g6 i6 h6 c4 d5 g4 h5 h4 f3 i4 g3 j3 i3 h2";

fn analysing(rig: &Rig) -> &Analysing {
    rig.get()
}

#[test]
fn the_search_follows_the_board_until_it_is_switched_off_or_out_of_sight() {
    let mut rig = Rig::new("--board 15x15 --o human");
    rig.paste("h8 j10");
    rig.send(EngineRequest::Start(Aim::Lines(5)));
    let running = |rig: &mut Rig| {
        rig.until(|rig| analysing(rig).lines().len() == 5 && analysing(rig).search.job.is_some());
        let state = rig.game().state();
        assert!(analysing(rig).lines().iter().all(|line| state.is_playable(line.cell())));
        analysing(rig).search.job.as_ref().unwrap().control.clone()
    };
    let first = running(&mut rig);
    rig.send(StudyRequest::Step(-1));
    let second = running(&mut rig);
    assert!(first.is_stopped() && !second.is_stopped());
    rig.send(Show(Screen::Play));
    rig.app.update();
    assert!(second.is_stopped());
    rig.send(Show(Screen::Study));
    let third = running(&mut rig);
    rig.send(EngineRequest::Toggle);
    assert!(third.is_stopped() && analysing(&rig).lines().is_empty());
}

#[test]
fn a_win_is_shown_to_its_end_and_any_defence_is_answered() {
    let mut rig = Rig::new("");
    rig.paste(LONG_WIN);
    rig.send(EngineRequest::Start(Aim::Lines(1)));
    rig.until(|rig| analysing(rig).value() == Value::Win);
    let line = analysing(&rig).lines()[0].cells.clone();
    assert!(rig.game().state().is_ended_by(&line));
    rig.send(StudyRequest::Explore(line[..1].into(), rig.shown().revision()));
    while rig.game().state().result().is_none() {
        let (ply, defence) = (rig.game().ply(), rig.game().state().legal_cells().next().unwrap());
        rig.play(&defence.to_string());
        rig.until_ply(ply + 2);
    }
    assert_eq!(rig.game().state().result().unwrap().outcome, Outcome::Win(Mark::X));
    assert!(rig.moves().starts_with(LONG_WIN));
}

#[test]
fn a_click_steps_into_a_line_and_the_rest_lies_ahead() {
    let mut window = window("", 900.0, 700.0);
    window.state_mut().paste("(;SZ[3];B[aa];W[bb];B[cc];W[ac])");
    press(&mut window, "Engine");
    press(&mut window, "Prove");
    wait(&mut window, |rig| analysing(rig).value() == Value::Win);
    window.get_by_label_contains(": c3 ").click();
    window.run_steps(4);
    let rig = window.state_mut();
    assert_eq!((rig.moves().as_str(), rig.game().line().len()), ("a3 b2 c1 a1 c3", 7));
}

#[test]
fn analysis_of_a_running_game_takes_it_out_of_the_rating() {
    let mut rig = Rig::new("--o beginner --seed 1");
    rig.play("b2");
    rig.until_ply(2);
    assert!(rig.live().rated_pairing().is_ok());
    rig.send(EngineRequest::Toggle);
    rig.until(|rig| rig.live().rated_pairing().is_err());
}

#[test]
fn another_programs_hint_says_only_what_the_board_shows() {
    let mut window = window("--o human", 900.0, 700.0);
    window.state_mut().play("a3 a1 b3");
    for (name, words) in [
        ("c2", "Bot suggests c2 for O."),
        ("c3", "Bot suggests c3 for O. c3 blocks the opponent’s line."),
    ] {
        window.run_steps(2);
        let (rig, cell) = (window.state_mut(), cell(name));
        let advice = Advice::new(rig.game().state(), &[cell]).unwrap();
        let source = Adviser::Engine(EngineName::new("Bot").unwrap());
        let mut hinting = rig.app.world_mut().resource_mut::<Hinting>();
        (hinting.hint, hinting.depth) = (Some(Hint { advice, source }), HintDepth::Move);
        window.run_steps(2);
        window.get_by_label(words);
    }
}
