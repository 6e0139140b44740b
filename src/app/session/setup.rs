use tictactree::game::Player;
use tictactree::{Computer, Level, Mark, Rules};

use super::match_settings::MatchSettings;

/// The person's own choices for a new game. A file that they open does not change them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    /// Who has X and O at the start.
    pub players: [Player; 2],
    pub starter: Mark,
    /// Whether the other side starts the next game.
    pub alternates: bool,
    /// Whether the computer's strength follows the person's rating.
    pub is_matched: bool,
    /// Kept while other games are played, and in force only for gomoku.
    pub terms: MatchSettings,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            rules: Rules::CLASSIC,
            players: [Player::Human, Player::Computer(Computer::Level(Level::Easy))],
            starter: Mark::X,
            alternates: false,
            is_matched: false,
            terms: MatchSettings::default(),
        }
    }
}

/// Who moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstMove {
    Always(Mark),
    InTurn,
}

impl Setup {
    pub fn terms_in_force(self) -> MatchSettings {
        self.terms.under(self.rules)
    }

    pub fn first_move(self) -> FirstMove {
        if self.alternates { FirstMove::InTurn } else { FirstMove::Always(self.starter) }
    }
}
