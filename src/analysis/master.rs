//! Master: perfect where a proof finishes in time, and the deepest search elsewhere.

use std::collections::HashMap;
use std::time::Duration;

use super::kept_engine::{KeptEngine, fresh_engine};
use super::schedule::{Searches, for_each_table, for_solver};
use crate::game::Value;
use crate::rules::{Cell, GameState, Mark, Outcome, Position, with_game};
use crate::search::engine::{Engine, RootOptions, ordered_moves};
use crate::search::solver::Prover;
use crate::search::{Budget, Interrupted, Limits, Report, negamax};

/// How long Master thinks, unless it is given other limits.
const MASTER_TIME: Duration = Duration::from_millis(900);
/// More would not fill in a move's nodes, and a seed must give the same move under any limit above.
const MAX_UNTIMED_MEMORY: usize = 128 << 20;
/// With so few free cells, the ways to go wrong are counted to the end of the game, as the chance
/// of beating a random opponent. Counting only the next reply wins 3% fewer games as O on 3×3.
const PLAYOUT_CELLS: usize = 9;

/// The move in an unfinished game.
pub(super) fn choose(
    state: &GameState,
    kept: &mut KeptEngine,
    options: RootOptions,
    budget: Budget,
    on_iteration: &mut dyn FnMut(Report),
) -> Report {
    let limits = budget.limits.or_time(MASTER_TIME);
    let position = with_game!(&state.0, position => position, game => {
        let table = &mut negamax::Table::new(limits);
        return negamax::master_move(game, table, options.seed, limits, budget.control);
    });
    if limits.time.is_none() {
        // Without a clock the move must depend on the seed alone, not on earlier searches.
        *kept = KeptEngine::default();
        let limits = limits.with_memory(limits.memory.min(MAX_UNTIMED_MEMORY));
        let engine = &mut fresh_engine(for_each_table(position, limits));
        return search(position, engine, options, budget.with_limits(limits), on_iteration);
    }
    kept.lend(for_each_table(position, limits), budget, |engine| {
        search(position, engine, options, budget.with_limits(limits), on_iteration)
    })
}

fn search(
    position: &Position,
    engine: &mut Engine,
    options: RootOptions,
    budget: Budget,
    on_iteration: &mut dyn FnMut(Report),
) -> Report {
    let mut searches = Searches::new(position, engine, budget);
    let (value, best) = match searches.solver_first(position, budget, |it| it.value(position).ok())
    {
        Ok(proven) => proven,
        Err(rest) => {
            let observer =
                &mut |reports: Vec<Report>| reports.into_iter().for_each(&mut *on_iteration);
            return searches.engine.lines(position, options, rest, observer).remove(0);
        }
    };
    let mut prover = searches.prover;
    let whole = for_solver(position, budget.limits);
    let limits = Limits { time: whole.before_line().time, ..whole };
    prover.allow(budget.with_limits(limits).left());
    let mut chooser = Chooser { prover, mover: position.turn(), value, best, plies: None };
    let moves = ordered_moves(position, &mut fastrand::Rng::with_seed(options.seed));
    // Out of time, the best move so far still keeps the value.
    let _ = chooser.refine(position, &moves);
    Report {
        plies: chooser.plies,
        depth: position.free_count(),
        ..Report::new(chooser.best.or(moves.first().copied()), value)
    }
}

/// Chooses among the moves that keep a proven value.
struct Chooser<'a> {
    prover: Prover<'a>,
    mover: Mark,
    value: Value,
    best: Option<Cell>,
    plies: Option<usize>,
}

impl Chooser<'_> {
    /// The quickest win or the slowest loss, and of those the move with most wrong replies.
    fn refine(&mut self, position: &Position, moves: &[Cell]) -> Result<(), Interrupted> {
        if self.value != Value::Draw {
            let winner = if self.value == Value::Win { self.mover } else { self.mover.opponent() };
            let (plies, best) = self.prover.distance(position, winner)?;
            (self.plies, self.best) = (Some(plies), best.or(self.best));
        }
        let mut most = None;
        let mut chances = HashMap::new();
        for &cell in moves {
            let next = position.after(cell);
            if !self.is_optimal(&next)? {
                continue;
            }
            if self.value == Value::Win {
                self.best = Some(cell);
                break;
            }
            let playout = self.value == Value::Draw && position.free_count() <= PLAYOUT_CELLS;
            let chance = if playout { self.chance(&next, &mut chances)? } else { 0.0 };
            // The margin keeps rounding from breaking ties between mirror images.
            let merit = Some(((chance * 1e6).round() as u32, self.wrong_replies(&next)?));
            if merit > most {
                (most, self.best) = (merit, Some(cell));
            }
        }
        Ok(())
    }

    fn is_optimal(&mut self, next: &Position) -> Result<bool, Interrupted> {
        let other = self.mover.opponent();
        match (self.value, self.plies) {
            (Value::Win, plies) => self.prover.wins(next, self.mover, plies.map(|plies| plies / 2)),
            (_, plies) => Ok(!self.prover.wins(next, other, plies.map(|plies| plies / 2 - 1))?),
        }
    }

    /// How many replies give away the draw, or the win.
    fn wrong_replies(&mut self, next: &Position) -> Result<usize, Interrupted> {
        let mut count = 0;
        for reply in next.allowed_cells().filter(|_| next.outcome().is_none()) {
            let after = next.after(reply);
            count += usize::from(match self.value {
                Value::Draw => self.prover.wins(&after, self.mover, None)?,
                _ => !self.prover.wins(&after, self.mover.opponent(), None)?,
            });
        }
        Ok(count)
    }

    /// The chance of beating a random opponent from `position` without ever risking a loss.
    fn chance(
        &mut self,
        position: &Position,
        known: &mut HashMap<u64, f64>,
    ) -> Result<f64, Interrupted> {
        if let Some(outcome) = position.outcome() {
            return Ok(f64::from(outcome == Outcome::Win(self.mover)));
        }
        if let Some(&chance) = known.get(&position.digest()) {
            return Ok(chance);
        }
        let mut chance = 0.0;
        for cell in position.allowed_cells() {
            let next = position.after(cell);
            if position.turn() != self.mover {
                chance += self.chance(&next, known)? / position.allowed_cells().count() as f64;
            } else if chance < 1.0 && !self.prover.wins(&next, self.mover.opponent(), None)? {
                chance = self.chance(&next, known)?.max(chance);
            }
        }
        known.insert(position.digest(), chance);
        Ok(chance)
    }
}
