//! The live game, and what follows from it.

use bevy::prelude::*;
use tictactree::game::{Clock, NodeId, Origin, Player, Seat, Standing, Turn};
use tictactree::{GameState, Mark, Match, Variant};
use web_time::Instant;

use super::friend::{Friend, Remote};
use super::match_settings::Opening;
use super::scores::Scores;
use super::setup::Setup;
use crate::app::session::mode::Mode;
use crate::app::session::state::{Session, is_machine};
use crate::app::theme::names;

#[derive(Clone, Copy, Debug)]
pub struct Seed {
    pub value: u64,
    /// It came from `--seed`, so Master must not depend on the clock.
    pub is_given: bool,
}

impl Seed {
    pub fn given_or_random(given: Option<u64>) -> Self {
        Self { value: given.unwrap_or_else(|| fastrand::u64(..)), is_given: given.is_some() }
    }
}

/// Whether the person has had hints, an undo or analysis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Help {
    None,
    Given,
    /// The game was stored by a release that did not note it.
    Unknown,
}

/// Whose time is running, and since when it has not been booked.
#[derive(Clone, Copy, Debug)]
pub(super) struct Running {
    pub seat: Seat,
    pub since: Instant,
}

/// Only its request handler changes this, and the system that holds it while it is out of sight.
#[derive(Resource, Clone, Deref, DerefMut)]
pub struct Live {
    #[deref]
    pub(in crate::app::session) session: Session,
    pub(super) setup: Setup,
    /// What the host and the guest are called. A name may be empty.
    pub(super) names: [String; 2],
    pub(super) scores: Scores,
    pub(in crate::app::session) seed: Seed,
    pub(super) help: Help,
    pub(in crate::app::session) clock: Option<Clock>,
    pub(super) running: Option<Running>,
    /// It was left while it was rated, which counts as a loss until it ends rated.
    pub(super) is_conceded: bool,
    /// Whether a fair opening is being played for the second time.
    pub(super) is_rematch: bool,
    /// The game is out of sight, so the computer and the clock wait.
    pub(super) is_held: bool,
    pub(super) shows_values: bool,
    /// The same game at another move, while the person looks at that.
    pub(super) lookback: Option<Session>,
    /// From the invitation on.
    pub(super) friend: Option<Friend>,
    /// Which of the games with that friend this is.
    pub(super) round: u32,
    /// The unfinished game that this one replaced.
    pub(super) previous: Option<Box<Live>>,
}

/// Gives each seat to whoever is to hold its mark at the cursor.
pub(super) fn seat_by_marks(game: &mut Match, players: [Player; 2]) {
    for mark in Mark::BOTH {
        game.seat(game.seat_of(mark), players[mark.index()]);
    }
}

impl Live {
    pub fn new(setup: Setup, seed: Seed) -> Self {
        let setup = setup.normalised();
        let mut game = Match::starting_at(setup.start());
        game.set_origin(Origin::Played);
        seat_by_marks(&mut game, setup.players);
        let opening = setup.settings_in_force().opening;
        if let Opening::Rule(rule) = opening {
            game.set_opening_rule(rule);
        }
        let mode = if opening == Opening::Fair { Mode::Dealing } else { Mode::Playing };
        let mut live = Self::at(Session::new(game, mode), setup, seed).with_full_clock();
        live.wait_for_friend();
        live
    }

    /// The game that `friend` holds. That has the clock too.
    pub(super) fn with(friend: Friend, seed: Seed) -> Self {
        let shared = friend.shared();
        let setup = Setup::of(shared.terms(), shared.side());
        let mut live = Self::at(Session::new(shared.game(), Mode::Waiting), setup, seed);
        (live.round, live.friend) = (shared.round(), Some(friend));
        live.wait_for_friend();
        live
    }

    pub(super) fn wait_for_friend(&mut self) {
        if self.setup.has_friend() && self.mode != Mode::Dealing {
            let has_begun = self.friend.as_ref().is_some_and(Friend::has_begun);
            self.mode = if has_begun { Mode::Playing } else { Mode::Waiting };
        }
    }

    pub fn friend(&self) -> Option<&Friend> {
        self.friend.as_ref()
    }

    /// That also holds for a game that an undo would bring back. One by post may wait for days, so
    /// there it holds only for its own position.
    pub fn forbids_help_at(&self, state: &GameState) -> bool {
        let is_at_stake = |it: &&Self| {
            it.game.ply() > 0
                && (it.game.state() == state || it.friend().is_some_and(|it| it.peer().is_some()))
        };
        let aside = self.previous.as_deref().filter(is_at_stake).and_then(Self::friend);
        self.friend().into_iter().chain(aside).any(|friend| friend.forbids_help_at(state))
    }

    /// The message that says what becomes of the game if another one takes its place.
    pub fn cost_of_leaving(&self) -> Option<&'static str> {
        Some(match self.friend().filter(|friend| friend.is_owed()) {
            Some(friend) if friend.post().is_some() => "leave-letter-text",
            Some(_) if self.have_both_moved() => "leave-friend-text",
            Some(friend) if friend.has_begun() => "leave-friend-waiting-text",
            Some(_) => "leave-invitation-text",
            None if self.is_rating_at_stake() => "leave-rated-text",
            None if self.is_in_progress() => "leave-text",
            None => return None,
        })
    }

    pub(super) fn at(session: Session, setup: Setup, seed: Seed) -> Self {
        Self {
            session,
            setup,
            names: default(),
            scores: default(),
            seed,
            help: Help::None,
            clock: None,
            running: None,
            is_conceded: false,
            is_rematch: false,
            is_held: false,
            shows_values: false,
            lookback: None,
            friend: None,
            round: 0,
            previous: None,
        }
    }

    pub(super) fn with_full_clock(mut self) -> Self {
        if let Some(control) = self.setup.settings.clock {
            self.game.set_time_control(control);
            self.clock = Some(Clock::new(control));
        }
        self
    }

    /// The game, or the position of it that the person looks back at.
    pub fn on_board(&self) -> &Session {
        self.lookback.as_ref().unwrap_or(&self.session)
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    pub fn names(&self) -> &[String; 2] {
        &self.names
    }

    pub fn shows_values(&self) -> bool {
        self.shows_values
    }

    /// The mark with which the holder of `mark` began, and the other way round. A swap changes it.
    pub(super) fn at_start(&self, mark: Mark) -> Mark {
        let has_swapped = self.game.seat_of(self.game.start().turn()) != Seat::First;
        if has_swapped { mark.opponent() } else { mark }
    }

    /// The mark that the host holds now.
    pub fn host(&self) -> Mark {
        self.lone_person().unwrap_or(self.at_start(self.setup.host))
    }

    /// The results of whoever holds `mark`, against the other at this game.
    pub fn score(&self, mark: Mark) -> Standing {
        let score = self.scores.get(self.setup.pairing());
        if mark == self.host() { score } else { score.reversed() }
    }

    /// The name of the person who holds `mark`, if they gave one.
    pub fn name(&self, mark: Mark) -> Option<&str> {
        if self.game.player(mark) == Player::Friend {
            return self.friend()?.name();
        }
        let name = self.names[usize::from(mark != self.host())].trim();
        Some(name).filter(|name| !name.is_empty() && self.game.player(mark) == Player::Human)
    }

    /// The computer or the other program that should be thinking now.
    pub fn computer_to_move(&self) -> Option<Player> {
        let is_running = self.mode == Mode::Playing && !self.is_held;
        self.mover().filter(|&mover| is_machine(Some(mover)) && is_running)
    }

    /// Whether a search that is under way can be cut short. The protocol has no word for that.
    pub fn can_hurry(&self) -> bool {
        !matches!(self.mover(), Some(Player::External(_)))
    }

    /// How many of the first moves were dealt, or came with a position from Study.
    pub fn dealt_moves(&self) -> usize {
        if self.game.opening_rule().is_none() { self.game.given_moves() } else { 0 }
    }

    /// How many moves of its own `seat` has made.
    pub(super) fn moves_made(&self, seat: Seat) -> usize {
        let turns = self.game.seated_turns_to(self.game.main_end());
        turns.filter(|(own, turn)| *own == seat && turn.player.is_some()).count()
    }

    pub fn have_both_moved(&self) -> bool {
        Seat::BOTH.into_iter().all(|seat| self.moves_made(seat) > 0)
    }

    /// Whether a person can resign or agree to a draw.
    pub fn can_be_given_up(&self) -> bool {
        self.game.result().is_none()
            && self.has_person()
            && self.have_both_moved()
            && self.mover().is_some()
    }

    /// Whether all that has happened is a deal, and a computer's first move or first stones.
    pub fn is_barely_begun(&self) -> bool {
        let is_computers = |&node| {
            let maker = self.game.turn(node).and_then(|turn| turn.player);
            is_machine(maker) && self.game.children(node).is_empty()
        };
        let is_proposal =
            |(seat, turn): (Seat, Turn)| seat == Seat::First && is_machine(turn.player);
        let has_no_variation = || {
            (0..=self.game.line().len())
                .all(|ply| self.game.children(self.game.node_after(ply)).len() < 2)
        };
        if self.friend.is_some() {
            return false;
        }
        self.game.children(self.game.node_after(self.dealt_moves())).iter().all(is_computers)
            || (self.game.opening_rule().is_some()
                && self.game.seated_turns_to(self.game.main_end()).all(is_proposal)
                && has_no_variation())
    }

    /// Whether replacing the game would interrupt something that a player has put moves into.
    pub fn is_in_progress(&self) -> bool {
        !self.is_barely_begun() && self.game.result().is_none()
    }

    /// Whether leaving the game now would lose moves, notes or a set-up that were made here.
    pub(in crate::app::session) fn is_worth_listing(&self) -> bool {
        let is_bare =
            self.game.origin() == Origin::Played && self.game.notes(NodeId::START).is_none();
        self.has_unlisted_moves && !(is_bare && self.is_barely_begun())
    }

    /// Whether the list lacks something of it. An old copy of a game by post must not undo what
    /// another window has added since.
    pub(in crate::app::session) fn is_to_be_listed(&self) -> bool {
        let is_by_post = self.friend().is_some_and(|friend| friend.post().is_some());
        let is_refused = self.friend().is_some_and(Friend::is_refused) && self.game.ply() == 0;
        self.is_worth_listing() || (self.is_in_progress() && !is_by_post && !is_refused)
    }

    /// Writes the players' names into the match: whoever holds a mark or, once the game is over,
    /// all who moved for it.
    pub(super) fn sign(&mut self) {
        let is_over = self.game.result().is_some();
        self.game.details_mut().names = Mark::BOTH.map(|mark| {
            let signed = |player| match player {
                Player::Human | Player::Friend => {
                    self.name(mark).map_or(player.to_string(), String::from)
                }
                Player::External(name) => name.to_string(),
                _ => player.to_string(),
            };
            let mut makers = names::makers(&self.game, mark);
            if !is_over || makers.is_empty() {
                makers = vec![self.game.player(mark)];
            }
            Some(makers.into_iter().map(signed).collect::<Vec<_>>().join(", "))
        });
    }

    /// Whether undo and redo stop after this many moves: where a person is to move, if one plays.
    fn is_decision(&self, ply: usize) -> bool {
        let next = self.game.seated_turns_to(self.game.node_after(ply + 1)).nth(ply);
        next.is_none_or(|(seat, _)| self.game.seated(seat) == Player::Human) || !self.has_person()
    }

    pub fn undo_target(&self) -> Option<usize> {
        (self.dealt_moves()..self.game.ply()).rfind(|&ply| self.is_decision(ply))
    }

    /// Whether an undo would do something. Against a friend it asks for the move back.
    pub fn can_undo(&self) -> bool {
        match self.friend().map(|friend| &friend.remote) {
            Some(Remote::Live(peer)) => peer.can_take_back(),
            Some(Remote::Post(post)) => post.can_take_back(),
            None => self.undo_target().is_some() || self.can_bring_back(),
        }
    }

    pub fn redo_target(&self) -> Option<usize> {
        (self.game.ply() + 1..=self.game.line().len()).find(|&ply| self.is_decision(ply))
    }

    /// Whether an undo would bring back the game before this one.
    pub fn can_bring_back(&self) -> bool {
        self.previous.is_some() && self.is_barely_begun()
    }
}
