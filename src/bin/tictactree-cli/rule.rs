//! The rules of play by name. A new one is a variant here, and an arm in each function.

use std::fmt;

use clap::ValueEnum;
use tictactree::Rules;

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    /// k or more in a row wins
    #[default]
    Freestyle,
    /// Only exactly k in a row wins
    Standard,
}

impl Rule {
    pub fn of(rules: Rules) -> Self {
        if rules.is_exact() { Self::Standard } else { Self::Freestyle }
    }

    /// The board to play on when none is given.
    pub fn usual_board(self) -> Rules {
        match self {
            Self::Freestyle | Self::Standard => Rules::CLASSIC,
        }
    }

    pub fn on(self, board: Rules) -> Rules {
        match self {
            Self::Freestyle => board.with_exact(false),
            Self::Standard => board.with_exact(true),
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.to_possible_value().expect("no rule is hidden").get_name())
    }
}
