//! Scores for the side to move, in three bands: estimates, likely results and proven results.

use std::ops::{Add, Neg, Sub};

use crate::game::{Estimate, Value};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score(pub i32);

impl Score {
    pub const DRAW: Self = Self(0);
    pub const INFINITE: Self = Self(32_000);
    /// An estimate of this size means odds of e to 1.
    pub const SCALE: f32 = 200.0;
    const MAX_ESTIMATE: i32 = 6_000;
    /// A forced win in a search that left out the defender's moves far from any mark.
    const LIKELY: i32 = 20_000;
    /// A forced win against every defence.
    const PROVEN: i32 = 30_000;
    /// More than any number of plies.
    const BAND: i32 = 1_000;

    pub fn estimated(points: i32) -> Self {
        Self(points.clamp(-Self::MAX_ESTIMATE, Self::MAX_ESTIMATE))
    }

    /// A proven win whose last move is `ply` plies from the root.
    pub const fn win_at(ply: usize) -> Self {
        Self(Self::PROVEN - ply as i32)
    }

    pub const fn loss_at(ply: usize) -> Self {
        Self(ply as i32 - Self::PROVEN)
    }

    /// Whether this is a likely or proven win.
    pub const fn is_win(self) -> bool {
        self.0 > Self::LIKELY - Self::BAND
    }

    pub const fn is_loss(self) -> bool {
        self.0 < Self::BAND - Self::LIKELY
    }

    pub const fn is_decisive(self) -> bool {
        self.is_win() || self.is_loss()
    }

    pub const fn is_proven(self) -> bool {
        self.0.abs() > Self::PROVEN - Self::BAND
    }

    /// The score of a node that did not try every move: its loss is no longer proven.
    pub const fn with_moves_untried(self) -> Self {
        if self.is_loss() && self.is_proven() {
            Self(self.0 + Self::PROVEN - Self::LIKELY)
        } else {
            self
        }
    }

    /// The plies from the root to the end of a decisive line.
    pub const fn plies(self) -> usize {
        ((if self.is_proven() { Self::PROVEN } else { Self::LIKELY }) - self.0.abs()) as usize
    }

    /// Converts a decisive score's distance from the root to the distance from a node `plies`
    /// below it, as the table stores it. A negative `plies` converts back.
    pub const fn rebased(self, plies: i32) -> Self {
        if self.is_decisive() { Self(self.0 + self.0.signum() * plies) } else { self }
    }

    pub const fn value(self) -> Value {
        match (self.is_proven(), self.is_win()) {
            (false, _) => Value::Unknown,
            (true, true) => Value::Win,
            (true, false) => Value::Loss,
        }
    }

    pub fn estimate(self) -> Estimate {
        let share = 1.0 / (1.0 + (-self.0 as f32 / Self::SCALE).exp());
        if self.is_proven() {
            Estimate::of(self.value())
        } else {
            Estimate::new(share).short_of_proof()
        }
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add<i32> for Score {
    type Output = Self;

    fn add(self, points: i32) -> Self {
        Self(self.0 + points)
    }
}

impl Sub<i32> for Score {
    type Output = Self;

    fn sub(self, points: i32) -> Self {
        Self(self.0 - points)
    }
}
