//! Other programs as players.

use std::fs;
use std::path::{Path, PathBuf};

use egui_kittest::kittest::Queryable;
use tictactree::Mark;
use tictactree::game::Player;
use tictactree::rules::Ending;

use super::{Rig, cell, press, wait, window};
use crate::app::play::ShowEngines;
use crate::app::session::PlayRequest;
use crate::app::session::engines::{AddEngine, Adding, Change, EngineMessages, Engines};
use crate::app::session::hint::{Adviser, AskForHint, Hinting};
use crate::app::study::{Consulting, EngineRequest};

/// It plays the first free cell, and on its second move does what `habit` says.
fn bot(folder: &Path, habit: &str) -> PathBuf {
    let path = folder.join(format!("{habit}.py"));
    fs::write(&path, include_str!("../../../tests/data/fickle_bot.py")).unwrap();
    path
}

fn names(rig: &Rig) -> Vec<String> {
    rig.get::<Engines>().all().map(|(name, _)| name.to_string()).collect()
}

/// With time to spare, so that a busy machine costs no game.
fn seat(rig: &mut Rig, path: PathBuf, mark: Mark) {
    rig.send(Change::Time { seconds: 100 });
    rig.send(AddEngine { path, plays: Some(mark) });
    rig.until(|rig| matches!(rig.game().player(mark), Player::External(_)));
}

#[test]
fn a_program_is_added_by_buttons_and_then_gives_hints_and_plays() {
    let folder = tempfile::tempdir().unwrap();
    let window = &mut window("--board 9x9 --o minimax --lang en", 1040.0, 720.0);
    window.state_mut().answer_dialogs(Some(bot(folder.path(), "a plain one")));
    press(window, "You start · No clock");
    press(window, "Other programs…");
    press(window, "Add a program…");
    wait(window, |rig| names(rig) == ["Fickle"]);
    (0..6).for_each(|_| press(window, "Seconds per move: more"));
    press(window, "Hints");
    window.get_all_by_label("Play").last().unwrap().click();
    wait(window, |_| true);

    window.state_mut().send(AskForHint);
    wait(window, |rig| rig.get::<Hinting>().hint.is_some());
    let hint = window.state().get::<Hinting>().hint.clone().unwrap();
    assert!(matches!(hint.source, Adviser::Engine(_)) && hint.advice.cell.to_string() == "a9");
    window.state_mut().play("e5");
    wait(window, |rig| rig.moves() == "e5 a9");
    assert!(window.query_all_by_label_contains("thinking").next().is_some());
}

#[test]
fn a_program_gives_its_opinion_beside_our_lines() {
    let folder = tempfile::tempdir().unwrap();
    let window = &mut window("--board 9x9 --lang en", 1040.0, 900.0);
    let path = bot(folder.path(), "a plain one");
    window.state_mut().send(Change::Time { seconds: 100 });
    window.state_mut().send(AddEngine { path, plays: None });
    wait(window, |rig| names(rig) == ["Fickle"]);
    window.state_mut().send(EngineRequest::Toggle);
    window.run_steps(4);
    window.get_by_label_contains("Ask another program too").click();
    press(window, "The opinion of Fickle");
    wait(window, |rig| rig.get::<Consulting>().opinion().is_some());
    window.get_by_label("The opinion of Fickle: a9");
}

#[test]
fn two_programs_play_each_other_and_are_remembered_under_their_names() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::at(home.path(), "--o human");
    seat(&mut rig, bot(home.path(), "second"), Mark::O);
    seat(&mut rig, bot(home.path(), "first"), Mark::X);
    rig.until(|rig| rig.game().result().is_some());
    assert_eq!(rig.moves(), "a3 b3 c3 a2 b2 c2 a1");
    assert!(rig.get::<EngineMessages>().lines().len() >= 7);
    rig.send_all([PlayRequest::SeatTwoPeople, PlayRequest::NewGame]);
    rig.until(|rig| rig.get::<EngineMessages>().lines().is_empty());
    rig.settle();
    drop(rig);
    assert_eq!(names(&Rig::at(home.path(), "")), ["Fickle", "Fickle 2"]);
}

#[test]
fn a_program_at_fault_forfeits_in_either_language() {
    let folder = tempfile::tempdir().unwrap();
    for (habit, language) in [
        ("crashes", "en"),
        ("floods", "ru"),
        ("repeats", "ru"),
        ("strays", "en"),
        ("gives up", "ru"),
    ] {
        let window = &mut window(&format!("--board 9x9 --o human --lang {language}"), 640.0, 480.0);
        let rig = window.state_mut();
        seat(rig, bot(folder.path(), habit), Mark::O);
        rig.play("e5");
        rig.until_ply(2);
        rig.play("e4");
        rig.until(|rig| rig.game().result().is_some());
        let result = rig.game().result().unwrap();
        assert_eq!(result, tictactree::rules::GameResult::win(Mark::X, Ending::Foul), "{habit}");
        assert!(rig.notices().contains(&"engine-forfeits".into()), "{habit}");
        window.run_steps(2);
        let words = if language == "en" {
            "Fickle forfeited"
        } else {
            "техническое поражение"
        };
        assert!(window.query_all_by_label_contains(words).next().is_some(), "{habit}");
        window.state_mut().send(ShowEngines(true));
        window.run_steps(4);
    }
}

#[test]
fn frames_go_on_while_a_program_hangs_and_a_new_game_ends_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::new("--board 9x9 --o human");
    seat(&mut rig, bot(folder.path(), "hangs"), Mark::O);
    rig.play("e5");
    rig.until_ply(2);
    rig.play("e4");
    // The trial, the player, and what the player has started.
    let pids = || fs::read_to_string(folder.path().join("pids")).unwrap();
    rig.until(|_| pids().lines().count() == 3);
    rig.send(PlayRequest::NewGame);
    rig.play("b2");
    rig.until(|rig| rig.moves() == "b2 a9");
    let has_ended = |pid: &str| {
        fs::read_to_string(format!("/proc/{pid}/stat")).ok().is_none_or(|it| it.contains(") Z "))
    };
    rig.until(|_| pids().lines().take(3).all(has_ended));
}

#[test]
fn a_file_that_is_no_engine_is_not_added() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::new("");
    for (name, text) in [("notes.txt", "START"), ("broken.py", "print(")] {
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        rig.send(AddEngine { path, plays: None });
        rig.until(|rig| rig.get::<Adding>().problem.is_some());
    }
    assert_eq!(names(&rig), [""; 0]);
}

#[test]
fn a_name_in_a_game_file_starts_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = bot(folder.path(), "plain");
    let mut rig = Rig::new("--board 9x9 --o human");
    seat(&mut rig, path, Mark::O);
    rig.play("e5");
    rig.until_ply(2);
    rig.send_all([PlayRequest::Place(cell("e4")), PlayRequest::Pause]);
    let saved = rig.game().to_text(tictactree::formats::RecordFormat::Sgf).unwrap();
    assert!(saved.contains("external:Fickle"), "{saved}");

    // Not even a program that is on the list.
    let started = || fs::read_to_string(folder.path().join("pids")).unwrap();
    let before = started();
    rig.paste(&saved);
    rig.run_frames();
    assert!(rig.search().is_none() && rig.moves() == "e5 a9 e4" && started() == before);

    let other = tempfile::tempdir().unwrap();
    let path = bot(other.path(), "plain").display().to_string().replace('\\', "/");
    for name in [format!("external:{path}"), format!("engine:{path}"), path] {
        let mut rig = Rig::new("");
        rig.paste(&saved.replace("external:Fickle", &name));
        rig.send(PlayRequest::PlayFrom(Box::new(rig.game().clone())));
        rig.run_frames();
        assert!(rig.moves().starts_with("e5 a9 e4") && names(&rig).is_empty(), "{name}");
    }
    assert!(!other.path().join("pids").exists());
}
