use super::mcts::Tally;
use super::odds::Odds;
use super::options::Ties;
use super::score::{Bound, Score, Window};
use crate::support::language::Language;

/// How scores are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoreNotation {
    pub(super) language: Language,
    /// In a game, a plus says that X stands better. A course's trees have none.
    pub(super) has_plus: bool,
    /// Scores are given from O's side, as negamax does where O is to move.
    pub(super) is_negated: bool,
}

impl ScoreNotation {
    /// `+0.25`, `0,25` or `−∞`
    pub fn score(self, score: Score) -> String {
        let score = if self.is_negated { -score } else { score };
        let text = self.language.with_decimal_sign(&score.to_string());
        if self.has_plus || score.points().is_none() { text } else { text.replace('+', "") }
    }

    /// The same after the sign that its bound needs.
    pub fn bounded(self, (score, bound): (Score, Bound)) -> String {
        let sign = match if self.is_negated { -bound } else { bound } {
            Bound::Exact => "",
            // Nothing lies beyond it.
            _ if score
                == if bound == Bound::Upper {
                    Score::MINUS_INFINITY
                } else {
                    Score::PLUS_INFINITY
                } =>
            {
                ""
            }
            Bound::Lower => "≥ ",
            Bound::Upper => "≤ ",
        };
        format!("{sign}{}", self.score(score))
    }

    /// Alpha and beta.
    pub fn ends(self, Window { alpha, beta }: Window) -> [String; 2] {
        if self.is_negated { [beta, alpha] } else { [alpha, beta] }.map(|end| self.score(end))
    }

    /// `α=3  β=+∞`
    pub fn window(self, window: Window) -> String {
        let [alpha, beta] = self.ends(window);
        format!("α={alpha}  β={beta}")
    }

    /// `α=3 ≥ β=2`
    pub fn cutoff(self, window: Window, ties: Ties) -> String {
        let [alpha, beta] = self.ends(window);
        format!("α={alpha} {} β={beta}", ties.sign())
    }

    /// `1/3` or `0.25`
    pub fn odds(self, odds: Odds) -> String {
        self.language.with_decimal_sign(&odds.to_string())
    }

    /// Wins and visits, as in `2.5/4`.
    pub fn tally(self, Tally { wins, visits }: Tally) -> String {
        self.language.with_decimal_sign(&format!("{}/{visits}", (100.0 * wins).round() / 100.0))
    }

    /// `1.41`
    pub fn ucb(self, ucb: f64) -> String {
        self.language.with_decimal_sign(&format!("{ucb:.2}"))
    }
}
