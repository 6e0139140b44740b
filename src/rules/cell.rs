use std::fmt;

use super::Rules;

/// A cell, written `b2`: the column from the left, then the row from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    column: u8,
    row: u8,
}

impl Cell {
    /// Only for coordinates that are known to lie on the largest board.
    pub(crate) const fn at(column: usize, row: usize) -> Self {
        debug_assert!(column < Rules::MAX_SIDE && row < Rules::MAX_SIDE);
        Self { column: column as u8, row: row as u8 }
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// The row, from 0 at the bottom.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The letter of the column.
    pub const fn letter(self) -> char {
        (b'a' + self.column) as char
    }

    /// The number of king's moves to `other`.
    pub(crate) fn distance(self, other: Self) -> usize {
        self.column().abs_diff(other.column()).max(self.row().abs_diff(other.row()))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.letter(), self.row + 1))
    }
}

impl serde::Serialize for Cell {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> serde::Deserialize<'de> for Cell {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

/// One of the four ways that a line can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Across,
    Up,
    Rising,
    Falling,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Across, Self::Up, Self::Rising, Self::Falling];
    /// The most parallel tracks that any direction has.
    pub const TRACKS: usize = 2 * Rules::MAX_SIDE - 1;

    /// The change of column and row in one step.
    pub const fn step(self) -> (isize, isize) {
        match self {
            Self::Across => (1, 0),
            Self::Up => (0, 1),
            Self::Rising => (1, 1),
            Self::Falling => (1, -1),
        }
    }

    /// Which of the parallel edge-to-edge tracks holds `cell`, and how far along it lies.
    #[inline]
    pub const fn locate(self, cell: Cell) -> (usize, usize) {
        let (column, row) = (cell.column(), cell.row());
        match self {
            Self::Across => (row, column),
            Self::Up => (column, row),
            Self::Rising => (column + Rules::MAX_SIDE - 1 - row, column),
            Self::Falling => (column + row, column),
        }
    }
}
