//! What a caller asks the solver for, and what it gets.

use std::time::Duration;

use crate::game::Value;
use crate::rules::Cell;
use crate::search::Limits;

/// What to prove besides the position's value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[must_use]
pub struct Goal {
    pub(crate) all_moves: bool,
    pub(crate) distance: bool,
    pub(crate) line: bool,
}

impl Goal {
    /// Only the value, and a move that keeps it.
    pub const VALUE: Self = Self { all_moves: false, distance: false, line: false };

    /// Also the value of every move.
    pub const fn with_all_moves(self, all_moves: bool) -> Self {
        Self { all_moves, ..self }
    }

    /// Also the distance to the end; the best move is then the quickest win or slowest loss.
    pub const fn with_distance(self, distance: bool) -> Self {
        Self { distance, ..self }
    }

    /// Also a win's or a loss's line to the end. It is left empty if a limit comes first.
    pub const fn with_line(self, line: bool) -> Self {
        Self { line, ..self }
    }

    /// The part of `limits` that the distance and the other moves may use once `value` is proven.
    pub(crate) fn after_value(self, limits: Limits, value: Value) -> Limits {
        if self.line && value != Value::Draw { limits.before_line() } else { limits }
    }
}

/// What one move is worth to the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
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
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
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
    /// Best play to the end of a won or lost game, beginning with `best`, if that was asked for.
    pub line: Vec<Cell>,
    /// The positions visited.
    pub nodes: u64,
    /// The time taken.
    pub elapsed: Duration,
}
