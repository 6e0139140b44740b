//! Games of the engine against itself, to learn from.

use std::io::{self, Write};

use super::contestant::Contestant;
use super::record::{GameRecord, Played};
use crate::game::{Clock, Standing, Value};
use crate::rules::{Cell, Mark, Outcome, Position, Rules};
use crate::search::Limits;
use crate::search::engine::Engine;
use crate::search::engine::board::Board;
use crate::search::engine::evaluation::{Evaluator, POLICY_SCALE};
use crate::search::engine::opening::{random_opening, scattered};

/// A search meets mostly positions after second-rate moves, so the games must show some too.
const EXPLORATION_RATE: f32 = 0.2;
/// Above 1, such moves are less like the policy's favourites.
const TEMPERATURE: f32 = 1.3;
/// An opening is lopsided if the estimate is further than this from one half.
const IMBALANCE: f32 = 0.25;
const MATCH_IMBALANCE: f32 = 0.15;
/// Games longer than this count as drawn.
const MAX_MARKS: usize = 120;

/// The games of one run.
#[derive(Clone, Copy)]
pub struct Games<'a> {
    /// The games go round these.
    pub boards: &'a [Rules],
    /// How many there are at most.
    pub count: usize,
    /// It decides the openings.
    pub seed: u64,
}

impl Games<'_> {
    pub(super) fn rules(&self) -> impl Iterator<Item = Rules> {
        self.boards.iter().copied().cycle()
    }
}

/// A move drawn at random by the policy's odds, unless a four must be blocked.
fn plausible_move(side: &Contestant, position: &Position, rng: &mut fastrand::Rng) -> Option<Cell> {
    let board = Board::new(position);
    let squares =
        if board.is_threatened() { board.defences() } else { board.allowed(board.near()) };
    let mut best = None;
    let mut evaluator = Evaluator::new(side.weights(position.rules()), position, &board);
    evaluator.rate(&board, squares, |square, score| {
        // The highest score after Gumbel noise is a fair draw.
        let noise = -(-rng.f32().max(f32::EPSILON).ln()).ln();
        best = best.max(Some((score + (noise * TEMPERATURE * POLICY_SCALE as f32) as i32, square)));
    });
    best.filter(|_| board.forced_block().is_none()).map(|(_, square)| square.cell())
}

/// The first moves of a game whose estimate is within `imbalance` of one half.
fn opening(side: &Contestant, rules: Rules, imbalance: f32, rng: &mut fastrand::Rng) -> Vec<Cell> {
    let mut judge = side.clone();
    let mut engine = Engine::new(1 << 14);
    // Few central openings are even, so without a share of their own they would be rare.
    let is_central = rng.u32(..3) > 0;
    let centre = Cell::at(rules.width() / 2, rules.height() / 2);
    loop {
        let (position, moves) = match is_central {
            true => scattered(rules, centre, rules.k() - 2..=2 * rules.k() - 3, rng),
            false => random_opening(rules, rng),
        };
        let is_even = |depth| {
            judge.limits = Limits::new().with_depth(depth);
            (judge.think(&mut engine, &position, None, 0).estimate.share() - 0.5).abs() <= imbalance
        };
        if [1, 4].into_iter().all(is_even) {
            return moves;
        }
    }
}

/// Plays X's and O's game to its end, or until a search proves the result. This share of the moves
/// is drawn by the policy.
fn play(
    sides: [&Contestant; 2],
    rules: Rules,
    opening: &[Cell],
    exploration: f32,
    rng: &mut fastrand::Rng,
) -> GameRecord {
    let mut position = Position::new(rules);
    opening.iter().for_each(|&cell| position.put(cell));
    let mut moves = Vec::from_iter(opening.iter().map(|&cell| Played { cell, search: None }));
    let (mut engines, seed) = (sides.map(Contestant::engine), rng.u64(..));
    let is_one_player = std::ptr::eq(sides[0], sides[1]);
    let mut clocks = sides.map(|side| side.clock.map(Clock::new));
    let mut proven = None;
    while proven.is_none() && position.mark_count() < MAX_MARKS {
        let mover = position.turn();
        let (side, engine) =
            (sides[mover.index()], &mut engines[if is_one_player { 0 } else { mover.index() }]);
        let report = side.think(engine, &position, clocks[mover.index()].as_mut(), seed);
        let Some(best) = report.best else { break };
        proven = match report.value {
            Value::Win => Some(Outcome::Win(mover)),
            Value::Loss => Some(Outcome::Win(mover.opponent())),
            _ => None,
        };
        let explores = proven.is_none() && rng.f32() < exploration;
        let cell = explores.then(|| plausible_move(side, &position, rng)).flatten().unwrap_or(best);
        moves.push(Played { cell, search: Some((best, report.estimate.share())) });
        position.put(cell);
    }
    GameRecord { rules, outcome: proven.or(position.outcome()).unwrap_or(Outcome::Draw), moves }
}

/// Plays a fresh, even opening with both colours, writes the games, and returns `first`'s results.
pub(super) fn play_pair(
    [first, second]: [&Contestant; 2],
    rules: Rules,
    rng: &mut fastrand::Rng,
    out: &mut dyn Write,
) -> io::Result<Standing> {
    let opening = opening(second, rules, MATCH_IMBALANCE, rng);
    let mut standing = Standing::default();
    for (sides, mark) in [([first, second], Mark::X), ([second, first], Mark::O)] {
        let game = play(sides, rules, &opening, 0.0, rng);
        standing.add(game.outcome, mark);
        game.write(out)?;
    }
    Ok(standing)
}

/// Writes a line for each game.
///
/// # Errors
/// Writing fails.
pub fn self_play(side: &Contestant, games: Games, out: &mut dyn Write) -> io::Result<()> {
    let mut rng = fastrand::Rng::with_seed(games.seed);
    games.rules().take(games.count).try_for_each(|rules| {
        // Lopsided openings teach little, but some are needed to show what winning looks like.
        let imbalance = if rng.u32(..4) == 0 { 0.5 } else { IMBALANCE };
        let opening = opening(side, rules, imbalance, &mut rng);
        play([side; 2], rules, &opening, EXPLORATION_RATE, &mut rng).write(out)
    })
}
