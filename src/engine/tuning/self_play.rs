//! Games of the engine against itself, to learn from.

use std::io::{self, Write};

use super::contestant::{Contestant, MAX_MARKS, proven_outcome};
use super::record::{GameRecord, Played};
use crate::board::{Cell, Mark, Outcome, Position, Rules};
use crate::engine::board::Board;
use crate::engine::evaluation::{Evaluator, POLICY_SCALE};
use crate::engine::opening::random_opening;
use crate::search::Limits;

/// A search meets mostly positions after second-rate moves, so the games must show some too.
const EXPLORATION_RATE: f32 = 0.2;
/// Above 1, such moves are less like the policy's favourites.
const TEMPERATURE: f32 = 1.3;
/// An opening is lopsided if the estimate is further than this from one half.
const IMBALANCE: f32 = 0.25;

/// A move drawn at random by the policy's odds, unless a four must be blocked.
fn plausible_move(side: &Contestant, position: &Position, rng: &mut fastrand::Rng) -> Option<Cell> {
    let board = Board::new(position);
    let squares =
        if board.is_threatened() { board.defences() } else { board.allowed(board.near()) };
    let mut best = None;
    Evaluator::new(side.weights(position.rules()), position, &board).rate(
        &board,
        squares,
        |square, score| {
            // The highest score after Gumbel noise is a fair draw.
            let noise = -(-rng.f32().max(f32::EPSILON).ln()).ln();
            best = best
                .max(Some((score + (noise * TEMPERATURE * POLICY_SCALE as f32) as i32, square)));
        },
    );
    best.filter(|_| board.forced_block().is_none()).map(|(_, square)| square.cell())
}

/// Lopsided openings teach little, but some are needed to show what winning looks like.
fn opening(side: &Contestant, rules: Rules, rng: &mut fastrand::Rng) -> (Position, Vec<Cell>) {
    let mut judge = side.clone();
    judge.limits = Limits::new().with_depth(2);
    let mut engine = crate::engine::Engine::new(1 << 12);
    loop {
        let (position, moves) = random_opening(rules, rng);
        let share = judge.think(&mut engine, &position, 0).estimate.share();
        if (share - 0.5).abs() < IMBALANCE || rng.u32(..16) == 0 {
            return (position, moves);
        }
    }
}

fn play(side: &Contestant, rules: Rules, rng: &mut fastrand::Rng) -> GameRecord {
    let (mut position, opening) = opening(side, rules, rng);
    let mut moves = Vec::from_iter(opening.into_iter().map(|cell| Played { cell, search: None }));
    let (mut engine, seed) = (side.engine(), rng.u64(..));
    let mut outcome = None;
    while outcome.is_none() && position.mark_count() < MAX_MARKS {
        let report = side.think(&mut engine, &position, seed);
        let Some(best) = report.best else { break };
        outcome = proven_outcome(position.turn(), &report);
        let explores = outcome.is_none() && rng.f32() < EXPLORATION_RATE;
        let cell = explores.then(|| plausible_move(side, &position, rng)).flatten().unwrap_or(best);
        moves.push(Played { cell, search: Some((best, report.estimate.share())) });
        position.put(cell);
    }
    let points = match outcome.or(position.outcome()) {
        Some(Outcome::Win(Mark::X)) => 1.0,
        Some(Outcome::Win(Mark::O)) => 0.0,
        _ => 0.5,
    };
    GameRecord { rules, points, moves }
}

/// Writes a line for each game. The games go round the `boards`.
///
/// # Errors
/// Writing to `out` fails.
pub fn self_play(
    side: &Contestant,
    boards: &[Rules],
    games: usize,
    seed: u64,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut boards = boards.iter().cycle().take(games);
    // One write a game, so that a run that is ended leaves only whole lines.
    boards.try_for_each(|&rules| {
        out.write_all(format!("{}\n", play(side, rules, &mut rng)).as_bytes())
    })
}
