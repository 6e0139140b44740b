//! How a game ends, on the board or off it.

use tictactree::Mark;
use tictactree::game::{Origin, Seat};
use tictactree::rules::{Ending, GameResult};

use super::Handler;
use crate::app::session::events::Changed;
use crate::app::session::live::friend::entry_tag;
use crate::app::session::live::requests::GameEvent;
use crate::app::session::mode::Mode;

impl Handler<'_, '_, '_> {
    /// `loser` has resigned, or has run out of time.
    pub(super) fn forfeit(&mut self, loser: Seat, ending: Ending) -> Changed {
        let winner = if self.live.game.seat_of(Mark::X) == loser { Mark::O } else { Mark::X };
        self.end_with(GameResult::win(winner, ending))
    }

    /// The side to move has lost by its program's fault. A game that has its result only pauses.
    pub(super) fn disqualify(&mut self, ending: Ending, comment: &str) -> Changed {
        let game = &mut self.live.game;
        if game.result().is_some() {
            self.live.mode = Mode::Paused;
            return Changed::Play;
        }
        let notes = game.notes_mut(game.cursor());
        notes.set_comment(
            format!("{}\n{comment}", notes.comment().unwrap_or_default()).trim_start(),
        );
        self.forfeit(self.live.game.seat_to_act(), ending)
    }

    /// Ends the game at the cursor. Moves that were taken back become a variation.
    pub(super) fn end_with(&mut self, result: GameResult) -> Changed {
        self.live.game.declare_at_cursor(result);
        self.live.mode = Mode::Playing;
        self.conclude_if_over();
        Changed::Play
    }

    pub(super) fn conclude_if_over(&mut self) {
        let live = &mut *self.live;
        let Some(result) = live.game.result() else { return };
        let is_of_setup =
            live.game.origin() == Origin::Played && live.game.rules() == live.setup.rules;
        let players = Mark::BOTH.map(|mark| live.setup.players[live.at_start(mark).index()]);
        if is_of_setup && live.friend.is_none() && live.game.lineup() == Some(players) {
            let mut score = live.score(live.host());
            score.add(result.outcome, live.host());
            live.scores.set(live.setup.pairing(), score);
        }
        self.record_result();
        self.announce(GameEvent::Ended(result));
        self.rate();
    }

    pub(super) fn record_result(&mut self) {
        self.live.sign();
        self.list_as(self.live.game.clone());
        if let Some(friend) = self.live.friend() {
            let game = format!(
                "{}-{}",
                entry_tag(friend.token(), friend.shared().side()),
                self.live.round
            );
            let score = self.live.score_of(self.live.host());
            self.announce(GameEvent::Scored { friend: friend.key(), game, score });
        }
    }

    pub(super) fn rate(&mut self) {
        if let Some(rated) = self.live.rated_result() {
            self.announce(GameEvent::Rated(rated));
        }
    }
}
