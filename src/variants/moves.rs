use std::fmt;
use std::str::FromStr;

use crate::board::{Cell, NotationError, parse_moves};
use crate::named::named_enum;

const PASS: &str = "pass";

/// What a player can do on their turn, written `b2`, `pass`, `swap` or `keep`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Puts the mover's mark in a cell.
    Place(Cell),
    /// Hands the turn over.
    Pass,
    /// A choice that an opening rule offers. The board and the mark to move stay as they are.
    Choose(Choice),
}

named_enum! {
    /// A choice in an opening.
    pub enum Choice("a choice") {
        /// The two seats exchange their marks.
        Swap = "swap",
        /// Each seat keeps its mark.
        Keep = "keep",
    }
}

impl Move {
    /// Reads cells as [`parse_moves`] does, and `pass` among them.
    ///
    /// ```
    /// use tictactree::Move;
    ///
    /// assert_eq!(Move::parse_list("1. b2 Pass 2. a1")?[1], Move::Pass);
    /// # Ok::<(), tictactree::NotationError>(())
    /// ```
    ///
    /// # Errors
    /// Part of the text is neither.
    pub fn parse_list(text: &str) -> Result<Vec<Self>, NotationError> {
        let mut moves = Vec::new();
        for (index, cells) in text.to_ascii_lowercase().split(PASS).enumerate() {
            moves.extend((index > 0).then_some(Self::Pass));
            moves.extend(parse_moves(cells)?.into_iter().map(Self::Place));
        }
        Ok(moves)
    }

    /// The cell, if this move places a mark.
    pub const fn cell(self) -> Option<Cell> {
        match self {
            Self::Place(cell) => Some(cell),
            _ => None,
        }
    }
}

impl From<Cell> for Move {
    fn from(cell: Cell) -> Self {
        Self::Place(cell)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(cell) => cell.fmt(f),
            Self::Pass => f.pad(PASS),
            Self::Choose(choice) => choice.fmt(f),
        }
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        if text.trim().eq_ignore_ascii_case(PASS) {
            return Ok(Self::Pass);
        }
        text.parse().map(Self::Choose).or_else(|_| text.parse().map(Self::Place))
    }
}

impl serde::Serialize for Move {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
