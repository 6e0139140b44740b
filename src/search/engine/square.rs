//! The engine's compact form of a cell, and sets of them.

use std::ops::{BitAnd, BitOr};

use crate::rules::{Cell, Direction, Rules};

/// A cell as an index into flat arrays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Square(u16);

impl Square {
    /// The length of arrays indexed by square.
    pub const COUNT: usize = 512;
    pub const STRIDE: usize = Rules::MAX_SIDE + 1;
    /// No cell: the stand-in for a move that has not been made.
    pub const NONE: Self = Self(Self::COUNT as u16 - 1);

    #[inline]
    pub const fn of(cell: Cell) -> Self {
        Self((cell.row() * Self::STRIDE + cell.column()) as u16)
    }

    #[inline]
    pub const fn from_index(index: usize) -> Self {
        Self((index % Self::COUNT) as u16)
    }

    /// Always below `COUNT`: the remainder lets the compiler drop bounds checks.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }

    #[inline]
    pub const fn cell(self) -> Cell {
        Cell::at(self.index() % Self::STRIDE, self.index() / Self::STRIDE)
    }

    #[inline]
    pub const fn walk(self, direction: Direction, steps: isize) -> Self {
        let (across, up) = direction.step();
        Self((self.0 as isize + steps * (across + up * Self::STRIDE as isize)) as u16)
    }
}

const WORDS: usize = Square::COUNT / 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Bitboard([u64; WORDS]);

impl Bitboard {
    pub const EMPTY: Self = Self([0; WORDS]);
    pub const ALL: Self = Self([u64::MAX; WORDS]);

    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        self.0[square.index() / 64] >> (square.index() % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, square: Square) {
        self.0[square.index() / 64] |= 1 << (square.index() % 64);
    }

    #[inline]
    pub fn toggle_if(&mut self, square: Square, condition: bool) {
        self.0[square.index() / 64] ^= u64::from(condition) << (square.index() % 64);
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Square> {
        // One bit for each word that is not empty, which spares a branch per word.
        let mut words =
            (0..WORDS).fold(0u32, |words, word| words | u32::from(self.0[word] != 0) << word);
        let (mut base, mut bits) = (0, 0u64);
        std::iter::from_fn(move || {
            if bits == 0 {
                if words == 0 {
                    return None;
                }
                let word = words.trailing_zeros() as usize % WORDS;
                words &= words - 1;
                (base, bits) = (word * 64, self.0[word]);
            }
            let square = Square::from_index(base + bits.trailing_zeros() as usize);
            bits &= bits - 1;
            Some(square)
        })
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<Squares: IntoIterator<Item = Square>>(squares: Squares) -> Self {
        let mut set = Self::EMPTY;
        squares.into_iter().for_each(|square| set.insert(square));
        set
    }
}

impl BitAnd for Bitboard {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for Bitboard {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}
