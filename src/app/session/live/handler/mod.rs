//! The one system that changes the live game.

mod ending;
mod meeting;
mod moving;
mod seating;
mod starting;
mod with_friend;

use bevy::prelude::*;
use tictactree::game::{Origin, Player, Seat};
use tictactree::rules::{Ending, GameResult};
use tictactree::{Match, Move, Variant};

use super::friend::entry_tag;
use super::line::Line;
use super::requests::{FriendRequest, GameEvent, PlayRequest};
use super::setup::Setup;
use super::state::{Help, Live};
use crate::app::services::notices::Notice;
use crate::app::services::screen::Focus;
use crate::app::session::events::Rejected::{Impossible, Stale};
use crate::app::session::events::{Changed, Handled, Saved, Source, require};
use crate::app::session::mode::Mode;
use crate::app::session::outbox::Outbox;
use crate::app::session::state::Revision;
use crate::app::session::studied::{Studied, StudyRequest};

pub fn apply_requests(
    mut requests: MessageReader<PlayRequest>,
    mut saves: MessageReader<Saved>,
    mut live: ResMut<Live>,
    mut line: ResMut<Line>,
    studied: Res<Studied>,
    focus: Res<Focus>,
    mut outbox: Outbox,
    mut to_study: MessageWriter<StudyRequest>,
) {
    if requests.is_empty() && saves.is_empty() {
        return;
    }
    let is_timed = live.mode == Mode::Playing && live.is_on_the_clock();
    let mut handler = Handler {
        timed_seat: is_timed.then(|| live.game.seat_to_act()),
        is_on_board: *focus == Focus::Live,
        has_consent: false,
        live: &mut live,
        line: &mut line,
        studied: &studied,
        outbox: &mut outbox,
        for_study: None,
    };
    if let Some(seat) = handler.live.book_time() {
        handler.forfeit(seat, Ending::Time);
        handler.settle(Changed::Play);
        // A move that comes after the flag has fallen comes too late.
        requests.clear();
    }
    for Saved { game, file, change } in saves.read().cloned() {
        if game == handler.live.game_id() {
            handler.live.note_saved(file, change);
            handler.settle(Changed::Details);
        }
    }
    for request in requests.read() {
        handler.has_consent = false;
        match handler.apply(request.clone()) {
            Ok(changed) => handler.settle(changed),
            Err(cause) => handler.announce(GameEvent::Rejected(request.clone(), cause)),
        }
    }
    to_study.write_batch(handler.for_study);
    live.run_clock();
    outbox.redraw.now();
}

struct Handler<'a, 'w, 's> {
    live: &'a mut Live,
    line: &'a mut Line,
    studied: &'a Studied,
    outbox: &'a mut Outbox<'w, 's>,
    /// Whose clock ran until now. Only that seat earns an increment.
    timed_seat: Option<Seat>,
    is_on_board: bool,
    /// The person has agreed to what the request at hand costs.
    has_consent: bool,
    for_study: Option<StudyRequest>,
}

impl Handler<'_, '_, '_> {
    fn apply(&mut self, request: PlayRequest) -> Handled {
        use PlayRequest::*;
        let live = &mut *self.live;
        let has_friend = live.friend.is_some();
        match request {
            Computed(_, then) | Forfeit(.., then) | AgreeDraw(then) if then != live.revision => {
                Err(Stale)
            }
            Deal(_, game) if game != live.game_id() || live.mode != Mode::Dealing => Err(Stale),
            Resign | AgreeDraw(_) if !live.can_be_given_up() => Err(Impossible),

            Friend(request) => self.apply_for_friend(request),
            Undo if has_friend => self.apply_for_friend(FriendRequest::TakeBack),
            Resign if has_friend => self.apply_for_friend(FriendRequest::Resign),
            NewGame if has_friend => self.rematch(),
            Computed(..) | Forfeit(..) | AgreeDraw(_) | Pause | PlayOn | TogglePause
                if live.setup.has_friend() =>
            {
                Err(Impossible)
            }

            Place(_) if live.lookback.is_some() => self.look_at(self.live.game.ply()),
            Place(cell) => self.place(cell),
            Choose(choice) => {
                require(live.awaits_person() && live.opening_step().is_some(), Impossible)?;
                self.play(Player::Human, Move::Choose(choice))
            }
            Announce(count) => {
                require(live.awaits_person() && live.opening_step().is_some(), Impossible)?;
                self.play(Player::Human, Move::Announce(count))
            }
            Pass => self.pass(),
            Deal(stones, _) => Ok(self.deal(&stones)),
            Computed(played, _) => self.play(self.live.mover().ok_or(Impossible)?, played),
            Forfeit(ending, comment, _) => Ok(self.disqualify(ending, &comment)),
            Resign => {
                let loser = live.game.seat_of(live.lone_person().unwrap_or(live.acting_mark()));
                Ok(self.forfeit(loser, Ending::Resignation))
            }
            AgreeDraw(_) => Ok(self.end_with(GameResult::draw(Ending::Agreement))),
            Tick => Ok(Changed::Details),
            List => {
                require(live.is_to_be_listed(), Impossible)?;
                self.list();
                Ok(Changed::Details)
            }
            Undo if live.can_bring_back() => self.bring_back(),
            Undo => self.take_back(),
            Redo => self.redo(),
            Seek(ply) => self.look_at(ply),
            Step(plies) => {
                self.look_at(self.live.on_board().game.ply().saturating_add_signed(plies))
            }
            TogglePause if live.mode == Mode::Playing => self.switch_to(Mode::Paused),
            TogglePause | PlayOn => self.switch_to(Mode::Playing),
            Pause => self.switch_to(Mode::Paused),

            NewGame => self.start_next(),
            Start(setup) => self.start(setup),
            SetRules(rules) => self.start(Setup { rules, ..self.next_setup() }),
            SwapSides => self.swap_sides(),
            Configure(setup) => self.configure(setup),
            PlayFrom(game) => self.play_from(&game),
            Resume(game, entry) => self.resume(*game, entry),
            BringBack => self.bring_back(),
            Confirmed(request) => {
                self.has_consent = true;
                self.apply(*request)
            }

            SetPlayer(mark, player) => {
                let mut players = live.players();
                players[mark.index()] = player;
                self.seat(players, false)
            }
            SetOpponent(computer) => self.seat_opponent(computer, false),
            MatchOpponent(computer) => self.seat_opponent(computer, true),
            SeatTwoPeople => self.seat([Player::Human; 2], false),
            SeatFriend => self.seat_friend(),
            SetNames(names) => {
                live.names = names;
                Ok(Changed::Details)
            }
            SetScore(score) => {
                live.scores.set(live.setup.pairing(), score);
                Ok(Changed::Details)
            }

            NoteHelp => {
                // On its own board the status says so.
                if live.is_rated_so_far() && (live.is_held || !self.is_on_board) {
                    self.outbox.notices.write(Notice::News("no-longer-rated".into()));
                }
                Ok(self.note_help())
            }
            ToggleValues => {
                live.shows_values ^= true;
                Ok(Changed::Details)
            }
            Study => self.hand_to_study(),
        }
    }

    /// Brings up to date what follows from the match.
    fn settle(&mut self, changed: Changed) {
        let live = &mut *self.live;
        if live.game.result().is_none() {
            live.sign();
        }
        if changed == Changed::Play {
            live.revision = Revision::next();
            live.lookback = None;
        }
        if let Some(earlier) = live.lookback.take() {
            live.lookback = Some(live.seen_at(earlier.game.ply(), earlier.revision));
        }
    }

    fn announce(&mut self, event: GameEvent) {
        self.outbox.commands.trigger(event);
    }

    /// Once the game is over, nothing that is done with it is help.
    fn note_help(&mut self) -> Changed {
        if self.live.game.result().is_none() {
            self.live.help = Help::Given;
        }
        Changed::Details
    }

    fn switch_to(&mut self, mode: Mode) -> Handled {
        require(self.live.mover().is_some() && self.live.mode != Mode::Dealing, Impossible)?;
        let is_change = std::mem::replace(&mut self.live.mode, mode) != mode;
        Ok(if is_change { Changed::Play } else { Changed::Details })
    }

    fn list(&mut self) {
        let game = self.live.for_list();
        self.list_as(game);
    }

    fn list_as(&mut self, game: Match) {
        if let Some(tag) = self.live.friend().map(|it| entry_tag(it.token(), it.shared().side())) {
            self.outbox.tag(self.live, &tag);
        }
        self.outbox.list(self.live, game);
    }

    /// A finished game's entry in the list goes along, so that only Study writes it from now on.
    fn hand_to_study(&mut self) -> Handled {
        let game = self.live.on_board().game.clone();
        // An empty board is no reason to close what is being studied.
        require(
            !game.line().is_empty() || game.origin() != Origin::Played || self.studied.is_blank(),
            Impossible,
        )?;
        let is_over = game.result().is_some();
        if is_over && self.live.has_unlisted_moves && self.live.list_entry.is_some() {
            self.list();
        }
        if game.state().marks().next().is_some() || self.live.is_in_progress() {
            self.is_on_board = false;
            self.apply(PlayRequest::NoteHelp)?;
        }
        let entry = self.live.list_entry.take_if(|_| is_over);
        self.for_study = Some(StudyRequest::load(game, entry.map_or(Source::Copy, Source::List)));
        Ok(Changed::Details)
    }
}
