//! Moves, taking them back, and looking at earlier ones.

use tictactree::game::Player;
use tictactree::rules::{Ending, GameResult};
use tictactree::{Cell, Move, Variant};

use super::Handler;
use crate::app::platform;
use crate::app::session::events::Rejected::Impossible;
use crate::app::session::events::{Changed, Handled, require};
use crate::app::session::live::requests::GameEvent;
use crate::app::session::live::state::Live;
use crate::app::session::mode::Mode;
use crate::app::session::state::{Revision, Session};

/// The federation allows no pass among the first three moves.
const MOVES_BEFORE_A_PASS: usize = 3;

impl Live {
    /// A friend has not agreed to tournament conditions.
    pub fn is_strict(&self) -> bool {
        self.setup.settings_in_force().is_strict && !self.setup.has_friend()
    }

    pub fn can_pass(&self) -> bool {
        self.is_strict()
            && self.awaits_person()
            && self.opening_step().is_none()
            && self.game.number_of(self.game.cursor()) >= MOVES_BEFORE_A_PASS
    }

    pub(super) fn seen_at(&self, ply: usize, revision: Revision) -> Session {
        let mut seen = self.session.clone();
        seen.game.seek(ply);
        (seen.mode, seen.revision) = (Mode::LookingBack, revision);
        seen
    }
}

impl Handler<'_, '_, '_> {
    pub(super) fn place(&mut self, cell: Cell) -> Handled {
        let game = &self.live.game;
        let is_playable = game.state().is_playable(cell)
            || (self.live.is_strict() && game.state().foul_at(cell).is_some());
        require(self.live.awaits_person() && is_playable, Impossible)?;
        let played = game.opening_step().map_or(Some(cell.into()), |step| step.move_at(cell));
        self.play(Player::Human, played.ok_or(Impossible)?)
    }

    pub(super) fn pass(&mut self) -> Handled {
        require(self.live.can_pass(), Impossible)?;
        let last = self.live.game.turn(self.live.game.cursor());
        let changed = self.play(Player::Human, Move::Pass)?;
        let is_second =
            last.is_some_and(|turn| turn.played == Move::Pass) && self.live.game.result().is_none();
        Ok(if is_second { self.end_with(GameResult::draw(Ending::Agreement)) } else { changed })
    }

    /// Plays a move in the live game, so the computer may reply.
    pub(super) fn play(&mut self, maker: Player, played: Move) -> Handled {
        if self.live.friend.is_some() {
            return self.play_with_friend(played);
        }
        let is_second_thought = !self.live.is_at_main_end();
        let was_over = self.live.game.result().is_some();
        let game = &mut self.live.game;
        let (from, mark) = (game.cursor(), game.state().turn());
        let known_moves = game.children(from).len();
        game.play_as(Some(maker), played).map_err(|_| Impossible)?;
        if game.children(from).len() > known_moves {
            self.live.note_change();
        }
        self.live.mode = Mode::Playing;
        self.announce(GameEvent::Moved(mark));
        if was_over {
            return Ok(Changed::Play);
        }
        if is_second_thought {
            self.note_help();
        }
        let next = self.live.game.seat_to_act();
        if let Some((seat, clock)) =
            self.timed_seat.take_if(|seat| *seat != next).zip(self.live.clock.as_mut())
        {
            clock.add_increment(seat);
        }
        let game = &mut self.live.game;
        game.details_mut().date.get_or_insert_with(|| platform::now().date().to_string());
        // Until it has a result, the game is the line that is being played. But a line that was only
        // studied to its end has not been won yet.
        let is_ahead = game.ply() < game.line().len();
        let ends_ahead = is_ahead && game.state_at(game.node_after(usize::MAX)).result().is_some();
        if !ends_ahead && game.leaves_main_line_at().is_some() {
            game.promote_line();
            self.live.note_change();
        }
        self.conclude_if_over();
        Ok(Changed::Play)
    }

    pub(super) fn deal(&mut self, stones: &[Cell]) -> Changed {
        let game = &mut self.live.game;
        let dealt =
            stones.iter().take_while(|&&cell| game.play_as(None, cell.into()).is_ok()).count();
        game.set_given_moves(dealt);
        self.live.mode = Mode::Playing;
        self.live.wait_for_friend();
        Changed::Play
    }

    pub(super) fn take_back(&mut self) -> Handled {
        self.move_cursor(self.live.undo_target().ok_or(Impossible)?);
        self.note_help();
        self.announce(GameEvent::TakenBack);
        Ok(Changed::Play)
    }

    pub(super) fn redo(&mut self) -> Handled {
        self.move_cursor(self.live.redo_target().ok_or(Impossible)?);
        self.announce(GameEvent::Moved(self.live.game.state().turn().opponent()));
        Ok(Changed::Play)
    }

    fn move_cursor(&mut self, ply: usize) {
        self.live.game.seek(ply);
        // Two computers would play the move again at once.
        self.live.mode = if self.live.has_person() { Mode::Playing } else { Mode::Paused };
    }

    /// The game goes on meanwhile, and its next move ends the look. So two computers are paused.
    pub(super) fn look_at(&mut self, ply: usize) -> Handled {
        let live = &mut *self.live;
        let ply = ply.min(live.game.line().len());
        if ply != live.on_board().game.ply() {
            live.lookback = (ply != live.game.ply()).then(|| live.seen_at(ply, Revision::next()));
        }
        if live.lookback.is_some() && !live.has_person() && live.mode == Mode::Playing {
            (live.mode, live.revision) = (Mode::Paused, Revision::next());
        }
        Ok(Changed::Details)
    }
}
