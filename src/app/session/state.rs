//! What lies on the table, and what follows from it.

use std::ops::Deref;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tictactree::game::{Clock, NodeId, OpeningStep, Origin, Player, Seat, Standing, Turn};
use tictactree::rules::GameResult;
use tictactree::{Mark, Match, Variant};

use super::clock::Running;
use super::editing::BeforeEdit;
use super::game_file::GameFile;
use super::match_settings::Opening;
use super::mode::Mode;
use super::setup::Setup;
use crate::app::services::settings::is_gomoku;

/// Rises with every change, so that work begun before the change can be told from work after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(pub(super) u64);

/// Tells one game on the table from the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct GameId(pub(super) u64);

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

/// Only the dealer changes this.
#[derive(Resource, Clone)]
pub struct Table {
    pub(super) game: Match,
    pub(super) setup: Setup,
    /// What the people who hold X and O at the start are called. A name may be empty.
    pub(super) names: [String; 2],
    /// Whether the person has done without hints, undo and analysis so far.
    pub(super) is_unaided: bool,
    /// Where Ctrl+S saves.
    pub(super) file: Option<GameFile>,
    /// The game's one file in the list of games.
    pub(super) list_entry: Option<GameFile>,
    /// Whether moves or notes were made here that the list does not have yet.
    pub(super) has_unlisted_moves: bool,
    /// The way back from each edit of the tree since the last move in earnest, the latest last.
    pub(super) edits: Vec<BeforeEdit>,
    pub(super) clock: Option<Clock>,
    pub(super) running: Option<Running>,
    /// Whether a fair opening is being played for the second time.
    pub(super) is_rematch: bool,
    /// The results, under this set-up, of whoever starts with X.
    pub(super) score: Standing,
    pub(super) seed: Seed,
    pub(super) game_id: GameId,
    pub(super) revision: Revision,
}

/// Whether this is one of our computers, or another program.
pub fn is_machine(player: Option<Player>) -> bool {
    player.is_some_and(|player| player != Player::Human)
}

/// What a file calls `player`.
fn signed(player: Player) -> String {
    match player {
        Player::External(name) => name.to_string(),
        _ => player.to_string(),
    }
}

/// Gives each seat to whoever is to hold its mark at the cursor.
pub(super) fn seat_by_marks(game: &mut Match, players: [Player; 2]) {
    for mark in Mark::BOTH {
        game.seat(game.seat_of(mark), players[mark.index()]);
    }
}

impl Table {
    pub(super) fn new(setup: Setup, seed: Seed) -> Self {
        let mut game = Match::begun_by(setup.starter, setup.rules);
        seat_by_marks(&mut game, setup.players);
        let terms = setup.terms_in_force();
        if let Opening::Rule(rule) = terms.opening {
            game.set_opening_rule(rule);
        }
        if let Some(clock) = terms.clock {
            game.set_property("TM", &clock.main.as_secs().to_string());
            game.set_property("OT", &format!("{} fischer", clock.increment.as_secs()));
        }
        Self {
            game,
            setup,
            names: default(),
            is_unaided: true,
            file: None,
            list_entry: None,
            has_unlisted_moves: false,
            edits: Vec::new(),
            clock: terms.clock.map(Clock::new),
            running: None,
            is_rematch: false,
            score: Standing::default(),
            seed,
            game_id: GameId::default(),
            revision: Revision::default(),
        }
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn file(&self) -> Option<&GameFile> {
        self.file.as_ref()
    }

    pub fn list_entry(&self) -> Option<&GameFile> {
        self.list_entry.as_ref()
    }

    /// The results of whoever holds X.
    pub fn score(&self) -> Standing {
        let Standing { wins, draws, losses } = self.score;
        if self.at_start(Mark::X) == Mark::X {
            self.score
        } else {
            Standing { wins: losses, draws, losses: wins }
        }
    }

    /// The mark with which the holder of `mark` began, and the other way round. A swap changes it.
    pub(super) fn at_start(&self, mark: Mark) -> Mark {
        let has_swapped = self.game.seat_of(self.game.start().turn()) != Seat::First;
        if has_swapped { mark.opponent() } else { mark }
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    pub fn game_id(&self) -> GameId {
        self.game_id
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn typed_name(&self, mark: Mark) -> &str {
        &self.names[self.at_start(mark).index()]
    }

    /// The name of the person who holds `mark`. Against the computer, only gomoku asks for one.
    pub fn name(&self, mark: Mark) -> Option<&str> {
        let is_asked_for = self.players() == [Player::Human; 2]
            || (is_gomoku(self.game.rules()) && self.lone_person() == Some(mark));
        Some(self.typed_name(mark).trim())
            .filter(|name| is_asked_for && self.game.origin() != Origin::File && !name.is_empty())
    }

    /// Who holds X and O.
    pub fn players(&self) -> [Player; 2] {
        Mark::BOTH.map(|mark| self.game.player(mark))
    }

    pub fn has_person(&self) -> bool {
        self.players().contains(&Player::Human)
    }

    /// The person's mark, in a game against the computer.
    pub fn lone_person(&self) -> Option<Mark> {
        let is_person = |mark| self.game.player(mark) == Player::Human;
        Mark::BOTH.into_iter().find(|&mark| is_person(mark) && !is_person(mark.opponent()))
    }

    /// Whether the game was begun here and has no result yet, so that its main line can change.
    pub fn is_open_own_game(&self) -> bool {
        self.game.origin() != Origin::File && self.game.result().is_none()
    }

    pub fn is_at_main_end(&self) -> bool {
        self.game.cursor() == self.game.main_end()
    }

    /// How play has ended in the position that is shown, on a side line too.
    pub fn result_shown(&self) -> Option<GameResult> {
        if self.is_at_main_end() { self.game.result() } else { self.game.state().result() }
    }

    /// Whose turn it is; `None` where play has ended.
    pub fn mover(&self) -> Option<Player> {
        self.result_shown().is_none().then(|| self.game.seated(self.game.seat_to_act()))
    }

    /// The mark whose holder is to act. In an opening that need not be the mark to move.
    pub fn acting_mark(&self) -> Mark {
        self.game.opening_step().map_or(self.game.state().turn(), |step| step.actor())
    }

    /// Whether each seat has made a move of its own.
    pub fn have_both_moved(&self) -> bool {
        let seats = || self.game.seated_turns_to(self.game.main_end()).skip(self.dealt_moves());
        Seat::BOTH.into_iter().all(|wanted| seats().any(|(seat, _)| seat == wanted))
    }

    /// Whether a person can resign or agree to a draw in the position that is shown.
    pub fn can_be_given_up(&self) -> bool {
        self.is_open_own_game()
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
    pub(super) fn is_worth_listing(&self) -> bool {
        let is_bare =
            self.game.origin() == Origin::Played && self.game.notes(NodeId::START).is_none();
        self.has_unlisted_moves && !(is_bare && self.is_barely_begun())
    }

    /// The game as it goes into a file. A finished one was signed as it ended.
    pub fn game_for_file(&self) -> Match {
        let mut game = self.game.clone();
        if game.result().is_none() {
            game.details_mut().names = self.signatures();
        }
        game
    }

    /// The players' names for the file. A game from a file keeps its own.
    pub(super) fn signatures(&self) -> [Option<String>; 2] {
        match self.game.origin() {
            Origin::File => self.game.details().names.clone(),
            _ => Mark::BOTH.map(|mark| self.signature(mark)),
        }
    }

    /// Whoever holds `mark` or, once the game is over, all who moved for it.
    fn signature(&self, mark: Mark) -> Option<String> {
        let is_over = self.game.result().is_some();
        if let Some(name) = self.name(mark).filter(|_| !is_over || self.game.lineup().is_some()) {
            return Some(name.into());
        }
        if !is_over {
            return Some(signed(self.game.player(mark)));
        }
        let own = self.game.seat_at(self.game.main_end(), mark);
        let turns =
            self.game.seated_turns_to(self.game.main_end()).filter(|&(seat, _)| seat == own);
        let mut makers: Vec<String> = turns.filter_map(|(_, it)| it.player.map(signed)).collect();
        makers.dedup();
        (!makers.is_empty()).then(|| makers.join(", "))
    }

    /// Whether undo and redo stop after this many moves: where a person is to move, if one plays.
    fn is_decision(&self, ply: usize, mode: Mode) -> bool {
        let next = self.game.seated_turns_to(self.game.node_after(ply + 1)).nth(ply);
        let is_persons = next.is_none_or(|(seat, _)| self.game.seated(seat) == Player::Human);
        is_persons || !self.has_person() || matches!(mode, Mode::Studying | Mode::Retrying)
    }

    pub fn undo_target(&self, mode: Mode) -> Option<usize> {
        (self.dealt_moves()..self.game.ply()).rfind(|&ply| self.is_decision(ply, mode))
    }

    pub fn redo_target(&self, mode: Mode) -> Option<usize> {
        (self.game.ply() + 1..=self.game.line().len()).find(|&ply| self.is_decision(ply, mode))
    }
}

/// The table together with its mode.
#[derive(SystemParam)]
pub struct AtTable<'w> {
    table: Res<'w, Table>,
    mode: Res<'w, State<Mode>>,
}

impl Deref for AtTable<'_> {
    type Target = Table;

    fn deref(&self) -> &Table {
        &self.table
    }
}

impl AtTable<'_> {
    pub fn mode(&self) -> Mode {
        *self.mode.get()
    }

    /// The computer or the other program that should be thinking now.
    pub fn computer_to_move(&self) -> Option<Player> {
        self.mover().filter(|&mover| {
            mover != Player::Human && self.mode() == Mode::Playing && !self.awaits_deal()
        })
    }

    /// Whether a search that is under way can be cut short. The protocol has no word for that.
    pub fn can_hurry(&self) -> bool {
        !matches!(self.mover(), Some(Player::External(_)))
    }

    /// What the opening asks for. Away from the game's end, study is not bound by it.
    pub fn opening_step(&self) -> Option<OpeningStep> {
        let binds = matches!(self.mode(), Mode::Playing | Mode::Paused) || self.is_at_main_end();
        self.game.opening_step().filter(|_| binds && self.mover().is_some())
    }

    /// Whether a click on a free cell would do anything.
    pub fn awaits_person(&self) -> bool {
        match self.mode() {
            _ if self.awaits_deal() => false,
            Mode::Playing | Mode::Paused => self.mover() == Some(Player::Human),
            Mode::Studying | Mode::Retrying => self.game.state().result().is_none(),
        }
    }
}
