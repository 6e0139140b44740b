use super::options::Ties;
use super::score::{Bound, Score, Window};
use crate::support::language::Language;

/// How scores are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoreNotation {
    pub(super) language: Language,
    /// In a game, a plus says that X stands better. A course's trees have none.
    pub(super) has_plus: bool,
}

impl ScoreNotation {
    /// `+0.25`, `0,25` or `−∞`
    pub fn score(self, score: Score) -> String {
        let text = self.language.with_decimal_sign(&score.to_string());
        if self.has_plus || score.points().is_none() { text } else { text.replace('+', "") }
    }

    /// The same after the sign that its bound needs.
    pub fn bounded(self, (score, bound): (Score, Bound)) -> String {
        let sign = match bound {
            Bound::Exact => "",
            Bound::Lower => "≥ ",
            Bound::Upper => "≤ ",
        };
        format!("{sign}{}", self.score(score))
    }

    /// `α=3  β=+∞`
    pub fn window(self, window: Window) -> String {
        format!("α={}  β={}", self.score(window.alpha), self.score(window.beta))
    }

    /// `α=3 ≥ β=2`
    pub fn cutoff(self, window: Window, ties: Ties) -> String {
        format!("α={} {} β={}", self.score(window.alpha), ties.sign(), self.score(window.beta))
    }
}
