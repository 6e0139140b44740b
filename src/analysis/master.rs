//! Master: perfect where the solver finishes in time, and the engine elsewhere.

use std::collections::HashMap;
use std::time::Instant;

use super::budget::{engine_for, is_solvable, solver_node_cost, solver_share};
use super::cache::EngineCache;
use crate::game::Value;
use crate::rules::{Cell, Mark, Outcome, Position};
use crate::search::engine::{RootOptions, ordered_moves};
use crate::search::solver::Prover;
use crate::search::{Control, Interrupted, Limits, Report};

/// The part of Master's time in which the solver must find the value.
const SOLVER_SHARE: f64 = 0.55;
/// More would not fill in a move's time, and a seed must give the same move under any limit above.
const MAX_MEMORY: usize = 64 << 20;
/// With so few free cells, the ways to go wrong are counted to the end of the game, as the chance
/// of beating a random opponent. Counting only the next reply wins 3% fewer games as O on 3×3.
const PLAYOUT_CELLS: usize = 9;

pub(super) fn choose(
    mut cache: Option<&mut EngineCache>,
    position: &Position,
    seed: u64,
    limits: Limits,
    control: &Control,
) -> Report {
    let (start, rules) = (Instant::now(), position.rules());
    let capped = |bytes: usize| limits.with_memory(bytes.min(MAX_MEMORY));
    // A kept table exists beside the solver's, so it may take only half of the memory.
    let kept_limit = limits.memory / 2;
    let kept_bytes = cache.as_mut().map_or(0, |cache| {
        cache.limit_to(kept_limit);
        cache.bytes()
    });
    // Without a clock the move must depend on the seed alone, not on earlier searches.
    let cache = cache.filter(|_| limits.time.is_some());
    let mut solver_nodes = 0;
    if is_solvable(position) {
        let limits = capped(limits.memory - if cache.is_some() { kept_bytes } else { 0 });
        let mut prover = Prover::new(position, solver_share(rules, limits, SOLVER_SHARE), control);
        if let Ok((value, best)) = prover.value(position) {
            prover.extend(solver_share(rules, limits, 1.0));
            let mut chooser = Chooser { prover, mover: position.turn(), value, best, plies: None };
            let moves = ordered_moves(position, &mut fastrand::Rng::with_seed(seed));
            // Out of time, the best move so far still keeps the value.
            let _ = chooser.refine(position, &moves);
            return Report {
                plies: chooser.plies,
                depth: position.free_count(),
                nodes: chooser.prover.nodes(),
                ..Report::new(chooser.best.or(moves.first().copied()), value)
            };
        }
        solver_nodes = prover.nodes();
    }
    let memory = if cache.is_some() { kept_limit } else { limits.memory };
    let limits = capped(memory).less(start.elapsed(), solver_nodes * solver_node_cost(rules));
    let options = RootOptions { seed, ..RootOptions::default() };
    let report = match cache {
        Some(cache) => cache.engine_for(limits).search_for(options, position, limits, control),
        None => engine_for(limits).search_for(options, position, limits, control),
    };
    Report { nodes: report.nodes + solver_nodes, ..report }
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
