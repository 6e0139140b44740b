use std::fmt;
use std::str::FromStr;

use crate::rules::notation::excerpt;
use crate::rules::{Cell, GameState, NotationError, Rule, Rules, Variant, parse_moves};
use crate::support::named::named_enum;

const PASS: &str = "pass";
const OFFER: &str = "offer:";
const WITHDRAW: &str = "withdraw:";
const ANNOUNCE: &str = "announce:";

/// What a player can do on their turn, written `b2`, `pass`, `swap` or `offer:h9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Puts the mover's mark in a cell.
    Place(Cell),
    /// Hands the turn over.
    Pass,
    /// A choice that an opening rule offers. The board and the mark to move stay as they are.
    Choose(Choice),
    /// One of the fifth moves that X proposes in a Renju opening. The board stays as it is.
    Offer(Cell),
    /// Takes such an offer back.
    Withdraw(Cell),
    /// Says how many fifth moves X is to offer.
    Announce(u8),
}

named_enum! {
    /// A choice in an opening.
    pub enum Choice("a choice") {
        /// The two seats exchange their marks.
        Swap = "swap",
        /// Each seat keeps its mark.
        Keep = "keep",
        /// In Swap2: two more stones follow, and the other seat chooses.
        AddTwo = "add-two",
        /// In Taraguchi-10: X proposes ten fifth moves, and O picks one.
        OfferTen = "offer-ten",
    }
}

impl Move {
    /// Reads cells as [`parse_moves`] does, and `pass` among them.
    ///
    /// ```
    /// use tictactree::Move;
    ///
    /// assert_eq!(Move::parse_list("1. b2 Pass 2. a1")?[1], Move::Pass);
    /// # Ok::<(), tictactree::rules::NotationError>(())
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

    /// The same for moves that are to be played in `state`. Under gravity they may instead be
    /// columns counted from 1, which need spaces between them only on a board wider than 9.
    ///
    /// ```
    /// use tictactree::{GameState, Move, Rules};
    ///
    /// let moves = Move::parse_list_at("4453", &GameState::new(Rules::GRAVITY))?;
    /// assert_eq!(moves, Move::parse_list("d1 d2 e1 c1")?);
    /// # Ok::<(), tictactree::rules::NotationError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`parse_list`](Self::parse_list). A column that is full or off the board gives a
    /// cell that cannot be played.
    pub fn parse_list_at(text: &str, state: &GameState) -> Result<Vec<Self>, NotationError> {
        let rules = state.rules();
        if rules.rule() != Rule::Gravity || text.contains(char::is_alphabetic) {
            return Self::parse_list(text);
        }
        let words = text.split(|it: char| it.is_whitespace() || ",;-–—_!?\u{feff}".contains(it));
        let words = words.map(|word| word.rsplit(['.', ')']).next().unwrap_or(word));
        let mut heights = [0; Rules::MAX_SIDE];
        state.marks().for_each(|(cell, _)| heights[cell.column()] += 1);
        let mut moves = Vec::new();
        for word in words {
            let is_one = word.len() == 2 && rules.width() > 9;
            for number in word.as_bytes().chunks(if is_one { 2 } else { 1 }) {
                let column = str::from_utf8(number).ok().and_then(|it| it.parse::<usize>().ok());
                let column =
                    column.and_then(|it| it.checked_sub(1)).filter(|&it| it < heights.len());
                let column = column.ok_or_else(|| NotationError::Cell(excerpt(word)))?;
                moves.push(Cell::at(column, heights[column].min(rules.height() - 1)).into());
                heights[column] += 1;
            }
        }
        Ok(moves)
    }

    /// Whether it hands the turn to the other mark, and so has a number in the game.
    pub const fn is_numbered(self) -> bool {
        matches!(self, Self::Place(_) | Self::Pass)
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
            Self::Offer(cell) => f.pad(&format!("{OFFER}{cell}")),
            Self::Withdraw(cell) => f.pad(&format!("{WITHDRAW}{cell}")),
            Self::Announce(count) => f.pad(&format!("{ANNOUNCE}{count}")),
        }
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        if text.trim().eq_ignore_ascii_case(PASS) {
            return Ok(Self::Pass);
        }
        if let Some(cell) = text.trim().strip_prefix(OFFER) {
            return cell.parse().map(Self::Offer);
        }
        if let Some(cell) = text.trim().strip_prefix(WITHDRAW) {
            return cell.parse().map(Self::Withdraw);
        }
        if let Some(count) = text.trim().strip_prefix(ANNOUNCE).and_then(|it| it.parse().ok()) {
            return Ok(Self::Announce(count));
        }
        text.parse().map(Self::Choose).or_else(|_| text.parse().map(Self::Place))
    }
}

impl serde::Serialize for Move {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> serde::Deserialize<'de> for Move {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
