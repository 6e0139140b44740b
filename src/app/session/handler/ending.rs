//! How a game ends, on the board or off it.

use tictactree::game::{Origin, Seat};
use tictactree::rules::{Ending, GameResult};
use tictactree::{Mark, Match};

use super::Dealer;
use crate::app::session::events::GameEvent;
use crate::app::session::mode::Mode;

impl Dealer<'_> {
    /// `loser` has resigned, or has run out of time.
    pub(super) fn forfeit(&mut self, loser: Seat, ending: Ending) {
        self.end_with(|game| {
            let winner = if game.seat_of(Mark::X) == loser { Mark::O } else { Mark::X };
            GameResult::win(winner, ending)
        });
    }

    /// The side to move has lost by its program's fault. A game that has its result only pauses.
    pub(super) fn disqualify(&mut self, ending: Ending, comment: &str) {
        if !self.table.is_open_own_game() {
            self.mode = Mode::Paused;
            return;
        }
        let game = &mut self.table.game;
        let notes = game.notes_mut(game.cursor());
        notes.set_comment(
            format!("{}\n{comment}", notes.comment().unwrap_or_default()).trim_start(),
        );
        self.forfeit(self.table.game.seat_to_act(), ending);
    }

    /// Ends the game in the position that is shown. Moves that were taken back become a variation.
    pub(super) fn end_with(&mut self, result: impl FnOnce(&Match) -> GameResult) {
        let game = &mut self.table.game;
        game.declare_at_cursor(result(game));
        self.mode = Mode::Playing;
        self.conclude_if_over();
    }

    pub(super) fn conclude_if_over(&mut self) {
        let table = &mut *self.table;
        let Some(result) = table.game.result() else { return };
        table.edits.clear();
        let players = Mark::BOTH.map(|mark| table.setup.players[table.at_start(mark).index()]);
        let is_of_setup =
            table.game.rules() == table.setup.rules && table.game.lineup() == Some(players);
        if table.game.origin() == Origin::Played && is_of_setup {
            table.score.add(result.outcome, table.at_start(Mark::X));
        }
        self.events.push(GameEvent::Ended(result));
        self.events.extend(self.table.rated_result().map(GameEvent::Rated));
        self.table.game.details_mut().names = self.table.signatures();
        self.list_game();
    }
}
