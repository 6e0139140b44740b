//! What players agree on before a game: the clock and, in gomoku, the opening and Master's time.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use tictactree::Rules;
use tictactree::game::{OpeningRule, TimeControl};
use tictactree::support::UnknownName;

use crate::app::services::settings::is_gomoku;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MatchSettings {
    pub opening: Opening,
    pub clock: Option<TimeControl>,
    /// How long Master thinks about a move; `None` for its usual second.
    pub thinking: Option<Duration>,
    /// Tournament conditions: a player may pass, and forbidden points are not marked.
    pub is_strict: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opening {
    #[default]
    Free,
    /// A few balanced stones are dealt, and played twice.
    Fair,
    Rule(OpeningRule),
}

impl Opening {
    /// Those that can begin a game of gomoku under `rules`.
    pub fn all(rules: Rules) -> impl Iterator<Item = Self> {
        let by_rule = OpeningRule::ALL.iter().filter(move |rule| rule.fits(rules));
        [Self::Free, Self::Fair].into_iter().chain(by_rule.copied().map(Self::Rule))
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Free => "free",
            Self::Fair => "fair",
            Self::Rule(rule) => rule.name(),
        })
    }
}

impl FromStr for Opening {
    type Err = UnknownName;

    fn from_str(word: &str) -> Result<Self, UnknownName> {
        let plain = [Self::Free, Self::Fair].into_iter().find(|it| it.to_string() == word);
        plain.map_or_else(|| word.parse().map(Self::Rule), Ok)
    }
}

impl MatchSettings {
    /// What is left of them under `rules`. Other games than gomoku have only the clock.
    pub fn under(self, rules: Rules) -> Self {
        let opening = Opening::all(rules).find(|&it| it == self.opening).unwrap_or_default();
        if is_gomoku(rules) {
            Self { opening, ..self }
        } else {
            Self { clock: self.clock, ..Self::default() }
        }
    }
}
