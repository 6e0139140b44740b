//! The game on the board, and who is playing it.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use tictactree::{Cell, Computer, Game, Level, Mark, Outcome, Player, Record, Standing};

/// Rises with every change, so that work begun before the change can be told from work after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(u64);

/// Where a game came from, so that saving keeps all else that the file held.
#[derive(Clone, Debug)]
pub struct Source {
    pub records: Arc<[Record]>,
    pub index: usize,
    pub path: Option<PathBuf>,
}

impl Source {
    pub fn single(record: Record) -> Self {
        Self { records: Arc::new([record]), index: 0, path: None }
    }

    pub fn record(&self) -> &Record {
        &self.records[self.index]
    }

    pub fn record_mut(&mut self) -> &mut Record {
        &mut Arc::make_mut(&mut self.records)[self.index]
    }
}

/// A second try at a move. The game itself is untouched until the attempt is kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Retry {
    pub attempt: Option<Cell>,
}

/// Only `turn` changes this.
#[derive(Resource, Clone)]
pub struct Session {
    pub game: Game,
    pub players: [Player; 2],
    pub revision: Revision,
    /// The computer waits, as it must while earlier moves are being looked at.
    pub paused: bool,
    /// A game from a file is being looked through, and not played.
    pub browsing: bool,
    pub retry: Option<Retry>,
    pub source: Option<Source>,
    /// Whether the game has moves that were made here and are not in the list of games yet.
    pub unlisted: bool,
    /// How this game ended, if it was played to its end here.
    pub result: Option<Outcome>,
    /// X's results in the earlier games on this board.
    pub earlier: Standing,
    pub seed: u64,
    /// Whether the seed was given, so that Master must not depend on the clock.
    pub repeatable: bool,
}

impl Session {
    pub const DEFAULT_PLAYERS: [Player; 2] =
        [Player::Human, Player::Computer(Computer::Level(Level::Easy))];

    pub fn new(game: Game, players: [Player; 2], seed: Option<u64>) -> Self {
        Self {
            game,
            players,
            revision: Revision::default(),
            paused: false,
            browsing: false,
            retry: None,
            source: None,
            unlisted: false,
            result: None,
            earlier: Standing::default(),
            seed: seed.unwrap_or_else(|| fastrand::u64(..)),
            repeatable: seed.is_some(),
        }
    }

    pub fn raise_revision(&mut self) {
        self.revision.0 += 1;
    }

    pub fn player(&self, mark: Mark) -> Player {
        self.players[mark.index()]
    }

    /// Whose turn it is; `None` once the game is over.
    pub fn mover(&self) -> Option<Player> {
        let position = self.game.position();
        position.outcome().is_none().then(|| self.player(position.turn()))
    }

    /// The computer that should be thinking now.
    pub fn computer_to_move(&self) -> Option<Computer> {
        match self.mover() {
            Some(Player::Computer(computer)) if !self.paused => Some(computer),
            _ => None,
        }
    }

    /// Whether a click on a free cell would do anything.
    pub fn awaits_person(&self) -> bool {
        self.mover() == Some(Player::Human)
            || self.retry.is_some()
            || (self.mover().is_some() && self.is_exploring())
    }

    /// Whether the person is moving for both sides in a game from a file. At the end of an
    /// unfinished one, a move on their own turn goes on with the game instead.
    pub fn is_exploring(&self) -> bool {
        let is_resuming = || {
            self.game.ply() == self.game.moves().len()
                && self.mover() == Some(Player::Human)
                && self.left_file_at().is_none()
        };
        self.browsing && !is_resuming()
    }

    pub fn has_person(&self) -> bool {
        self.players.contains(&Player::Human)
    }

    /// The person's mark, in a game against the computer.
    pub fn lone_person(&self) -> Option<Mark> {
        let is_person = |mark| self.player(mark) == Player::Human;
        Mark::BOTH.into_iter().find(|&mark| is_person(mark) && !is_person(mark.opponent()))
    }

    /// Whether undo and redo stop after this many moves: where a person is to move, if one plays.
    fn is_decision(&self, ply: usize) -> bool {
        let first = self.game.start().turn();
        let turn = if ply.is_multiple_of(2) { first } else { first.opponent() };
        self.player(turn) == Player::Human || !self.has_person() || self.is_exploring()
    }

    pub fn undo_target(&self) -> Option<usize> {
        (0..self.game.ply()).rfind(|&ply| self.is_decision(ply))
    }

    pub fn redo_target(&self) -> Option<usize> {
        let end = self.game.moves().len();
        (self.game.ply() + 1..=end).find(|&ply| ply == end || self.is_decision(ply))
    }

    /// Whether replacing the game would interrupt something that a player has put moves into.
    pub fn is_in_progress(&self) -> bool {
        let only_computers_opening = self.game.moves().len() == 1 && !self.is_decision(0);
        let is_over = self.game.position_at(usize::MAX).outcome().is_some();
        !self.game.moves().is_empty() && !only_computers_opening && !is_over
    }

    /// Whether leaving the game now would lose moves that were made here.
    pub fn is_worth_listing(&self) -> bool {
        self.unlisted && (self.is_in_progress() || self.source.is_some())
    }

    /// How many moves the game shares with its file's main line, if it has left that line.
    pub fn left_file_at(&self) -> Option<usize> {
        let main = self.source.as_ref()?.record().game();
        let shared = main.moves().iter().zip(self.game.moves()).take_while(|(a, b)| a == b);
        (main.moves() != self.game.moves() && !main.moves().is_empty()).then(|| shared.count())
    }

    /// X's results on this board, this game's included.
    pub fn score(&self) -> Standing {
        let mut score = self.earlier;
        self.result.inspect(|&outcome| score.add(outcome, Mark::X));
        score
    }

    /// The game merged into the record that it came from. Slow for a large source.
    pub fn record(&self) -> Record {
        let Some(source) = &self.source else {
            let mut record = Record::new(&self.game);
            record.set_note("PB", &self.player(Mark::X).to_string());
            record.set_note("PW", &self.player(Mark::O).to_string());
            return record;
        };
        let mut record = source.record().clone();
        record.set_game(&self.game);
        record
    }
}
