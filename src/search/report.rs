use std::time::Duration;

use crate::game::{Estimate, Value};
use crate::rules::Cell;

/// A search's answer.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The move to play; `None` only when the game is over.
    pub best: Option<Cell>,
    /// What is proven about the position.
    pub value: Value,
    /// For a win or loss, a number of plies within which the game ends.
    pub plies: Option<usize>,
    /// How the search rates the position for the side to move.
    pub estimate: Estimate,
    /// The expected continuation, beginning with `best`.
    pub line: Vec<Cell>,
    /// How many plies ahead the search looked.
    pub depth: usize,
    /// The positions visited.
    pub nodes: u64,
    /// The time taken.
    pub elapsed: Duration,
}

impl Report {
    /// A report that says no more than the move and the value.
    pub(crate) fn new(best: Option<Cell>, value: Value) -> Self {
        Self {
            best,
            value,
            plies: None,
            estimate: Estimate::of(value),
            line: best.into_iter().collect(),
            depth: 0,
            nodes: 0,
            elapsed: Duration::ZERO,
        }
    }
}
