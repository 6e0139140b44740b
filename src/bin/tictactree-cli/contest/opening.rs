//! Random openings that favour neither side.

use tictactree::search::balanced_opening;
use tictactree::{Computer, Control, GameState, Level, Limits, Match, Move, Variant};

const ATTEMPTS: usize = 20;
const JUDGING_NODES: u64 = 200_000;
/// How far from even an opening's estimate may be.
const TOLERANCE: f32 = 0.1;

/// A few random moves from the empty board `start` that favour neither side, if there are any.
pub fn balanced(start: &GameState, rng: &mut fastrand::Rng, control: &Control) -> Match {
    let rules = start.rules();
    let opening = if rules.rule().is_in_a_row() {
        let moves: Vec<Move> =
            balanced_opening(rules, rng.u64(..)).into_iter().map(Move::from).collect();
        Match::from_moves(start.clone(), &moves).ok()
    } else {
        let plies = if rules.area() > 16 { 4 } else { 2 };
        (0..ATTEMPTS)
            .filter_map(|_| random(start, plies, rng))
            .find(|it| is_even(it.state(), control))
    };
    opening.unwrap_or_else(|| Match::starting_at(start.clone()))
}

fn random(start: &GameState, plies: usize, rng: &mut fastrand::Rng) -> Option<Match> {
    let mut moves = Vec::new();
    let mut state = start.clone();
    for _ in 0..plies {
        let played = rng.choice(state.legal_cells().collect::<Vec<_>>())?.into();
        state.apply(played).ok()?;
        moves.push(played);
    }
    Match::from_moves(start.clone(), &moves).ok()
}

fn is_even(state: &GameState, control: &Control) -> bool {
    let limits = Limits::new().with_nodes(JUDGING_NODES);
    let report = state.choose(Computer::Level(Level::Master), None, limits, control);
    (report.estimate.share() - 0.5).abs() <= TOLERANCE
}
