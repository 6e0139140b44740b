use std::io;

use thiserror::Error;

use super::link::envelope::LinkError;
use crate::rules::{Mark, MoveError, PositionError, Rule, Rules, RulesError};

/// Why a game file cannot be read or written.
#[derive(Debug, Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the message documents each variant")]
pub enum RecordError {
    #[error(transparent)]
    Io(#[from] io::Error),
    /// `game` counts from 1, and is given for illegal play in a file of several games.
    #[error("{}line {line}: {fault}", game.map(|game| format!("game {game}, ")).unwrap_or_default())]
    #[non_exhaustive]
    At { line: usize, fault: Fault, game: Option<usize> },
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error("the file is empty")]
    Empty,
    /// In a file that is not text.
    #[error("byte {offset}: {fault}")]
    #[non_exhaustive]
    AtByte { offset: usize, fault: Fault },
    #[error(
        "this is neither SGF, psq, rec, RenLib, the Renju federation's XML, PlayOK's text, Yixin's sav, pos nor a list of moves"
    )]
    UnknownFormat,
    #[error("the file is larger than the limit of {0} MiB")]
    TooLarge(usize),
    #[error("the name must end in .sgf or .psq, to say which format is wanted")]
    UnknownExtension,
    #[error("psq holds only five in a row, not {0}; use SGF")]
    PsqLineLength(usize),
    #[error("psq cannot hold marks that were set up before the first move; use SGF")]
    PsqSetUp,
    #[error("psq cannot hold a pass, or a game that O begins; use SGF")]
    PsqTurnOrder,
    #[error("psq holds only five in a row, not {0}; use SGF")]
    PsqRule(Rule),
    #[error("psq cannot hold all of this game, so its file is left as it is; use SGF")]
    PsqInPlace,
    #[error("a book's name must end in .lib or .sgf, to say which format is wanted")]
    LibraryExtension,
    #[error("RenLib's format holds only five in a row on 15×15; use SGF")]
    RenLibBoard,
    #[error("the book is for {} on {ours}, and this is {} on {theirs}", ours.rule(), theirs.rule())]
    OtherLibrary { ours: Rules, theirs: Rules },
    #[error("the book would have more moves than the limit of {0}")]
    TooManyMoves(usize),
    /// `game` counts from 1.
    #[error("there is no game {game}; the last is {games}")]
    NoSuchGame { game: usize, games: usize },
}

impl RecordError {
    pub(super) fn in_game(mut self, number: Option<usize>) -> Self {
        if let Self::At { game, .. } = &mut self {
            *game = number;
        }
        self
    }
}

/// What is wrong at one place in a game file.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the message documents each variant")]
pub enum Fault {
    #[error("the file ends before the game's brackets are closed")]
    Unclosed,
    #[error("the file is cut short")]
    CutShort,
    #[error("the file announces {stated} moves, but has {found}")]
    MoveCount { stated: usize, found: usize },
    #[error(
        "the link holds no moves, only the place of a game on its site; download the game there, and open that file"
    )]
    LinkWithoutMoves,
    #[error("the XML is damaged: {0}")]
    Xml(String),
    #[error("the file holds no game")]
    NoGames,
    #[error("unexpected {0:?}")]
    Unexpected(char),
    #[error("\"{0}\" is not valid here")]
    Malformed(String),
    #[error("the point \"{0}\" is off the board")]
    OffBoard(String),
    #[error("{0} moves out of turn")]
    OutOfTurn(Mark),
    #[error("a player passes, which the rules do not allow")]
    Pass,
    #[error("marks are added or removed after the first move")]
    LateSetUp,
    #[error("a book holds only k in a row, played from the empty board")]
    NoLibraryGame,
    #[error("GM[{0}] is another game; gomoku is GM[4]")]
    OtherGame(String),
    #[error("the file is of format version {0}, from a newer release")]
    Newer(u32),
    #[error("variations nest deeper than the limit of {0}")]
    TooDeep(usize),
    #[error("there are more nodes than the limit of {0}")]
    TooManyNodes(usize),
    #[error("there are more games than the limit of {0}")]
    TooManyGames(usize),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error(transparent)]
    Move(#[from] MoveError),
}

impl Fault {
    pub(super) fn malformed(text: &str) -> Self {
        Self::Malformed(excerpt(text))
    }

    pub(super) fn at(self, line: usize) -> RecordError {
        RecordError::At { line, fault: self, game: None }
    }
}

/// The start of `text`, fit to quote in a message.
pub(super) fn excerpt(text: &str) -> String {
    text.trim().chars().filter(|symbol| !symbol.is_control()).take(32).collect()
}
