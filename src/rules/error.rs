use thiserror::Error;

use super::{Cell, Mark, Rule, Rules};

/// Why a board cannot be made.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the message documents each variant")]
pub enum RulesError {
    #[error("\"{0}\" is not a board; write width, height and line length, as in 6x5k4")]
    Syntax(String),
    #[error("a side of {0} is out of range; sides run from 3 to 22")]
    Side(usize),
    #[error("a line of {0} is out of range; k runs from 3 to 8")]
    LineLength(usize),
    #[error("a line of {k} does not fit on a board whose longer side is {side}")]
    LineTooLong { k: usize, side: usize },
    #[error("{rule} is played on {} only, not on {board}", Rules::usual(*rule))]
    FixedBoard { rule: Rule, board: Rules },
    #[error("renju is five in a row, so it cannot be played on {0}")]
    RenjuLine(Rules),
}

/// Why a move cannot be played.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the message documents each variant")]
pub enum MoveError {
    #[error("{cell} is off the {rules} board")]
    OffBoard { cell: Cell, rules: Rules },
    #[error("{0} is already taken")]
    Taken(Cell),
    #[error("{0} comes after the end of the game")]
    GameOver(Cell),
    #[error("{cell} has a free cell below it; a mark in that column falls to {lowest}")]
    Floating { cell: Cell, lowest: Cell },
    #[error("{0} is on a small board that has been won")]
    ClosedBoard(Cell),
    #[error("{cell} is on the wrong small board; the move must go between {first} and {last}")]
    WrongBoard { cell: Cell, first: Cell, last: Cell },
}

/// Why text is not a cell or a list of moves.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the message documents each variant")]
pub enum NotationError {
    #[error("\"{0}\" is not a cell; write a column from a to v and a row from 1 to 22, as in b2")]
    Cell(String),
}

/// Why text or a set of marks is not a position that play can reach.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the message documents each variant")]
pub enum PositionError {
    #[error("the position is empty; write its rows from the top, as in o.x/x../xoo")]
    Empty,
    #[error("the position has only one row; join its rows with slashes, as in o.x/x../xoo")]
    OneRow,
    #[error("row {row} has the character {symbol:?}; write x, o, or a dot for an empty cell")]
    Symbol { row: usize, symbol: char },
    #[error("the rows differ in length: row {row} has {found} cells, but row 1 has {expected}")]
    Ragged { row: usize, found: usize, expected: usize },
    #[error(
        "the diagram's row {before} is followed by row {after}; one is missing or out of order"
    )]
    RowNumbers { before: usize, after: usize },
    #[error("the position is {width}x{height}, but the board is {rules}")]
    Size { width: usize, height: usize, rules: Rules },
    #[error("wrong mark counts: X has {x} and O has {o}, but X must have as many or one more")]
    Counts { x: usize, o: usize },
    #[error("two winners: both X and O have a winning line")]
    TwoWinners,
    #[error("{0} has already won, but the mark counts say that the other side moved afterwards")]
    PlayedOn(Mark),
    #[error("{0} has separate winning lines that no single last move could have made")]
    SeparateLines(Mark),
    #[error("{0} has made a line and so lost, but the other side moved afterwards")]
    PlayedOnAfterLoss(Mark),
    #[error("the mark on {0} floats: under gravity no cell below a mark is free")]
    Floating(Cell),
    #[error("{mark} has {count} marks, but in vanishing a side has three at most")]
    TooManyMarks { mark: Mark, count: usize },
    #[error(
        "vanishing needs the marks' ages: list each once, oldest first, as in x../.o./..x@a3,b2,c1"
    )]
    Ages,
    #[error(
        "ultimate needs the small board to play in: end the rows with @a1 to @c3, or with @any"
    )]
    NextBoard,
    #[error("both X and O have a line on the small board {0}")]
    TwoOwners(Cell),
    #[error("under the {0} rule a position is its rows alone, with no @ after them")]
    Suffix(Rule),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Move(#[from] MoveError),
}
