use serde_json::{Value, json};
use tictactree::players::{ExternalEngine, Opponent, OpponentError, Program};
use tictactree::{Control, Limits, Match, Rule, Rules};

use crate::bots::{Bots, EXAMPLE};
use crate::cli::{object, refusal};

const OWN_BRAIN: &str = concat!("engine:", env!("CARGO_BIN_EXE_pbrain-tictactree"));

fn fault_of(bots: &Bots, habit: &str, time: &str) -> String {
    let line = format!("match --board 9x9 --games 1 --seed 1 --time {time}");
    let result = object(bots.command(&line, &[&bots.fickle(habit), "random"]));
    assert_eq!((&result["forfeits"], &result["losses"]), (&json!(1), &json!(1)), "{habit}");
    result["faults"][0][0]["reason"].as_str().unwrap().into()
}

#[test]
fn a_program_at_fault_loses_the_game_with_the_reason() {
    let bots = Bots::new();
    for (habit, reason) in [
        (
            "crashes",
            "it crashed or quit; it last printed \"crashes.py, line 25: ValueError: no move in mind\"",
        ),
        ("floods", "it printed more than 4 MiB for one move"),
        ("repeats", "it played 0,0 (a9), which is taken"),
        ("strays", "it played -1,0, which is off the board"),
        ("gives up", "it answered \"ERROR tired\" instead of a move"),
        ("refuses", "it refused the game with \"ERROR only 20\""),
    ] {
        assert_eq!(fault_of(&bots, habit, "100"), reason);
    }
}

#[test]
fn a_program_that_hangs_loses_and_is_ended_with_what_it_has_started() {
    let bots = Bots::new();
    assert_eq!(fault_of(&bots, "hangs", "1"), "it gave no answer within 2.0 s");
    #[cfg(target_os = "linux")]
    crate::bots::wait_until(|| bots.survivors().is_empty());
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_does_not_outlive_us_even_if_we_are_killed() {
    let bots = Bots::new();
    let sleeper =
        "import os, time\nprint(os.getpid(), file=open('pids', 'w'), flush=True)\ntime.sleep(600)";
    let mut ours = bots.command("match random", &[&bots.add("sleeper", sleeper)]).spawn().unwrap();
    crate::bots::wait_until(|| !bots.survivors().is_empty());
    ours.kill().unwrap();
    ours.wait().unwrap();
    crate::bots::wait_until(|| bots.survivors().is_empty());
}

#[test]
fn what_cannot_be_run_is_refused_before_any_game() {
    let bots = Bots::new();
    std::fs::write(bots.file("notes.txt"), "START").unwrap();
    for (player, cause) in [
        ("engine:notes.txt", "neither an executable program nor a .py file"),
        ("engine:.", "directory"),
        // The search path is not looked at.
        ("engine:python3", "cannot run it"),
    ] {
        let message = refusal(bots.command("match random", &[player]), 2);
        assert!(message.contains(cause), "{message}");
    }
    let message = refusal(bots.command("match --rule gravity random", &[OWN_BRAIN]), 2);
    assert!(message.contains("only k in a row"), "{message}");
}

#[test]
fn messages_are_shown_on_request_and_cannot_steer_the_terminal() {
    let bots = Bots::new();
    let errors = |line| {
        let output = bots.command(line, &[&bots.fickle("plain")]).output().unwrap();
        String::from_utf8(output.stderr).unwrap()
    };
    assert_eq!(errors("move --time 100 --level"), "");
    assert!(errors("move --time 100 --messages --level").ends_with(": thinking  [2J hard\n"));
}

#[test]
fn an_engine_hears_the_board_the_rule_and_then_only_each_new_move() {
    let bots = Bots::new();
    bots.fickle("plain");
    let mut engine = ExternalEngine::new(Program::at(bots.file("plain.py")).unwrap());
    let limits = Limits::new().with_time(std::time::Duration::from_secs(100));
    let mut choose =
        |game: &Match| engine.choose(game, limits, &Control::new()).map(|it| it.played);
    let heard = || {
        let text = bots.read("heard");
        std::fs::write(bots.file("heard"), "").unwrap();
        let is_telling =
            |it: &&str| !["time", "memory", "END"].iter().any(|word| it.contains(word));
        text.lines().filter(is_telling).collect::<Vec<_>>().join("|")
    };
    let mut game = Match::new(Rules::parse("5x4k3", Rule::Standard).unwrap());
    game.play("b1".parse().unwrap()).unwrap();
    game.play(choose(&game).unwrap()).unwrap();
    assert_eq!(
        heard(),
        "INFO win_length 3|INFO rule 1|RECTSTART 5,4|INFO win_length 3|INFO rule 1|BOARD|1,3,2|DONE"
    );
    game.play("e2".parse().unwrap()).unwrap();
    assert_eq!((choose(&game).unwrap().to_string(), heard()), ("b4".into(), "TURN 4,2".into()));

    let renju = Match::new(Rules::RENJU);
    assert_eq!(choose(&renju).unwrap().to_string(), "a15");
    assert_eq!(heard(), "INFO rule 4|START 15|INFO rule 4|BEGIN");
    // It does not know RESTART, so it is started anew.
    assert_eq!(choose(&renju).unwrap().to_string(), "a15");
    assert_eq!(heard(), "RESTART|INFO rule 4|START 15|INFO rule 4|BEGIN");
    let gravity = Match::new(Rules::parse("7x6", Rule::Gravity).unwrap());
    assert_eq!(choose(&gravity), Err(OpponentError::UnsupportedGame));
}

#[test]
fn our_own_engine_plays_every_board_and_rule_through_the_protocol() {
    let bots = Bots::new();
    let play = |flags: &str, rival| -> Value {
        let line = format!("match --games 2 --seed 1 {flags}");
        object(bots.command(&line, &[OWN_BRAIN, rival]))
    };
    assert_eq!(play("--board 3x3 --time 100", "master")["draws"], 2);
    assert_eq!(play("--board 4x3k3 --time 100", "master")["as_x"]["wins"], 1);
    for (flags, win) in [
        ("--board 6x6k4 --moves a1,a6,b1,c6,c1,f5", "d1"),
        ("--board 15x15 --rule renju --moves h8,a1,i8,a2,j8,a3,k8,g8", "l8"),
        ("--board 20x12 --rule caro --moves t1,a1,t2,a3,t3,a5,t4,a7", "t5"),
    ] {
        let line = format!("move {flags} --time 100 --level");
        assert_eq!(object(bots.command(&line, &[OWN_BRAIN]))["best"], win, "{flags}");
    }
}

#[test]
fn the_example_bot_plays_any_board_and_never_errs_once_its_minimax_is_filled_in() {
    let bots = Bots::new();
    let example = bots.add("bot", EXAMPLE);
    for board in ["3x3", "6x4k4", "15x15"] {
        let line = format!("match --board {board} --games 2 --openings --time 100 --seed 1");
        assert_eq!(object(bots.command(&line, &[&example, "random"]))["forfeits"], 0, "{board}");
    }
    let line = "match --games 6 --mistakes --time 100 --seed 1 --moves a1";
    let result = object(bots.command(line, &[&bots.solution(), "beginner"]));
    let mistakes = &result["mistakes"][0];
    assert_eq!((&result["losses"], &mistakes["first"]), (&json!(0), &Value::Null));
    assert!(mistakes["moves"].as_u64() > Some(10), "{mistakes}");
}
