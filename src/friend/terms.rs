//! Who plays, and what they agree on before a game.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game::{Match, OpeningRule, Player, Seat, TimeControl};
use crate::rules::{Cell, Mark, Rules, Variant};

const MOST_STONES: usize = 12;

/// The one who invites, or the one who joins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Host,
    Guest,
}

impl Side {
    pub const fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

/// What a person is called: one short line, which may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Name(String);

impl Name {
    const LONGEST: usize = 60;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        // These turn the text around them backwards.
        let is_direction =
            |it: char| matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let text = text.replace(|it: char| it.is_control() || is_direction(it), " ");
        let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
        Self(words.chars().take(Self::LONGEST).collect::<String>().trim_end().into())
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Terms {
    pub rules: Rules,
    /// The mark that moves first.
    pub starter: Mark,
    /// The mark with which the host begins.
    pub host: Mark,
    pub opening: Option<OpeningRule>,
    /// The first moves, if those were dealt.
    pub stones: Vec<Cell>,
    pub clock: Option<TimeControl>,
}

impl Terms {
    /// The host has X and begins, without a clock.
    pub fn new(rules: Rules) -> Self {
        let (starter, host) = (Mark::X, Mark::X);
        Self { rules, starter, host, opening: None, stones: Vec::new(), clock: None }
    }

    pub fn mark_of(&self, side: Side) -> Mark {
        if side == Side::Host { self.host } else { self.host.opponent() }
    }

    pub fn seat_of(&self, side: Side) -> Seat {
        if self.mark_of(side) == self.starter { Seat::First } else { Seat::Second }
    }

    /// The same with the marks exchanged, so that the other one begins.
    pub fn reversed(&self) -> Self {
        Self { host: self.host.opponent(), ..self.clone() }
    }

    /// The match before its first move, as `side` sees it. `None` if no game can begin like this.
    pub(super) fn game(&self, side: Side) -> Option<Match> {
        let mut game = Match::begun_by(self.starter, self.rules);
        game.seat(self.seat_of(side.other()), Player::Friend);
        let is_possible = self.stones.len() <= MOST_STONES
            && self.opening.is_none_or(|it| self.stones.is_empty() && game.set_opening_rule(it))
            && self.stones.iter().all(|&cell| game.play_as(None, cell.into()).is_ok())
            && game.state().result().is_none()
            && self.clock.is_none_or(|clock| !clock.main.is_zero());
        game.set_given_moves(self.stones.len());
        if let Some(control) = self.clock {
            game.set_time_control(control);
        }
        is_possible.then_some(game)
    }
}

/// Names stand as text, since a link lasts and the order of an enum does not.
#[derive(Serialize, Deserialize)]
struct Written {
    board: String,
    rule: String,
    starter: Mark,
    host: Mark,
    opening: Option<String>,
    stones: Vec<Cell>,
    /// The main time and the increment, in milliseconds.
    clock: Option<[u32; 2]>,
}

impl From<Terms> for Written {
    fn from(Terms { rules, starter, host, opening, stones, clock }: Terms) -> Self {
        let milliseconds = |time: Duration| time.as_millis().try_into().unwrap_or(u32::MAX);
        Self {
            board: rules.to_string(),
            rule: rules.rule().to_string(),
            starter,
            host,
            opening: opening.map(|rule| rule.to_string()),
            stones,
            clock: clock.map(|it| [it.main, it.increment].map(milliseconds)),
        }
    }
}

impl TryFrom<Written> for Terms {
    type Error = Box<dyn std::error::Error>;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        let Written { board, rule, starter, host, opening, stones, clock } = written;
        let times = clock.map(|times| times.map(|it| Duration::from_millis(it.into())));
        let terms = Self {
            rules: Rules::parse(&board, rule.parse()?)?,
            starter,
            host,
            opening: opening.map(|name| name.parse()).transpose()?,
            stones,
            clock: times.map(|[main, increment]| TimeControl::new(main, increment)),
        };
        terms.game(Side::Host).ok_or("no game can begin on these terms")?;
        Ok(terms)
    }
}
