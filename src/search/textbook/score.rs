use std::fmt;
use std::ops::Neg;

use super::odds::Odds;
use crate::rules::Mark;

/// A score from X's side: X maximises it and O minimises it.
///
/// A win is worth 1 or more, and a guess at the depth limit lies strictly between −1 and +1.
/// In an [`AbstractTree`](super::AbstractTree) it is any number, or ±∞.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct Score(i64);

impl Score {
    /// The score of a drawn game.
    pub(crate) const DRAW: Self = Self(0);
    pub(super) const MINUS_INFINITY: Self = Self(-i64::MAX);
    pub(super) const PLUS_INFINITY: Self = Self(i64::MAX);
    /// With so many small factors, the averages of usual odds are exact, and equal ones tie.
    const POINT: i64 = 1024 * 729 * 625 * 49 * 11;
    const THOUSANDTH: i64 = Self::POINT / 1000;
    const WHOLE_DIGITS: usize = 6;

    pub(crate) fn whole(points: i16) -> Self {
        Self(i64::from(points) * Self::POINT)
    }

    /// `None` unless it has up to six digits before its point.
    pub(crate) fn from_points(points: f64) -> Option<Self> {
        (points.abs() < 1e6).then(|| Self((points * Self::POINT as f64).round() as i64))
    }

    /// Reads `7`, `−0.25`, `+1,5`, `-inf` or `∞`: up to six digits, and up to three decimals.
    pub fn parse(text: &str) -> Option<Self> {
        let negative = text.strip_prefix(['-', '−', '–']);
        let digits = negative.or(text.strip_prefix('+')).unwrap_or(text);
        let signed = |size: Self| Some(if negative.is_some() { -size } else { size });
        if ["∞", "inf", "infinity", "oo", "беск"].contains(&digits.to_lowercase().as_str()) {
            return signed(Self::PLUS_INFINITY);
        }
        let (whole, decimals) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
        let decimals = decimals.trim_end_matches('0');
        let is_plain = whole.bytes().chain(decimals.bytes()).all(|it| it.is_ascii_digit())
            && digits.contains(|it: char| it.is_ascii_digit());
        // In a list, the 000 of 1,000 would otherwise pass for a second number.
        let is_padded = whole.len() > 1 && whole.starts_with('0');
        if !is_plain || is_padded || whole.len() > Self::WHOLE_DIGITS || decimals.len() > 3 {
            return None;
        }
        let thousandths: i64 = format!("{whole}{decimals:0<3}").parse().ok()?;
        signed(Self(thousandths * Self::THOUSANDTH))
    }

    pub(super) fn win(winner: Mark, points: usize) -> Self {
        let size = Self(points as i64 * Self::POINT);
        if winner == Mark::X { size } else { -size }
    }

    pub(super) fn heuristic(thousandths: i32) -> Self {
        Self(i64::from(thousandths.clamp(-999, 999)) * Self::THOUSANDTH)
    }

    /// Adds `odds` times `outcome`. An infinite sum stays as it is.
    pub(crate) fn plus_share(self, odds: Odds, outcome: Self) -> Self {
        match (self.points(), outcome.points()) {
            _ if odds.is_zero() => self,
            (None, _) => self,
            (_, None) => outcome,
            _ => Self(self.0 + odds.of(outcome.0)),
        }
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
        (self.0.abs() < i64::MAX).then(|| self.0 as f64 / Self::POINT as f64)
    }
}

/// The same score from the other side.
impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// To three decimals.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = ["−", "", "+"][(self.0.signum() + 1) as usize];
        let Some(size) = self.points().map(f64::abs) else { return f.pad(&format!("{sign}∞")) };
        let rounded = (1000.0 * size).round() / 1000.0;
        // An average must not be rounded to a draw or a win.
        let shown = if 0.0 < size && size < 1.0 { rounded.clamp(0.001, 0.999) } else { rounded };
        f.pad(&format!("{sign}{shown}"))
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

/// The same bound from the other side.
impl Neg for Bound {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Exact => Self::Exact,
            Self::Lower => Self::Upper,
            Self::Upper => Self::Lower,
        }
    }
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

/// The same range from the other side: from −β to −α.
impl Neg for Window {
    type Output = Self;

    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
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

    /// Takes the first move, and then any that is strictly better. A score that merely ties may
    /// be a bound on a worse move.
    #[inline]
    pub fn weigh(&mut self, mover: Mark, played: Move, score: Score) {
        if score.is_better_for(mover, self.score) || self.played.is_none() {
            *self = Self { score, played: Some(played) };
        }
    }
}
