use std::fmt;

use crate::rules::Mark;

/// A score from X's side: X maximises it and O minimises it.
///
/// A win is worth 1 or more, and a guess at the depth limit lies strictly between −1 and +1.
/// In an [`AbstractTree`](super::AbstractTree) it is any number, with up to three decimals.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct Score(i32);

impl Score {
    /// The score of a drawn game.
    pub(super) const DRAW: Self = Self(0);
    pub(super) const MINUS_INFINITY: Self = Self(-i32::MAX);
    pub(super) const PLUS_INFINITY: Self = Self(i32::MAX);
    const POINT: i32 = 1000;
    const WHOLE_DIGITS: usize = 6;

    pub(crate) fn whole(points: i16) -> Self {
        Self(i32::from(points) * Self::POINT)
    }

    /// Reads `7`, `−0.25` or `+1,5`: up to six digits, and up to three decimals.
    pub fn parse(text: &str) -> Option<Self> {
        let negative = text.strip_prefix(['-', '−', '–']);
        let digits = negative.or(text.strip_prefix('+')).unwrap_or(text);
        let (whole, decimals) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
        let decimals = decimals.trim_end_matches('0');
        let is_plain = whole.bytes().chain(decimals.bytes()).all(|it| it.is_ascii_digit())
            && digits.contains(|it: char| it.is_ascii_digit());
        // In a list, the 000 of 1,000 would otherwise pass for a second number.
        let is_padded = whole.len() > 1 && whole.starts_with('0');
        if !is_plain || is_padded || whole.len() > Self::WHOLE_DIGITS || decimals.len() > 3 {
            return None;
        }
        let size: i32 = format!("{whole}{decimals:0<3}").parse().ok()?;
        Some(Self(if negative.is_some() { -size } else { size }))
    }

    pub(super) fn win(winner: Mark, points: usize) -> Self {
        let size = points as i32 * Self::POINT;
        Self(if winner == Mark::X { size } else { -size })
    }

    pub(super) fn heuristic(thousandths: i32) -> Self {
        Self(thousandths.clamp(1 - Self::POINT, Self::POINT - 1))
    }

    /// Worse for `mark` than any real score.
    pub(crate) fn worst_for(mark: Mark) -> Self {
        if mark == Mark::X { Self::MINUS_INFINITY } else { Self::PLUS_INFINITY }
    }

    /// Whether `mark` strictly prefers this score to `other`.
    pub(crate) fn is_better_for(self, mark: Mark, other: Self) -> bool {
        if mark == Mark::X { self > other } else { self < other }
    }

    /// The higher this is, the better the score is for `mark`.
    pub(crate) fn worth_to(self, mark: Mark) -> impl Ord + use<> {
        if mark == Mark::X { self.0 } else { -self.0 }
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Bound {
    /// The value is the score.
    Exact,
    /// The value is at least the score.
    Lower,
    /// The value is at most the score.
    Upper,
}

/// The range of scores that can still change the choice at the root.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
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
    pub(crate) fn narrow(&mut self, mover: Mark, score: Score) {
        match mover {
            Mark::X => self.alpha = self.alpha.max(score),
            Mark::O => self.beta = self.beta.min(score),
        }
    }
}

/// What a node returns: a score, and the move that gives it unless the node is a leaf.
#[derive(Clone, Copy)]
pub(super) struct Choice<Move> {
    pub score: Score,
    pub played: Option<Move>,
}

impl<Move> Choice<Move> {
    pub fn worst_for(mover: Mark) -> Self {
        Self { score: Score::worst_for(mover), played: None }
    }
}
