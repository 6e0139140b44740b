use std::time::Duration;

use tictactree::game::Player;
use tictactree::players::OpponentError;
use tictactree::{Computer, Control, Level, Limits, Match, Move, Rules, Value};

use crate::old_support::rules;

fn played(rules: Rules, moves: &str) -> Match {
    let mut game = Match::new(rules);
    moves.split_whitespace().for_each(|word| game.play(word.parse().unwrap()).unwrap());
    game
}

/// Limits with a clock that never runs out, so that the table is kept and no test is timed.
fn timed(nodes: u64) -> Limits {
    Limits::new().with_time(Duration::from_secs(3600)).with_nodes(nodes)
}

#[test]
fn a_seed_gives_the_same_move_whatever_was_searched_before() {
    let limits = Limits::new().with_nodes(4_000);
    let stopped = Control::new();
    stopped.stop();
    for player in Player::all() {
        let Player::Computer(computer) = player else { continue };
        let mut opponent = computer.opponent(Some(5));
        for board in ["4x4k3", "9x9k5"] {
            let mut game = Match::new(rules(board));
            while game.ply() < 10 && game.result().is_none() {
                opponent.choose(&game, timed(2_000), &Control::new()).unwrap();
                opponent.choose(&game, timed(2_000), &stopped).unwrap();
                let decision = opponent.choose(&game, limits, &Control::new()).unwrap();
                let position = game.state().position().unwrap();
                let fresh = computer.choose(position, Some(5), limits, &Control::new());
                assert_eq!(decision.played.cell(), fresh.best, "{player} {position:?}");
                assert_eq!(decision.report.unwrap().nodes, fresh.nodes);
                game.play(decision.played).unwrap();
            }
        }
    }
}

#[test]
fn a_kept_table_tells_the_sides_apart_after_a_pass() {
    // X has two open twos that cross, and wins if it is to move.
    let mut game = played(Rules::GOMOKU, "h8 a1 i8 a15 j9 o1 j10 o15");
    let mut master = Computer::Level(Level::Master).opponent(None);
    let mut value = |game: &Match| {
        master.choose(game, timed(30_000), &Control::new()).unwrap().report.unwrap().value
    };
    assert_eq!(value(&game), Value::Win);
    game.play(Move::Pass).unwrap();
    assert_ne!(value(&game), Value::Win);
    game.seek(8);
    assert_eq!(value(&game), Value::Win);
}

#[test]
fn it_moves_at_the_cursor_and_not_in_a_finished_game() {
    let mut game = played(Rules::CLASSIC, "a1 a2 b1 b2 c1");
    let mut easy = Computer::Level(Level::Easy).opponent(None);
    let mut choose = |game: &Match| easy.choose(game, Limits::new(), &Control::new());
    assert_eq!(choose(&game), Err(OpponentError::GameOver));
    game.seek(4);
    assert_eq!(choose(&game).unwrap().played, "c1".parse().unwrap());
    assert_eq!(OpponentError::failed("the pipe closed").to_string(), "the pipe closed");
}
