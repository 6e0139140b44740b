//! One version of the engine, and games between two.

use std::io;
use std::path::Path;
use std::sync::Arc;

use crate::board::{Mark, Outcome, Position, Rules};
use crate::engine::network::weights::{Side, Variant, Weights};
use crate::engine::tunables::{ALL, SHIFTS};
use crate::engine::{Engine, RootOptions};
use crate::game::Standing;
use crate::search::{Control, Limits, Report, Value};

/// Games longer than this count as drawn.
pub(super) const MAX_MARKS: usize = 160;

/// Weights, constants, and what a move may take.
#[derive(Clone)]
pub struct Contestant {
    /// For each variant. Without them it has the bundled weights.
    sides: Option<Arc<[Box<Side>]>>,
    /// What it adds to each of the search's constants.
    pub(super) shifts: Vec<i32>,
    pub(super) limits: Limits,
}

impl Contestant {
    /// The engine as it is built.
    pub fn new(limits: Limits) -> Self {
        Self { sides: None, shifts: vec![0; ALL.len()], limits }
    }

    /// Takes `NAME=VALUE` for a constant or for `nodes` or `threads`, or else the path of a weights file.
    ///
    /// # Errors
    /// The constant is unknown, or the file cannot be read or is not a weights file.
    pub fn change(&mut self, change: &str) -> io::Result<()> {
        let wrong = |why: &str| io::Error::other(format!("{change}: {why}"));
        let Some((name, value)) = change.split_once('=') else {
            let file =
                std::fs::read(Path::new(change)).map_err(|error| wrong(&error.to_string()))?;
            let sides: Option<_> = Variant::ALL.iter().map(|&it| Side::read(&file, it)).collect();
            self.sides = Some(sides.ok_or_else(|| wrong("the weights do not fit this network"))?);
            return Ok(());
        };
        let value: i32 = value.parse().map_err(|_| wrong("the value is not a number"))?;
        match (name, ALL.iter().position(|&(known, ..)| known == name)) {
            (_, Some(index)) => self.shifts[index] = value - ALL[index].1,
            ("nodes", _) => self.limits = self.limits.with_nodes(value.max(1) as u64),
            ("threads", _) => self.limits = self.limits.with_threads(value.max(1) as usize),
            _ => return Err(wrong("there is no such constant")),
        }
        Ok(())
    }

    pub(super) fn weights(&self, rules: Rules) -> Option<Weights<'_>> {
        let Some(sides) = &self.sides else { return Weights::of(rules) };
        Some(Weights(Mark::BOTH.map(|mark| &*sides[Variant::of(rules.rule(), mark) as usize])))
    }

    pub(super) fn engine(&self) -> Engine {
        Engine::new(self.limits.nodes.map_or(8 << 20, |nodes| (32 * nodes as usize).max(1 << 18)))
    }

    pub(super) fn think(&self, engine: &mut Engine, position: &Position, seed: u64) -> Report {
        SHIFTS.with(|cells| cells.iter().zip(&self.shifts).for_each(|(cell, &it)| cell.set(it)));
        let options = RootOptions { seed, ..RootOptions::default() };
        let weights = self.weights(position.rules());
        engine.search_with(weights, options, position, self.limits, &Control::new())
    }
}

/// The result, if the search has proven it.
pub(super) fn proven_outcome(mover: Mark, report: &Report) -> Option<Outcome> {
    match report.value {
        Value::Win => Some(Outcome::Win(mover)),
        Value::Loss => Some(Outcome::Win(mover.opponent())),
        _ => None,
    }
}

fn play_out(sides: [&Contestant; 2], mut position: Position, seed: u64) -> Outcome {
    let mut engines = sides.map(Contestant::engine);
    while position.mark_count() < MAX_MARKS && position.outcome().is_none() {
        let mover = position.turn();
        let report = sides[mover.index()].think(&mut engines[mover.index()], &position, seed);
        match (proven_outcome(mover, &report), report.best) {
            (Some(outcome), _) => return outcome,
            (None, Some(best)) => position.put(best),
            (None, None) => break,
        }
    }
    position.outcome().unwrap_or(Outcome::Draw)
}

/// Plays one opening twice, with colours swapped, and returns the first side's results.
pub(super) fn play_pair(
    first: &Contestant,
    second: &Contestant,
    opening: &Position,
    seed: u64,
) -> Standing {
    let mut standing = Standing::default();
    for (sides, mark) in [([first, second], Mark::X), ([second, first], Mark::O)] {
        standing.add(play_out(sides, opening.clone(), seed), mark);
    }
    standing
}
