//! Who plays, and the changes of set-up that a game can take as it goes.

use tictactree::game::{Origin, Player};
use tictactree::{Computer, Mark};

use super::Handler;
use crate::app::session::events::Rejected::Impossible;
use crate::app::session::events::{Changed, Handled, require};
use crate::app::session::live::setup::Setup;
use crate::app::session::live::state::{Live, seat_by_marks};

impl Handler<'_, '_, '_> {
    /// Whether the game can be begun again under a new set-up, with nothing lost.
    fn is_unbegun(&self) -> bool {
        self.live.game.origin() == Origin::Played
            && self.live.is_barely_begun()
            && self.live.file.is_none()
    }

    pub(super) fn configure(&mut self, setup: Setup) -> Handled {
        let live = &*self.live;
        if live.setup.needs_new_game_for(setup) {
            return self.start(setup);
        }
        let holder = |mark: Mark| match live.game.origin() {
            Origin::Played => setup.players[live.at_start(mark).index()],
            // From a set-up the person may hold either mark.
            _ => setup.pairing().1[usize::from(mark != live.host())],
        };
        self.reseat(setup, Mark::BOTH.map(holder))
    }

    /// `holders` are to hold X and O from now on.
    pub(super) fn seat(&mut self, holders: [Player; 2], is_matched: bool) -> Handled {
        let live = &*self.live;
        let mut players = Mark::BOTH.map(|mark| holders[live.at_start(mark).index()]);
        // A game from a set-up leaves the person's own mark as it is.
        if live.game.origin() != Origin::Played && live.at_start(live.host()) != live.setup.host {
            players.reverse();
        }
        self.reseat(Setup { is_matched, ..live.setup }.seating(players), holders)
    }

    pub(super) fn seat_opponent(&mut self, computer: Computer, is_matched: bool) -> Handled {
        let stays = |mark| self.live.has_person() && mark == self.live.host();
        let seated = |mark| if stays(mark) { Player::Human } else { Player::Computer(computer) };
        self.seat(Mark::BOTH.map(seated), is_matched)
    }

    /// After a game with a friend, this lets that friend go.
    pub(super) fn seat_friend(&mut self) -> Handled {
        let setup = self.live.setup;
        require(
            !setup.has_friend()
                || self.live.game.result().is_some()
                || self.live.friend().is_some_and(|it| !it.is_owed()),
            Impossible,
        )?;
        let players =
            Mark::BOTH.map(|it| if it == setup.host { Player::Human } else { Player::Friend });
        let setup = Setup { is_matched: false, ..setup }.seating(players);
        self.replace_with(Live::new(setup, self.next_seed()))
    }

    fn reseat(&mut self, setup: Setup, holders: [Player; 2]) -> Handled {
        let live = &*self.live;
        // A friend's seat is neither taken nor given in the middle of a game.
        if setup.has_friend() || live.setup.has_friend() {
            return if setup.players == live.setup.players {
                Ok(Changed::Details)
            } else {
                self.start(setup)
            };
        }
        let is_change = live.players() != holders;
        // The new opponent makes its own first move, so that the whole game is its own.
        let has_first_move = is_change && live.has_person() && live.game.ply() > live.dealt_moves();
        if self.is_unbegun() && (has_first_move || *live.game.start() != setup.start()) {
            return self.start(setup);
        }
        if is_change {
            self.concede_rating()?;
        }
        seat_by_marks(&mut self.live.game, holders);
        self.live.setup = setup;
        Ok(if is_change { Changed::Play } else { Changed::Details })
    }
}
