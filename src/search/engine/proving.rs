//! Lends the threat prover a share of the engine's search, between its iterations.

use super::score::Score;
use super::table::TranspositionTable;
use super::threats::ThreatProver;
use crate::rules::{Cell, Mark, Position};
use crate::search::Budget;

/// The prover's nodes for each of the engine's: in an even position, and in one that is all but won.
const LEAST_SHARE: f32 = 0.02;
const MOST_SHARE: f32 = 0.6;
/// The share begins to grow where the attacker is expected to score this much.
const PROMISING: f32 = 0.75;
/// Fewer nodes do not pay for setting a prover up.
const LEAST_NODES: u64 = 100;

pub(super) struct Proving<'a> {
    position: &'a Position,
    table: &'a TranspositionTable,
    /// For each attacker.
    provers: [Option<Box<ThreatProver>>; 2],
}

impl<'a> Proving<'a> {
    /// The part of the memory that its provers take, beside the engine's table.
    pub const MEMORY_DIVISOR: usize = 8;

    pub fn new(position: &'a Position, table: &'a TranspositionTable) -> Self {
        Self { position, table, provers: [None, None] }
    }

    /// Tries to prove that `attacker` wins after the `first` move, or after any, which the engine has
    /// given `score` in `nodes`. A proof goes into the table. Returns the mover's win, if it is one.
    pub fn try_for(
        &mut self,
        attacker: Mark,
        first: Option<Cell>,
        score: Score,
        nodes: u64,
        budget: Budget,
    ) -> Option<(Cell, Score)> {
        let is_own = attacker == self.position.turn();
        let expected = (if is_own { score } else { -score }).estimate().share();
        let promise = ((expected - PROMISING) / (1.0 - PROMISING)).max(0.0);
        let nodes = (nodes as f32 * (LEAST_SHARE + MOST_SHARE * promise * promise)) as u64;
        if nodes < LEAST_NODES
            || first.is_some_and(|it| self.position.after(it).outcome().is_some())
        {
            return None;
        }
        let memory = budget.limits.memory / Self::MEMORY_DIVISOR / self.provers.len();
        let new = || Box::new(ThreatProver::new(self.position, attacker, memory));
        let prover = self.provers[attacker.index()].get_or_insert_with(new);
        let plies = prover.prove(first, budget.stage(nodes))?;
        prover.store(first, self.table);
        first.or_else(|| prover.winning_move()).filter(|_| is_own).zip(Some(Score::win_at(plies)))
    }
}
