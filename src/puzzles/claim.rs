//! A puzzle from elsewhere is only a claim until it has been proven here.

use super::by_values;
use super::compose::{Candidate, Composer, Quality};
use super::model::{Puzzle, Task};
use super::questions::supports;
use super::request::Kind;
use crate::rules::Variant;
use crate::search::{Budget, Control, Limits};

/// More than any puzzle that is made here takes.
const NODES: u64 = 3_000_000;

impl Puzzle {
    /// This puzzle with the solutions that a new proof finds. `None` if its task is not proven
    /// within a few seconds.
    pub fn proven_again(self, control: &Control) -> Option<Self> {
        if Self::bundled().contains(&self) {
            return Some(self);
        }
        let (control, limits) = (&control.with_new_tally(), Limits::new().with_nodes(2 * NODES));
        let (task, solutions) = if supports(self.start.rules()) {
            let composer = Composer { budget: Budget::new(limits, control) };
            let (moves, state) = (self.task.moves(), self.start.clone());
            let kind = if self.task == (Task::Win { moves }) { Kind::Win } else { Kind::Defend };
            if kind == Kind::Win && composer.quickest_win(&state, moves, NODES).ok()? != Some(moves)
            {
                return None;
            }
            let candidate = Candidate { state, last_move: self.last_move };
            let puzzle = match composer.compose(&candidate, kind, moves, Quality::Plain).ok()? {
                Some((puzzle, _)) => puzzle,
                None if kind == Kind::Defend => composer.any_defence(&candidate, moves).ok()??,
                None => return None,
            };
            (puzzle.task, puzzle.solutions)
        } else {
            let values = by_values::values(&self.start, limits, control)?;
            let task = by_values::task(&values)?;
            (task, by_values::solutions(&values, task))
        };
        let is_as_claimed = match (task, self.task) {
            (Task::Defend { .. }, Task::Defend { .. }) => true,
            _ => task == self.task,
        };
        is_as_claimed.then_some(Self { task, solutions, ..self })
    }
}
