//! One board's match, with the files that it belongs to.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use tictactree::game::{OpeningStep, Player};
use tictactree::rules::GameResult;
use tictactree::{Mark, Match, Variant};

use super::game_file::GameFile;
use super::mode::Mode;

/// One count serves both boards, so that work for one is never taken for the other's.
fn unique() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    LAST.fetch_add(1, Relaxed) + 1
}

/// New with every change, so that work begun before the change can be told from work after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(u64);

impl Revision {
    pub(super) fn next() -> Self {
        Self(unique())
    }
}

/// Tells one game from the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct GameId(u64);

#[derive(Clone, Debug)]
pub struct Session {
    pub(super) game: Match,
    pub(super) mode: Mode,
    /// Where Ctrl+S saves.
    pub(super) file: Option<GameFile>,
    /// The game's one file in the list of games.
    pub(super) list_entry: Option<GameFile>,
    /// Whether moves or notes were made here that the list does not have yet.
    pub(super) has_unlisted_moves: bool,
    /// The last change to moves or notes, until it has been saved to a file.
    pub(super) unsaved: Option<Revision>,
    game_id: GameId,
    pub(super) revision: Revision,
}

/// Whether this is one of our computers, or another program.
pub fn is_machine(player: Option<Player>) -> bool {
    player.is_some_and(|player| !matches!(player, Player::Human | Player::Friend))
}

impl Session {
    pub(super) fn new(game: Match, mode: Mode) -> Self {
        Self {
            game,
            mode,
            file: None,
            list_entry: None,
            has_unlisted_moves: false,
            unsaved: None,
            game_id: GameId(unique()),
            revision: Revision::next(),
        }
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn file(&self) -> Option<&GameFile> {
        self.file.as_ref()
    }

    pub fn list_entry(&self) -> Option<&GameFile> {
        self.list_entry.as_ref()
    }

    pub fn unsaved(&self) -> Option<Revision> {
        self.unsaved
    }

    pub fn game_id(&self) -> GameId {
        self.game_id
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub(super) fn note_change(&mut self) {
        self.has_unlisted_moves = true;
        self.unsaved = Some(Revision::next());
    }

    /// A change that was made while the file was being written is still unsaved.
    pub(super) fn note_saved(&mut self, file: GameFile, change: Option<Revision>) {
        self.file = Some(file);
        self.unsaved.take_if(|last| Some(*last) == change);
    }

    /// Who holds X and O.
    pub fn players(&self) -> [Player; 2] {
        Mark::BOTH.map(|mark| self.game.player(mark))
    }

    pub fn has_person(&self) -> bool {
        self.players().contains(&Player::Human)
    }

    /// The person's mark, in a game against the computer or a friend.
    pub fn lone_person(&self) -> Option<Mark> {
        let is_person = |mark| self.game.player(mark) == Player::Human;
        Mark::BOTH.into_iter().find(|&mark| is_person(mark) && !is_person(mark.opponent()))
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

    /// What the opening asks of the players. Study is not bound by it.
    pub fn opening_step(&self) -> Option<OpeningStep> {
        let binds = matches!(self.mode, Mode::Playing | Mode::Paused);
        self.game.opening_step().filter(|_| binds && self.mover().is_some())
    }

    /// Whether a click on a free cell would make a move.
    pub fn awaits_person(&self) -> bool {
        match self.mode {
            Mode::Dealing | Mode::Waiting | Mode::LookingBack => false,
            Mode::Playing | Mode::Paused => self.mover() == Some(Player::Human),
            Mode::Studying | Mode::Retrying => self.game.state().result().is_none(),
        }
    }
}
