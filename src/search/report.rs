use std::fmt;
use std::time::Duration;

use crate::board::{Cell, Mark, Outcome, Position};

/// What a position is proven to be worth to the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Value {
    /// It wins against every defence.
    Win,
    /// Neither side can force a win.
    Draw,
    /// It loses to best play, whatever it does.
    Loss,
    /// Nothing is proven.
    Unknown,
}

impl Value {
    /// The same position as the other side sees it.
    #[must_use]
    pub const fn flipped(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Loss => Self::Win,
            other => other,
        }
    }

    /// The value of a finished game to `mark`.
    pub(crate) fn for_mark(mark: Mark, outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win(winner) if winner == mark => Self::Win,
            Outcome::Win(_) => Self::Loss,
            Outcome::Draw => Self::Draw,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Loss => "loss",
            Self::Unknown => "unknown",
        })
    }
}

/// The share of a point that a side can expect: 0 for a loss, ½ for a draw, 1 for a win.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, serde::Serialize)]
pub struct Estimate(f32);

impl Estimate {
    /// Neither side is ahead.
    pub(crate) const EVEN: Self = Self(0.5);

    pub(crate) const fn new(share: f32) -> Self {
        Self(share)
    }

    /// What a proven value is worth.
    pub(crate) const fn of(value: Value) -> Self {
        match value {
            Value::Win => Self(1.0),
            Value::Loss => Self(0.0),
            Value::Draw | Value::Unknown => Self::EVEN,
        }
    }

    /// The nearest estimate that does not claim certainty, which is kept for proofs.
    pub(crate) const fn short_of_proof(self) -> Self {
        Self(self.0.clamp(0.01, 0.99))
    }

    /// The share, from 0 to 1.
    pub const fn share(self) -> f32 {
        self.0
    }

    /// The other side's share.
    #[must_use]
    pub const fn flipped(self) -> Self {
        Self(1.0 - self.0)
    }
}

/// A search's answer.
#[derive(Clone, Debug, PartialEq)]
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

    /// The report on a finished game, if `position` is one.
    pub(crate) fn if_finished(position: &Position) -> Option<Self> {
        position.outcome().map(|outcome| Self::new(None, Value::for_mark(position.turn(), outcome)))
    }
}
