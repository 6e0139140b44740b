//! Proves win, draw or loss. `docs/solver.md` gives the argument for each shortcut.

mod bits;
mod blocking;
mod duel;
mod lines;
mod numbering;
mod pairing;
mod prover;
mod pruning;
mod table;
#[cfg(test)]
mod tests;
mod verdict;
mod worker;

use std::time::{Duration, Instant};

pub(crate) use prover::Prover;
use verdict::Verdict;

use crate::board::{Cell, Position, Symmetry};
use crate::search::{Interrupted, Value};

/// What to prove besides the position's value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Goal {
    all_moves: bool,
    distance: bool,
}

impl Goal {
    /// Only the value, and a move that keeps it.
    pub const VALUE: Self = Self { all_moves: false, distance: false };

    /// Also the value of every move.
    pub const fn with_all_moves(self, all_moves: bool) -> Self {
        Self { all_moves, ..self }
    }

    /// Also the distance to the end; the best move is then the quickest win or slowest loss.
    pub const fn with_distance(self, distance: bool) -> Self {
        Self { distance, ..self }
    }
}

/// What one move is worth to the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveValue {
    /// The move.
    pub cell: Cell,
    /// `Unknown` if a limit came first.
    pub value: Value,
    /// The length of a won or lost game, this move included, if that was asked for and found.
    pub plies: Option<usize>,
}

/// What the solver proved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The value for the side to move; `Unknown` if a limit came first.
    pub value: Value,
    /// A move that keeps the value; `None` if the value is unknown or the game is over.
    pub best: Option<Cell>,
    /// The length of a won or lost game when the winner hurries and the loser delays.
    pub plies: Option<usize>,
    /// Every move, row by row from the top left, if that was asked for.
    pub moves: Vec<MoveValue>,
    /// The positions visited.
    pub nodes: u64,
    /// The time taken.
    pub elapsed: Duration,
}

impl Prover<'_> {
    pub(crate) fn solve(&mut self, position: &Position, goal: Goal) -> Solution {
        self.solve_knowing(None, position, goal)
    }

    /// As `solve`, where the value may have been proven already by other means.
    pub(crate) fn solve_knowing(
        &mut self,
        known: Option<Verdict>,
        position: &Position,
        goal: Goal,
    ) -> Solution {
        let start = Instant::now();
        let listed = goal.all_moves && position.outcome().is_none();
        let unknown = |cell| MoveValue { cell, value: Value::Unknown, plies: None };
        let moves = position.free_cells().filter(|_| listed).map(unknown).collect();
        let mut solution = Solution {
            value: Value::Unknown,
            best: None,
            plies: None,
            moves,
            nodes: 0,
            elapsed: Duration::ZERO,
        };
        // At a limit, the solution holds what has been proven so far.
        let _ = self.fill_in(&mut solution, known, position, goal);
        Solution { nodes: self.nodes(), elapsed: start.elapsed(), ..solution }
    }

    fn fill_in(
        &mut self,
        solution: &mut Solution,
        known: Option<Verdict>,
        position: &Position,
        goal: Goal,
    ) -> Result<(), Interrupted> {
        let (mover, any_move) = (position.turn(), || crate::textbook::most_promising(position));
        let winner = |value| match value {
            Value::Win => Some(mover),
            Value::Loss => Some(mover.opponent()),
            _ => None,
        };
        let (value, best) = known.map_or_else(|| self.value(position), Ok)?;
        solution.value = value;
        solution.best = best.or_else(any_move).filter(|_| position.outcome().is_none());
        if let Some(winner) = winner(value).filter(|_| goal.distance) {
            let (plies, best) = self.distance(position, winner)?;
            (solution.plies, solution.best) = (Some(plies), best.or(solution.best));
        }

        let symmetries: Vec<Symmetry> = Symmetry::preserving(position).collect();
        let original = |moves: &[MoveValue], index: usize| {
            let mirrors = |other: &&MoveValue| {
                symmetries.iter().any(|symmetry| symmetry.apply(other.cell) == moves[index].cell)
            };
            moves[..index].iter().find(mirrors).copied()
        };
        for index in 0..solution.moves.len() {
            let next = position.after(solution.moves[index].cell);
            solution.moves[index].value = match (original(&solution.moves, index), value) {
                (Some(original), _) => original.value,
                (_, Value::Loss) => Value::Loss,
                (_, Value::Draw) if self.wins(&next, mover.opponent(), None)? => Value::Loss,
                (_, Value::Draw) => Value::Draw,
                _ => self.value(&next)?.0.flipped(),
            };
        }
        for index in (0..solution.moves.len()).filter(|_| goal.distance) {
            let MoveValue { cell, value, .. } = solution.moves[index];
            solution.moves[index].plies = match (original(&solution.moves, index), winner(value)) {
                (Some(original), _) => original.plies,
                (_, Some(winner)) => Some(1 + self.distance(&position.after(cell), winner)?.0),
                _ => None,
            };
        }
        Ok(())
    }
}
