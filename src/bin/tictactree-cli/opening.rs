//! Random openings for `match`.

use tictactree::{Computer, Control, Game, GameState, Level, Limits, Variant, balanced_opening};

const ATTEMPTS: usize = 20;
const JUDGING_NODES: u64 = 200_000;
/// How far from even an opening's estimate may be.
const TOLERANCE: f32 = 0.1;

/// A few random moves from the empty board `start` that favour neither side, if there are any.
pub fn balanced(start: &GameState, rng: &mut fastrand::Rng, control: &Control) -> GameState {
    let rules = start.rules();
    let opening = if rules.rule().is_in_a_row() {
        let game = Game::from_moves(rules, &balanced_opening(rules, rng.u64(..)));
        game.ok().map(|game| game.position().clone().into())
    } else {
        let plies = if rules.area() > 16 { 4 } else { 2 };
        (0..ATTEMPTS).filter_map(|_| random(start, plies, rng)).find(|it| is_even(it, control))
    };
    opening.unwrap_or_else(|| start.clone())
}

fn random(start: &GameState, plies: usize, rng: &mut fastrand::Rng) -> Option<GameState> {
    let mut state = start.clone();
    for _ in 0..plies {
        let cell = rng.choice(state.legal_cells().collect::<Vec<_>>())?;
        state.apply(cell.into()).ok()?;
    }
    Some(state)
}

fn is_even(state: &GameState, control: &Control) -> bool {
    let limits = Limits::new().with_nodes(JUDGING_NODES);
    let report = state.choose(Computer::Level(Level::Master), None, limits, control);
    (report.estimate.share() - 0.5).abs() <= TOLERANCE
}
