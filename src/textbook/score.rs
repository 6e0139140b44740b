use std::fmt;

use crate::board::Mark;

/// A score from X's side: X maximises it and O minimises it.
///
/// A win is worth 1 or more, and a guess at the depth limit lies strictly between −1 and +1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(i32);

impl Score {
    /// The score of a drawn game.
    pub(super) const DRAW: Self = Self(0);
    pub(super) const MINUS_INFINITY: Self = Self(-i32::MAX);
    pub(super) const PLUS_INFINITY: Self = Self(i32::MAX);
    const POINT: i32 = 1000;

    pub(super) fn win(winner: Mark, points: usize) -> Self {
        let size = points as i32 * Self::POINT;
        Self(if winner == Mark::X { size } else { -size })
    }

    pub(super) fn heuristic(thousandths: i32) -> Self {
        Self(thousandths.clamp(1 - Self::POINT, Self::POINT - 1))
    }

    /// Worse for `mark` than any real score.
    pub(super) fn worst_for(mark: Mark) -> Self {
        if mark == Mark::X { Self::MINUS_INFINITY } else { Self::PLUS_INFINITY }
    }

    /// Whether `mark` strictly prefers this score to `other`.
    pub(super) fn is_better_for(self, mark: Mark, other: Self) -> bool {
        if mark == Mark::X { self > other } else { self < other }
    }

    /// The side that wins, if this is the score of a won game.
    pub fn winner(self) -> Option<Mark> {
        (self.0.abs() >= Self::POINT).then_some(if self.0 > 0 { Mark::X } else { Mark::O })
    }

    /// The score as a number, or `None` for ±∞.
    pub fn points(self) -> Option<f64> {
        (self.0.abs() < i32::MAX).then(|| f64::from(self.0) / f64::from(Self::POINT))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = ["−", "", "+"][(self.0.signum() + 1) as usize];
        match self.points() {
            Some(points) => f.pad(&format!("{sign}{}", points.abs())),
            None => f.pad(&format!("{sign}∞")),
        }
    }
}

/// How a score that a search returned relates to the node's minimax value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Bound {
    /// The value is the score.
    Exact,
    /// The value is at least the score.
    Lower,
    /// The value is at most the score.
    Upper,
}

impl Bound {
    /// `score` with the sign that it needs: `+1`, `≥ 0` or `≤ −1`.
    pub fn label(self, score: Score) -> String {
        match self {
            Self::Exact => score.to_string(),
            Self::Lower => format!("≥ {score}"),
            Self::Upper => format!("≤ {score}"),
        }
    }
}

/// The range of scores that can still change the choice at the root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// The score that X is already sure of.
    pub alpha: Score,
    /// The score that O is already sure of.
    pub beta: Score,
}

impl Window {
    /// From −∞ to +∞.
    pub const FULL: Self = Self { alpha: Score::MINUS_INFINITY, beta: Score::PLUS_INFINITY };

    /// Takes in that `mover` can get `score`: X raises alpha, O lowers beta.
    pub(super) fn narrow(&mut self, mover: Mark, score: Score) {
        match mover {
            Mark::X => self.alpha = self.alpha.max(score),
            Mark::O => self.beta = self.beta.min(score),
        }
    }
}
