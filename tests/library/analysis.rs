//! Analysis that goes on, and wins that are shown to their end.

use std::collections::HashSet;

use tictactree::analysis::{Analysis, Assessment};
use tictactree::puzzles::Task;
use tictactree::rules::Outcome;
use tictactree::{
    Cell, Computer, Control, GameState, Goal, Level, Limits, Puzzle, Rules, Searcher, Value,
    Variant,
};

use crate::support::*;

const WON_BY_E3: &str = "i9 h10 h8 e7 d7 e6 g6 i6 h6 c4 d5 g4 h5 h4 f3 i4 g3 j3 i3 h2";

fn nodes(count: u64) -> Limits {
    Limits::new().with_nodes(count)
}

fn analysed(state: &GameState, lines: usize, limits: Limits) -> Analysis {
    Searcher::new().analyse(state, lines, limits, |_| {})
}

fn played_out(state: &GameState, proven: &Assessment) -> Option<Vec<Cell>> {
    Searcher::new().winning_line(state, proven, Limits::new()).map(|whole| whole.line)
}

fn end_of(state: &GameState, line: &[Cell]) -> GameState {
    let mut state = state.clone();
    line.iter().for_each(|&cell| state.apply(cell.into()).unwrap());
    state
}

#[track_caller]
fn assert_shows(state: &GameState, value: Value, line: &[Cell]) {
    let winner = match value {
        Value::Win => state.turn(),
        Value::Loss => state.turn().opponent(),
        _ => return drop(end_of(state, line)),
    };
    assert_eq!(end_of(state, line).outcome(), Some(Outcome::Win(winner)), "{state:?} {line:?}");
}

#[test]
fn the_lines_are_different_legal_moves_in_order_and_come_at_every_depth() {
    let state = gomoku("h8 i9 k6");
    let mut depths = Vec::new();
    Searcher::new().analyse(&state, 5, Limits::new().with_depth(6), |it| {
        depths.push(it.depth);
        assert_eq!(it.lines.iter().map(|line| line.line[0]).collect::<HashSet<_>>().len(), 5);
        assert!(it.lines.is_sorted_by(|a, b| a.estimate >= b.estimate));
        it.lines.iter().for_each(|line| assert_shows(&state, line.value, &line.line));
    });
    depths.dedup();
    assert_eq!(depths, [1, 2, 3, 4, 5, 6]);
}

#[test]
fn it_goes_on_until_it_is_stopped() {
    let (state, control) = (gomoku("h8 i9 k6"), Control::new());
    let limits = Limits::new().with_threads(2);
    let last = Searcher::new().with_control(&control).analyse(&state, 2, limits, |analysis| {
        if analysis.depth >= 7 {
            control.stop();
        }
    });
    assert_eq!((last.depth, last.lines.len()), (7, 2));
}

#[test]
fn what_was_learned_is_kept_for_the_same_position_and_helps_in_the_next() {
    let (state, mut searcher) = (gomoku("h8 i9 k6"), Searcher::new());
    let to_depth = |depth| Limits::new().with_depth(depth);
    let first = searcher.analyse(&state, 1, to_depth(11), |_| {});
    let next = end_of(&state, &first.lines[0].line[..1]);
    let warm = searcher.analyse(&next, 1, to_depth(9), |_| {});
    assert!(warm.nodes < analysed(&next, 1, to_depth(9)).nodes);
    let again = searcher.analyse(&state, 1, to_depth(2), |it| assert_eq!(it.depth, 11));
    assert_eq!(again.lines, first.lines);
}

#[test]
fn every_search_shows_the_win_by_e3_to_its_last_stone() {
    let state = gomoku(WON_BY_E3);
    let limits = nodes(1_000_000);
    let master = state.choose(Computer::Level(Level::Master), Some(1), limits, &Control::new());
    let solution = tictactree::solve(&state, Goal::VALUE.with_line(true), limits, &Control::new());
    let rated = analysed(&state, 5, limits).lines.remove(0);
    let streamed = analysed(&state, 1, limits).lines.remove(0);
    let played_out = played_out(&state, &Assessment::of(master).unwrap());
    assert_eq!([rated.plies, streamed.plies], [Some(rated.line.len()), Some(streamed.line.len())]);
    for line in [solution.line, rated.line, streamed.line, played_out.unwrap()] {
        assert_shows(&state, Value::Win, &line);
    }
}

#[test]
fn a_puzzles_win_is_played_out_against_a_longest_defence() {
    let mut checked = 0;
    for puzzle in Puzzle::bundled().iter().step_by(23) {
        let Task::Win { moves: moves @ ..=5 } = puzzle.task() else { continue };
        let start = puzzle.start();
        let line = played_out(start, &Assessment::proven(puzzle.solutions()[0], Value::Win, None))
            .unwrap();
        assert_shows(start, Value::Win, &line);
        assert_eq!(line.len().div_ceil(2), moves, "{start:?} {line:?}");
        checked += 1;
    }
    assert!(checked > 30, "{checked}");
}

#[test]
fn in_every_game_each_proven_line_ends_the_game() {
    let mut rng = fastrand::Rng::with_seed(3);
    let small = [rules("5x5k4"), rules("9x9k5"), Rules::RENJU, Rules::MISERE];
    for rules in small.into_iter().chain([Rules::GRAVITY, Rules::VANISHING, Rules::ULTIMATE]) {
        let mut proofs = 0;
        for _ in 0..6 {
            let mut states = vec![GameState::new(rules)];
            while let Some(state) = states.last().filter(|it| it.result().is_none()) {
                let cell = rng.choice(state.legal_cells().collect::<Vec<_>>()).unwrap();
                states.push(end_of(state, &[cell]));
            }
            let state = &states[states.len() - 4];
            for line in analysed(state, 3, nodes(50_000)).lines {
                assert_shows(state, line.value, &line.line);
                proofs += usize::from(matches!(line.value, Value::Win | Value::Loss));
            }
            let solution = tictactree::solve(
                state,
                Goal::VALUE.with_line(true),
                nodes(50_000),
                &Control::new(),
            );
            assert_shows(state, solution.value, &solution.line);
        }
        assert!(proofs > 0, "{rules}");
    }
}

#[test]
fn a_win_that_is_not_there_gets_no_line() {
    let state = GameState::new(Rules::CLASSIC);
    for value in [Value::Win, Value::Loss, Value::Draw] {
        assert_eq!(played_out(&state, &Assessment::proven(cell("b2"), value, None)), None);
    }
}
