//! Random openings that favour neither side, for matches and self-play.

use std::ops::RangeInclusive;

use super::{Engine, Purpose, RootOptions};
use crate::rules::{Cell, Position, Rules};
use crate::search::{Budget, Control, Limits};
use crate::support::random;

/// An opening counts as balanced if the engine's estimate is this close to one half.
const TOLERANCE: f32 = 0.12;
const ATTEMPTS: usize = 60;

/// A few marks close together, anywhere on the board.
pub(super) fn random_opening(rules: Rules, rng: &mut fastrand::Rng) -> (Position, Vec<Cell>) {
    let [column, row] = [rules.width(), rules.height()].map(|it| random::within(rng, 0..=it - 1));
    let middle = Cell::at(column, row);
    scattered(rules, middle, rules.k() / 2..=2 * rules.k() - 4, rng)
}

/// This `count` of marks near `middle`. Neither side may get k, so that the game is not over.
pub(super) fn scattered(
    rules: Rules,
    middle: Cell,
    count: RangeInclusive<usize>,
    rng: &mut fastrand::Rng,
) -> (Position, Vec<Cell>) {
    let radius = random::within(rng, 2..=4);
    let mut moves: Vec<Cell> =
        rules.cells().filter(|cell| cell.distance(middle) <= radius).collect();
    random::shuffle(rng, &mut moves);
    moves.truncate(random::within(rng, count).min(rules.area() / 6));
    let mut position = Position::new(rules);
    moves.iter().for_each(|&cell| position.put(cell));
    (position, moves)
}

/// The first moves of a game in which the engine sees no clear favourite. A seed repeats them.
pub fn balanced_opening(rules: Rules, seed: u64) -> Vec<Cell> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut engine = Engine::new(1 << 20);
    let mut best = (f32::MAX, Vec::new());
    for _ in 0..ATTEMPTS {
        let (position, moves) = random_opening(rules, &mut rng);
        let mut imbalance = |nodes| {
            let options = RootOptions { purpose: Purpose::Score, ..RootOptions::default() };
            let limits = Limits::new().with_nodes(nodes);
            let report = engine.best(&position, options, Budget::new(limits, &Control::new()));
            (report.estimate.share() - 0.5).abs()
        };
        let rough = imbalance(2_000);
        let imbalance = if rough < 1.5 * TOLERANCE { imbalance(30_000) } else { rough };
        if imbalance < best.0 {
            best = (imbalance, moves);
        }
        if imbalance < TOLERANCE {
            break;
        }
    }
    best.1
}
