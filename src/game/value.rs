//! What a position is worth: proven, or estimated.

use std::fmt;

use crate::rules::{Mark, Outcome};

/// What a position is proven to be worth to the side to move.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Value {
    /// It wins against every defence.
    Win,
    /// Neither side can force a win.
    Draw,
    /// It loses to best play, whatever it does.
    Loss,
    /// Nothing is proven.
    #[default]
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
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, serde::Serialize, serde::Deserialize)]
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
