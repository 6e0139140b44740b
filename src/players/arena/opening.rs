//! Random openings that favour neither side.

use crate::game::{Computer, Level, Match};
use crate::rules::{GameState, Move, Variant};
use crate::search::{Control, Limits, balanced_opening};

const ATTEMPTS: usize = 20;
const JUDGING: Limits = Limits::new().with_nodes(200_000);
/// How far from even an opening's estimate may be.
const TOLERANCE: f32 = 0.1;

/// A few random moves from the empty board `start` that favour neither side, if there are any.
pub(super) fn balanced(start: &GameState, seed: u64, control: &Control) -> Option<Match> {
    let rules = start.rules();
    if rules.rule().is_in_a_row() {
        let moves: Vec<Move> = balanced_opening(rules, seed).into_iter().map(Move::from).collect();
        return Match::from_moves(start.clone(), &moves).ok();
    }
    let mut rng = fastrand::Rng::with_seed(seed);
    let random = |_| {
        let mut game = Match::starting_at(start.clone());
        for _ in 0..if rules.area() > 16 { 4 } else { 2 } {
            let cell = rng.choice(game.state().legal_cells().collect::<Vec<_>>())?;
            game.play_as(None, cell.into()).ok()?;
        }
        Some(game)
    };
    (0..ATTEMPTS).filter_map(random).find(|game| {
        let report = game.state().choose(Computer::Level(Level::Master), None, JUDGING, control);
        (report.estimate.share() - 0.5).abs() <= TOLERANCE
    })
}
