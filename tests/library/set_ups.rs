//! Positions whose counts do not give the turn, against a brute force that only plays moves.

use std::collections::HashMap;

use tictactree::rules::Outcome;
use tictactree::search::{Engine, MoveValue};
use tictactree::textbook::{self, Options};
use tictactree::{Computer, Control, GameState, Level, Limits, Mark, Value, Variant};

use crate::support::*;

/// The value for the side to move, and the plies to the end of a decided game.
type Truth = (Value, Option<usize>);

#[derive(Default)]
struct BruteForce(HashMap<GameState, Truth>);

impl BruteForce {
    fn moves(&mut self, position: &GameState) -> Vec<Truth> {
        let judge = |cell| {
            let (value, plies) = self.truth(&after(position, cell));
            (value.flipped(), plies.map(|plies| plies + 1))
        };
        position.free_cells().map(judge).collect()
    }

    fn truth(&mut self, position: &GameState) -> Truth {
        match (position.outcome(), self.0.get(position)) {
            (Some(Outcome::Win(_)), _) => return (Value::Loss, Some(0)),
            (Some(Outcome::Draw), _) => return (Value::Draw, None),
            (None, Some(&known)) => return known,
            (None, None) => {}
        }
        let rank = |truth: &Truth| match *truth {
            (Value::Win, Some(plies)) => 100 - plies as i32,
            (Value::Loss, Some(plies)) => plies as i32 - 100,
            _ => 0,
        };
        let best = self.moves(position).into_iter().max_by_key(rank).unwrap();
        self.0.insert(position.clone(), best);
        best
    }
}

/// Each set-up, and straight after it the same marks with the other side to move.
fn set_ups() -> Vec<GameState> {
    let boards = ["3x3k3", "4x3k3", "4x4k3", "4x4k4", "5x4k4", "5x5k4", "6x5k5"];
    [5, 8, 9]
        .into_iter()
        .flat_map(|free| random_set_ups(&boards, free, 49))
        .filter(|position| position.free_count() <= 9)
        .flat_map(|position| [passed(&position), position])
        .collect()
}

#[test]
fn every_search_agrees_with_brute_force_whoever_is_to_move() {
    // One engine serves all of them, so its table must tell the turns apart.
    let mut engine = Engine::new(1 << 22);
    let mut unusual = 0;
    for position in set_ups() {
        let mut brute = BruteForce::default();
        let (value, plies) = brute.truth(&position);
        unusual += usize::from(!position.text_gives_turn());

        let solution = solved(&position, EVERYTHING);
        assert_eq!((solution.value, solution.plies), (value, plies), "{position:?}");
        let as_truth = |entry: &MoveValue| (entry.value, entry.plies);
        let moves: Vec<Truth> = solution.moves.iter().map(as_truth).collect();
        assert_eq!(moves, brute.moves(&position), "{position:?}");

        let answer = textbook::run(
            textbook::Algorithm::AlphaBeta,
            &position,
            Options::new(),
            Limits::new(),
            &Control::new(),
        );
        let master = choose(Computer::Level(Level::Master), &position, 1);
        assert_eq!((answer.value, master.value), (value, value), "{position:?}");

        let report =
            engine.search(&position, Limits::new().with_nodes(20_000), &Control::new()).unwrap();
        let provable = if value == Value::Draw { Value::Unknown } else { value };
        assert_eq!(report.value, provable, "{position:?}");

        for best in [solution.best, answer.best, master.best, report.best] {
            let reached = brute.truth(&after(&position, best.unwrap())).0;
            assert_eq!(reached.flipped(), value, "{position:?} {best:?}");
        }
    }
    assert!(unusual > 150, "{unusual}");
}

#[test]
fn the_engine_searches_alike_when_the_colours_are_exchanged() {
    let position = gomoku("h8 i9 k6 j8");
    let marks = position.marks().map(|(cell, mark)| (cell, mark.opponent()));
    let exchanged = GameState::set_up(position.rules(), marks, Mark::O).unwrap();
    let [first, second] = [position, exchanged].map(|position| {
        let limits = Limits::new().with_depth(1);
        engine_search(&position, limits).estimate.share()
    });
    // The keys differ, and with them the few points of noise that vary the play.
    assert!((first - second).abs() < 0.01, "{first} {second}");
}

/// Whether `mark` can make a line if it is given any of the free cells that it likes.
fn can_make_a_line(position: &GameState, mark: Mark) -> bool {
    let free: Vec<_> = position.free_cells().collect();
    (0..1u32 << free.len()).any(|chosen| {
        let taken = (0..free.len()).filter(|index| chosen >> index & 1 == 1);
        let marks = position.marks().chain(taken.map(|index| (free[index], mark)));
        GameState::set_up(position.rules(), marks, mark)
            .is_ok_and(|filled| winning_cells(&filled, mark).next().is_some())
    })
}

fn is_dead(position: &GameState) -> bool {
    position.result().is_some_and(|result| result.winner().is_none())
}

#[test]
fn a_board_is_dead_exactly_when_neither_side_can_make_a_line() {
    let boards = ["3x3k3", "4x4k4", "5x4k4", "5x5k4", "5x5k5", "6x3k4", "7x4k5"];
    let mut counts = [0; 2];
    for position in [1, 3, 6].into_iter().flat_map(|free| random_set_ups(&boards, free, 140)) {
        let is_alive = Mark::BOTH.into_iter().any(|mark| can_make_a_line(&position, mark));
        assert_eq!(is_dead(&position), !is_alive, "{position:?}");
        counts[usize::from(is_alive)] += 1;
    }
    assert!(counts.iter().all(|&count| count > 80), "{counts:?}");
    assert!(!is_dead(&position("xxx/oo./...")));
}
