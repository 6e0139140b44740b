//! The live game when its other seat is a friend's. The match here only mirrors the shared one.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tictactree::friend::{Correspondence, Offer, Peer, Presence, SharedGame, Side, Terms, Token};
use tictactree::game::Player;
use tictactree::{GameState, Mark, Variant};
use web_time::Instant;

use super::match_settings::{MatchSettings, Opening};
use super::setup::Setup;
use crate::app::session::state::Revision;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Remote {
    Live(Box<Peer>),
    Post(Box<Correspondence>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Friend {
    pub remote: Remote,
    /// New whenever the connection is to be made afresh.
    #[serde(skip)]
    line: Revision,
}

impl Friend {
    pub(super) fn new(remote: Remote) -> Self {
        let mut friend = Self { remote, line: Revision::default() };
        friend.reconnect();
        friend
    }

    pub(super) fn reconnect(&mut self) {
        self.line = Revision::next();
        if let Remote::Live(peer) = &mut self.remote {
            peer.reconnect(Instant::now());
        }
    }

    pub fn line(&self) -> Revision {
        self.line
    }

    pub fn peer(&self) -> Option<&Peer> {
        if let Remote::Live(peer) = &self.remote { Some(peer) } else { None }
    }

    pub fn post(&self) -> Option<&Correspondence> {
        if let Remote::Post(post) = &self.remote { Some(post) } else { None }
    }

    pub fn shared(&self) -> &SharedGame {
        match &self.remote {
            Remote::Live(peer) => peer.shared(),
            Remote::Post(post) => post.shared(),
        }
    }

    pub fn token(&self) -> Token {
        match &self.remote {
            Remote::Live(peer) => peer.route().token,
            Remote::Post(post) => post.token(),
        }
    }

    pub fn name(&self) -> Option<&str> {
        let name = match &self.remote {
            Remote::Live(peer) => peer.friends_name(),
            Remote::Post(post) => post.friends_name(),
        };
        Some(name.as_str()).filter(|name| !name.is_empty())
    }

    /// What the score is kept under: the name, or else the invitation.
    pub fn key(&self) -> String {
        self.name().map_or_else(|| format!("#{}", self.token().tag()), String::from)
    }

    pub fn has_begun(&self) -> bool {
        self.peer().is_none_or(Peer::has_met)
    }

    pub fn is_here(&self) -> bool {
        self.peer().is_some_and(|peer| *peer.presence() == Presence::Here)
    }

    pub fn wait_to_claim(&self) -> Option<Duration> {
        self.peer()?.wait_to_claim(Instant::now())
    }

    /// The friend's offers that we have not answered, the latest first.
    pub fn open_offers(&self) -> impl Iterator<Item = &Offer> {
        let (shared, own) = (self.shared(), self.shared().side());
        shared
            .offers_of(own.other())
            .filter(move |&offer| shared.offers_of(own).all(|it| it != offer))
    }

    pub fn own_offer(&self) -> Option<&Offer> {
        self.shared().offers_of(self.shared().side()).next()
    }

    /// Whether another game can be offered without a new invitation.
    pub fn can_be_asked_again(&self) -> bool {
        let is_lost = self.peer().is_some_and(|peer| *peer.presence() == Presence::Lost);
        self.shared().result().is_some()
            && (self.is_here() || (is_lost && self.own_offer().is_none()))
    }

    /// Whether leaving now would leave the friend waiting.
    pub fn is_owed(&self) -> bool {
        let is_over = self.shared().result().is_some();
        match &self.remote {
            Remote::Live(peer) => !is_over && *peer.presence() != Presence::Refused,
            Remote::Post(post) => is_over && post.has_news(),
        }
    }

    pub(super) fn is_refused(&self) -> bool {
        self.peer().is_some_and(|peer| *peer.presence() == Presence::Refused)
    }

    /// Advice on any position of that board could be advice in this game.
    pub(super) fn forbids_help_at(&self, state: &GameState) -> bool {
        let [ours, theirs] =
            [self.shared().terms().rules, state.rules()].map(|it| (it.width(), it.height()));
        self.has_begun() && self.shared().result().is_none() && ours == theirs
    }
}

/// How the name of a friend's game in the list ends, so that a link finds it.
pub fn entry_tag(token: Token, side: Side) -> String {
    format!("{}-{}", token.tag(), if side == Side::Host { "host" } else { "guest" })
}

impl Setup {
    /// The set-up of a game on these terms, for the person who is `side`.
    pub fn of(terms: &Terms, side: Side) -> Self {
        let host = terms.mark_of(side);
        let plain = if terms.stones.is_empty() { Opening::Free } else { Opening::Fair };
        let opening = terms.opening.map_or(plain, Opening::Rule);
        Self {
            rules: terms.rules,
            players: Mark::BOTH.map(|it| if it == host { Player::Human } else { Player::Friend }),
            host,
            starter: terms.starter,
            settings: MatchSettings { opening, clock: terms.clock, ..MatchSettings::default() },
            ..Self::default()
        }
    }

    /// The other way round, without any stones.
    pub(super) fn terms(self, side: Side) -> Terms {
        let setup = self.normalised();
        let MatchSettings { opening, clock, .. } = setup.settings_in_force();
        Terms {
            starter: setup.starter,
            host: if side == Side::Host { setup.host } else { setup.host.opponent() },
            opening: if let Opening::Rule(rule) = opening { Some(rule) } else { None },
            clock,
            ..Terms::new(setup.rules)
        }
    }
}
