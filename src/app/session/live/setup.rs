//! The person's own choices for a game: its rules, who plays it and who begins.

use tictactree::game::Player;
use tictactree::{Computer, GameState, Level, Mark, Rules};

use super::match_settings::{MatchSettings, Opening};
use super::scores::Pairing;
use crate::app::services::settings::is_gomoku;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    /// Who has X and O at the start.
    pub players: [Player; 2],
    /// The mark with which the host starts. Against the computer the person is the host, and stays
    /// it when a guest joins, so names and scores follow people and not marks.
    pub host: Mark,
    pub starter: Mark,
    /// Whether the other side starts the next game.
    pub alternates: bool,
    /// Whether the computer's strength follows the person's rating.
    pub is_matched: bool,
    /// What does not fit the rules is kept for when it does again.
    pub settings: MatchSettings,
    /// The host's head start in marks or, below 0, the guest's. It is kept in the same way.
    pub handicap: i8,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            rules: Rules::CLASSIC,
            players: [Player::Human, Player::Computer(Computer::Level(Level::Easy))],
            host: Mark::X,
            starter: Mark::X,
            alternates: false,
            is_matched: false,
            settings: MatchSettings::default(),
            handicap: 0,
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
    pub fn settings_in_force(self) -> MatchSettings {
        self.settings.under(self.rules)
    }

    pub fn can_have_handicap(self) -> bool {
        self.is_between_people()
            && self.settings_in_force().opening == Opening::Free
            && self.rules.most_handicap() > 0
    }

    pub fn handicap_in_force(self) -> i8 {
        let most = if self.can_have_handicap() { self.rules.most_handicap() as i8 } else { 0 };
        self.handicap.clamp(-most, most)
    }

    /// The position before the first move.
    pub(super) fn start(self) -> GameState {
        let marks = self.handicap_in_force();
        let weaker = if marks > 0 { self.host } else { self.host.opponent() };
        let start = self.rules.with_handicap(weaker, marks.unsigned_abs().into(), self.starter);
        start.unwrap_or_else(|| GameState::begun_by(self.starter, self.rules))
    }

    pub fn first_move(self) -> FirstMove {
        if self.alternates { FirstMove::InTurn } else { FirstMove::Always(self.starter) }
    }

    pub fn with_first_move(self, first_move: FirstMove) -> Self {
        match first_move {
            FirstMove::Always(starter) => Self { starter, alternates: false, ..self },
            FirstMove::InTurn => Self { alternates: true, ..self },
        }
    }

    pub fn is_between_people(self) -> bool {
        self.players == [Player::Human; 2]
    }

    pub fn has_friend(self) -> bool {
        self.players.contains(&Player::Friend)
    }

    /// The person's mark, against the computer.
    pub fn lone_person(self) -> Option<Mark> {
        let is_person = |mark: &Mark| self.players[mark.index()] == Player::Human;
        Mark::BOTH.into_iter().find(is_person).filter(|_| !self.is_between_people())
    }

    /// The same with other players, and nothing else changed but who is the host.
    pub fn with_players(self, mut players: [Player; 2]) -> Self {
        // A friend plays only the person.
        if let Some(seat) = players.iter().rposition(|&it| it == Player::Friend) {
            players[1 - seat] = Player::Human;
        }
        let setup = Self { players, ..self };
        Self { host: setup.lone_person().unwrap_or(self.host), ..setup }
    }

    /// The same, and two people take turns to begin, while one begins against the computer.
    pub fn seating(self, players: [Player; 2]) -> Self {
        let setup = self.with_players(players);
        match (self.is_between_people(), setup.is_between_people()) {
            (false, true) => Self { alternates: true, is_matched: false, ..setup },
            (true, false) => setup.with_first_move(FirstMove::Always(setup.host)),
            _ => setup,
        }
    }

    /// Whoever was to begin still does, with the other mark. In gomoku Black still does.
    pub fn with_sides_swapped(self) -> Self {
        let [x, o] = self.players;
        let starter = if is_gomoku(self.rules) { Mark::X } else { self.starter.opponent() };
        Self { players: [o, x], host: self.host.opponent(), starter, ..self }
    }

    /// In gomoku Black begins, so whoever is to begin takes Black.
    pub(super) fn normalised(self) -> Self {
        let is_due = is_gomoku(self.rules) && self.starter == Mark::O;
        if is_due { self.with_sides_swapped() } else { self }
    }

    pub(super) fn pairing(self) -> Pairing {
        (self.rules, [self.host, self.host.opponent()].map(|mark| self.players[mark.index()]))
    }

    /// The players, Master's time and the turns to begin can change during a game, unless a
    /// friend has agreed to them.
    pub fn needs_new_game_for(self, next: Self) -> bool {
        let fixed = |it: Self| {
            let MatchSettings { opening, clock, .. } = it.settings_in_force();
            (it.rules, it.host, opening, clock, it.handicap_in_force())
        };
        let seats = |it: Self| it.has_friend().then_some((it.players, it.starter));
        fixed(self) != fixed(next) || seats(self) != seats(next)
    }
}
