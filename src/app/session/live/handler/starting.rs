//! How one game takes the place of another, and what becomes of that one.

use tictactree::game::{OpeningTask, Origin, Player};
use tictactree::rules::Choice;
use tictactree::{Match, Move, Variant};

use super::Handler;
use crate::app::services::notices::Notice;
use crate::app::services::settings::is_gomoku;
use crate::app::session::events::Rejected::{self, Impossible, NeedsConsent};
use crate::app::session::events::{Changed, Handled, require};
use crate::app::session::game_file::GameFile;
use crate::app::session::live::friend::Friend;
use crate::app::session::live::requests::{GameEvent, PlayRequest};
use crate::app::session::live::setup::Setup;
use crate::app::session::live::state::{Live, Seed, seat_by_marks};
use crate::app::session::mode::Mode;
use crate::app::session::state::Session;

impl Handler<'_, '_, '_> {
    /// Counts a rated game as lost until it is played to its end. Returns whether it was one.
    pub(super) fn concede_rating(&mut self) -> Result<bool, Rejected> {
        let is_at_stake = self.live.is_rating_at_stake();
        if is_at_stake {
            require(self.has_consent, NeedsConsent)?;
            self.live.is_conceded = true;
            self.list();
            self.rate();
        }
        Ok(is_at_stake)
    }

    /// An unfinished game goes to the list as it is, and an undo brings it back.
    pub(super) fn replace_with(&mut self, next: Live) -> Handled {
        require(
            self.has_consent || !self.live.friend().is_some_and(Friend::is_owed),
            NeedsConsent,
        )?;
        let is_conceded = self.concede_rating()?;
        let is_in_progress = self.live.is_in_progress();
        if !is_conceded && self.live.is_to_be_listed() {
            self.list();
        }
        let mut old = std::mem::replace(self.live, next);
        let live = &mut *self.live;
        for (name, earlier) in live.names.iter_mut().zip(&old.names) {
            if name.is_empty() {
                name.clone_from(earlier);
            }
        }
        (live.scores, live.shows_values) = (old.scores.clone(), old.shows_values);
        // A change of mind before the first move keeps the way back open.
        live.previous = old.previous.take().filter(|_| old.is_barely_begun());
        self.outbox.notices.write(Notice::Undone);
        if is_in_progress {
            old.lookback = None;
            live.previous = Some(Box::new(old));
            let news = if is_conceded { "rated-game-put-aside" } else { "game-put-aside" };
            self.outbox.notices.write(Notice::undoable(news, PlayRequest::BringBack));
        }

        // The game may have been studied while it was put aside.
        if self.live.game.ply() > 0 && self.studied.passes_through(self.live.game.state()) {
            self.note_help();
        }
        self.timed_seat = None;
        self.announce(GameEvent::Started);
        Ok(Changed::Play)
    }

    pub(super) fn next_seed(&self) -> Seed {
        Seed { value: self.live.seed.value.wrapping_add(1), ..self.live.seed }
    }

    pub(super) fn start(&mut self, setup: Setup) -> Handled {
        let offered = self.offer_game(setup);
        offered.unwrap_or_else(|| self.replace_with(Live::new(setup, self.next_seed())))
    }

    /// Starts alternate only after a game that was really played.
    pub(super) fn next_setup(&self) -> Setup {
        let (setup, game) = (self.live.setup, &self.live.game);
        match setup.alternates && game.origin() == Origin::Played && !self.live.is_barely_begun() {
            true => Setup { starter: game.start().turn().opponent(), ..setup },
            false => setup,
        }
    }

    /// A fair opening is played twice, the second time with colours exchanged.
    pub(super) fn start_next(&mut self) -> Handled {
        let Some(stones) = self.live.rematch_stones() else {
            return self.start(self.next_setup());
        };
        self.start(self.live.setup.with_sides_swapped())?;
        self.live.is_rematch = true;
        Ok(self.deal(&stones))
    }

    pub(super) fn swap_sides(&mut self) -> Handled {
        let task = self.live.opening_step().map(|step| step.task());
        if matches!(task, Some(OpeningTask::Choose(_))) && self.live.awaits_person() {
            return self.play(Player::Human, Move::Choose(Choice::Swap));
        }
        let setup = self.live.setup;
        let setup = if is_gomoku(setup.rules) { setup } else { self.next_setup() };
        self.start(setup.with_sides_swapped())
    }

    /// Only the line up to the cursor is taken. The next new game is on the same board.
    pub(super) fn play_from(&mut self, studied: &Match) -> Handled {
        require(studied.state().result().is_none(), Impossible)?;
        if self.live.forbids_help_at(studied.state()) {
            self.outbox.notices.write(Notice::News("help-is-off".into()));
            return Err(Impossible);
        }
        let moves: Vec<Move> = studied.turns_to(studied.cursor()).map(|it| it.played).collect();
        let mut game =
            Match::from_moves(studied.start().clone(), &moves).map_err(|_| Impossible)?;
        game.set_origin(Origin::SetUp);
        game.set_given_moves(moves.len());
        // A friend's game begins at the start.
        let at_home =
            self.live.setup.players.map(|it| if it == Player::Friend { Player::Human } else { it });
        let setup = Setup { rules: game.rules(), players: at_home, ..self.live.setup };
        let other = setup.players.into_iter().find(|&it| it != Player::Human);
        let mut players = [other.unwrap_or(Player::Human); 2];
        players[game.state().turn().index()] = Player::Human;
        seat_by_marks(&mut game, players);
        let mut session = Session::new(game, Mode::Playing);
        // Marks from the editor are nowhere else.
        session.has_unlisted_moves = moves.is_empty() && studied.state().marks().next().is_some();
        self.replace_with(Live::at(session, setup, self.next_seed()).with_full_clock())
    }

    /// Opening an earlier game must not disturb the live one, so that is asked for.
    pub(super) fn resume(&mut self, game: Match, entry: GameFile) -> Handled {
        require(self.has_consent || !self.live.is_in_progress(), NeedsConsent)?;
        self.go_on_with(Live::listed(game, entry, self.next_seed()))
    }

    pub(super) fn go_on_with(&mut self, listed: Live) -> Handled {
        let path = |live: &Live| live.list_entry().map(|entry| entry.path().to_owned());
        let own = path(&listed);
        self.replace_with(listed)?;
        self.live.previous.take_if(|previous| path(previous) == own);
        Ok(Changed::Play)
    }

    pub(super) fn bring_back(&mut self) -> Handled {
        let mut earlier = *self.live.previous.clone().ok_or(Impossible)?;
        earlier.wait_for_player();
        let is_swap = self.live.is_in_progress();
        self.replace_with(earlier)?;
        if !is_swap {
            self.live.previous = None;
        }
        Ok(Changed::Play)
    }
}
