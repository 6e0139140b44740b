//! Puts the library's errors into the player's language.

use std::io::{self, ErrorKind};

use tictactree::formats::{Fault, Link, LinkError, RecordError};
use tictactree::players::{Forfeit, OpponentError};
use tictactree::rules::{IllegalMove, MoveError, NotationError, PositionError, RulesError};
use tictactree::teaching::{ClassList, ClassListError, CodeError};
use tictactree::textbook::{TreeError, TreeFault};

use super::phrase::{Phrase, phrase};
use crate::app::platform;

pub trait Explain: ToString {
    fn translated(&self) -> Option<Phrase>;

    /// The cause in a phrase; in the library's own words if there is no translation.
    fn explain(&self) -> Phrase {
        self.translated().unwrap_or_else(|| phrase("verbatim").with("text", self.to_string()))
    }
}

impl Explain for io::Error {
    fn translated(&self) -> Option<Phrase> {
        Some(phrase(match self.kind() {
            ErrorKind::NotFound => "io-not-found",
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => "io-denied",
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => platform::STORE_IS_FULL,
            ErrorKind::IsADirectory => "io-folder",
            ErrorKind::NotADirectory => "io-not-folder",
            _ => return None,
        }))
    }
}

impl Explain for RulesError {
    fn translated(&self) -> Option<Phrase> {
        Some(match *self {
            Self::Side(side) => phrase("error-side").count("side", side),
            Self::FixedBoard { board, .. } => phrase("error-fixed-board").with("board", board),
            Self::RenjuLine(_) => phrase("error-renju-line"),
            Self::LineLength(k) => phrase("error-line-length").count("k", k),
            Self::LineTooLong { k, side } => {
                phrase("error-line-too-long").count("k", k).count("side", side)
            }
            _ => return None,
        })
    }
}

impl Explain for MoveError {
    fn translated(&self) -> Option<Phrase> {
        Some(match self {
            Self::OffBoard { cell, .. } => phrase("error-off-board").with("cell", cell),
            Self::Floating { cell, .. } => phrase("error-floating-move").with("cell", cell),
            Self::ClosedBoard(cell) => phrase("error-closed-board").with("cell", cell),
            Self::WrongBoard { cell, .. } => phrase("error-wrong-board").with("cell", cell),
            Self::Taken(cell) => phrase("error-taken").with("cell", cell),
            Self::GameOver(cell) => phrase("error-game-over").with("cell", cell),
            _ => return None,
        })
    }
}

impl Explain for IllegalMove {
    fn translated(&self) -> Option<Phrase> {
        Some(match self {
            Self::Opening(played) => phrase("error-opening").with("cell", played),
            Self::Pass(_) => phrase("error-no-pass"),
            Self::Placement(error) => error.explain(),
            Self::InList { number, cause } => {
                phrase("error-in-list").count("number", *number).nest("cause", cause.explain())
            }
            Self::GameOver(played) => phrase("error-game-over").with("cell", played),
            _ => return None,
        })
    }
}

impl Explain for NotationError {
    fn translated(&self) -> Option<Phrase> {
        let Self::Cell(text) = self else { return None };
        Some(phrase("error-cell").with("text", text))
    }
}

impl Explain for PositionError {
    fn translated(&self) -> Option<Phrase> {
        Some(match *self {
            Self::Empty => phrase("error-empty-position"),
            Self::OneRow => phrase("error-one-row"),
            Self::Symbol { row, symbol } => {
                phrase("error-symbol").count("row", row).with("symbol", symbol)
            }
            Self::Ragged { row, found, expected } => phrase("error-ragged")
                .count("row", row)
                .count("found", found)
                .count("expected", expected),
            Self::RowNumbers { before, after } => {
                phrase("error-row-numbers").count("before", before).count("after", after)
            }
            Self::Counts { x, o } => phrase("error-counts").count("x", x).count("o", o),
            Self::TwoWinners => phrase("error-two-winners"),
            Self::PlayedOn(mark) => phrase("error-played-on").with("mark", mark),
            Self::PlayedOnAfterLoss(mark) => {
                phrase("error-played-on-after-loss").with("mark", mark)
            }
            Self::Floating(cell) => phrase("error-floating-move").with("cell", cell),
            Self::TooManyMarks { mark, .. } => phrase("error-too-many-marks").with("mark", mark),
            Self::Ages => phrase("error-ages"),
            Self::NextBoard => phrase("error-next-board"),
            Self::TwoOwners(board) => phrase("error-two-owners").with("cell", board),
            Self::Suffix(_) => phrase("error-suffix"),
            Self::SeparateLines(mark) => phrase("error-separate-lines").with("mark", mark),
            Self::Rules(ref error) => error.explain(),
            Self::Move(ref error) => error.explain(),
            _ => return None,
        })
    }
}

impl Explain for Fault {
    fn translated(&self) -> Option<Phrase> {
        Some(match self {
            Self::Unclosed => phrase("error-unclosed"),
            Self::CutShort => phrase("error-cut-short"),
            Self::MoveCount { stated, found } => {
                phrase("error-move-count").count("stated", *stated).count("found", *found)
            }
            Self::LinkWithoutMoves => phrase("error-link"),
            Self::Xml(cause) => phrase("error-xml").with("cause", cause),
            Self::NoGames => phrase("error-no-games"),
            Self::Unexpected(symbol) => {
                phrase("error-malformed").with("text", symbol.escape_debug())
            }
            Self::Malformed(text) => phrase("error-malformed").with("text", text),
            Self::OffBoard(point) => phrase("error-off-board").with("cell", point),
            Self::OutOfTurn(mark) => phrase("error-out-of-turn").with("mark", mark),
            Self::LateSetUp => phrase("error-late-set-up"),
            Self::NoLibraryGame => phrase("error-no-book-game"),
            Self::OtherGame(game) => phrase("error-other-game").with("game", game),
            Self::Newer(_) => phrase("error-newer"),
            Self::TooDeep(limit) => phrase("error-too-deep").count("limit", *limit),
            Self::TooManyNodes(limit) => phrase("error-too-many-nodes").count("limit", *limit),
            Self::TooManyGames(limit) => phrase("error-too-many-games").count("limit", *limit),
            Self::Rules(error) => error.explain(),
            Self::Position(error) => error.explain(),
            Self::Move(error) => error.explain(),
            _ => return None,
        })
    }
}

impl Explain for LinkError {
    fn translated(&self) -> Option<Phrase> {
        Some(match self {
            Self::Damaged => phrase("error-link-damaged"),
            Self::Newer => phrase("error-link-newer"),
            Self::TooLarge => phrase("error-link-too-large").count("limit", Link::MAX_LENGTH),
            Self::NoGame => phrase("error-link-no-game"),
            _ => return None,
        })
    }
}

impl Explain for RecordError {
    fn translated(&self) -> Option<Phrase> {
        Some(match self {
            Self::Io(error) => error.explain(),
            Self::At { line, fault, game, .. } => game
                .map_or(phrase("error-at-line"), |game| phrase("error-in-game").count("game", game))
                .count("line", *line)
                .nest("cause", fault.explain()),
            Self::AtByte { offset, fault, .. } => {
                phrase("error-at-byte").count("offset", *offset).nest("cause", fault.explain())
            }
            Self::Link(error) => error.explain(),
            Self::Empty => phrase("error-empty-file"),
            Self::UnknownFormat => phrase("error-unknown-format"),
            Self::TooLarge(limit) => phrase("error-too-large").count("limit", *limit),
            Self::UnknownExtension => phrase("error-extension").with("choices", ".sgf, .psq"),
            Self::LibraryExtension => phrase("error-extension").with("choices", ".lib, .sgf"),
            Self::RenLibBoard => phrase("error-renlib-board"),
            Self::OtherLibrary { .. } => phrase("error-other-book"),
            Self::TooManyMoves(limit) => phrase("error-too-many-nodes").count("limit", *limit),
            Self::PsqLineLength(k) => phrase("error-psq-k").count("k", *k),
            Self::PsqTurnOrder => phrase("error-psq-turn-order"),
            Self::PsqRule(_) => phrase("error-psq-rule"),
            Self::PsqInPlace => phrase("error-psq-in-place"),
            Self::PsqSetUp => phrase("error-psq-set-up"),
            _ => return None,
        })
    }
}

impl Explain for Forfeit {
    fn translated(&self) -> Option<Phrase> {
        let with_words = |cause: Phrase, words: &Option<String>| match words {
            Some(words) => phrase("engine-last-words").nest("cause", cause).with("words", words),
            None => cause,
        };
        Some(match self {
            Self::Silent { time, last_words } => with_words(
                phrase("engine-silent").count("seconds", time.as_secs() as usize),
                last_words,
            ),
            Self::Ended { last_words } => with_words(phrase("engine-ended"), last_words),
            Self::Flooded { mebibytes } => phrase("engine-flooded").count("limit", *mebibytes),
            Self::NoMove(answer) => phrase("engine-no-move").with("answer", answer),
            Self::OffBoard(answer) => phrase("engine-off-board").with("answer", answer),
            Self::Taken { cell, .. } => phrase("engine-taken").with("cell", cell),
            Self::Forbidden { cell, .. } => phrase("engine-forbidden").with("cell", cell),
            _ => return None,
        })
    }
}

impl Explain for OpponentError {
    fn translated(&self) -> Option<Phrase> {
        Some(match self {
            Self::Forfeit(forfeit) => forfeit.explain(),
            Self::UnsupportedGame => phrase("engine-other-game"),
            Self::Refused(answer) => phrase("engine-refused").with("answer", answer),
            Self::CannotStart(cause) => phrase("engine-cannot-start").with("cause", cause),
            _ => return None,
        })
    }
}

impl Explain for TreeError {
    fn translated(&self) -> Option<Phrase> {
        let cause = match &self.fault {
            TreeFault::NoList => phrase("error-no-list"),
            TreeFault::Unclosed => phrase("error-open-bracket"),
            TreeFault::WrongBracket(bracket) => {
                phrase("error-wrong-bracket").with("bracket", bracket)
            }
            TreeFault::EmptyList => phrase("error-empty-list"),
            TreeFault::MissingLeaf => phrase("error-missing-leaf"),
            TreeFault::Number(word) => phrase("error-number").with("text", word),
            TreeFault::Vectors(text) => phrase("error-vectors").with("text", text),
            TreeFault::Name(word) => phrase("error-node-name").with("text", word),
            TreeFault::Odds(word) => phrase("error-odds").with("text", word),
            TreeFault::OddsOfAChoice => phrase("error-odds-of-a-choice"),
            TreeFault::MissingOdds => phrase("error-missing-odds"),
            TreeFault::OddsSum(sum) => phrase("error-odds-sum").with("sum", sum),
            TreeFault::Trailing => phrase("error-trailing"),
            TreeFault::TooDeep(limit) => phrase("error-tree-too-deep").count("limit", *limit),
            TreeFault::TooLarge(limit) => phrase("error-too-many-nodes").count("limit", *limit),
            _ => return None,
        };
        Some(
            phrase("error-at-column")
                .count("line", self.line)
                .count("column", self.column)
                .nest("cause", cause),
        )
    }
}

impl Explain for CodeError {
    fn translated(&self) -> Option<Phrase> {
        Some(match *self {
            Self::Length(count) => phrase("error-code-length").count("count", count),
            Self::Unknown => phrase("error-code"),
        })
    }
}

impl Explain for ClassListError {
    fn translated(&self) -> Option<Phrase> {
        let at_line =
            |line: usize, cause| phrase("error-at-line").count("line", line).nest("cause", cause);
        Some(match *self {
            Self::Io(ref error) => error.explain(),
            Self::TooLarge => phrase("error-too-large").count("limit", 1),
            Self::NotText => phrase("error-not-text"),
            Self::Empty => phrase("error-no-names"),
            Self::TooMany => phrase("error-too-many-names").count("limit", ClassList::MAX_STUDENTS),
            Self::LongName(line) => {
                at_line(line, phrase("error-long-name").count("limit", ClassList::MAX_NAME))
            }
            Self::BrokenCell(line) => at_line(line, phrase("error-broken-cell")),
        })
    }
}
