//! Sets of cells as bits: one word where the board fits in it, and eight otherwise.

use std::fmt::Debug;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use crate::support::hash::mix;

/// A set of numbers below `CAPACITY`. Shifts are by 1 to 63 places.
pub(crate) trait Bits:
    Copy
    + Debug
    + Eq
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const CAPACITY: usize;
    const EMPTY: Self;

    fn only(index: usize) -> Self;

    /// Removes the lowest member and returns it.
    fn pop(&mut self) -> Option<usize>;

    fn count(self) -> i32;

    /// Mixes the set into `key`.
    fn digest(self, key: u64) -> u64;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::EMPTY
    }
}

macro_rules! one_word {
    ($($word:ty),+) => {$(
        impl Bits for $word {
            const CAPACITY: usize = <$word>::BITS as usize;
            const EMPTY: Self = 0;

            #[inline(always)]
            fn only(index: usize) -> Self {
                1 << index
            }

            #[inline(always)]
            fn pop(&mut self) -> Option<usize> {
                let lowest = (*self != 0).then_some(self.trailing_zeros() as usize);
                *self &= self.wrapping_sub(1);
                lowest
            }

            #[inline(always)]
            fn count(self) -> i32 {
                self.count_ones() as i32
            }

            #[inline(always)]
            fn digest(self, key: u64) -> u64 {
                let parts = (0..Self::CAPACITY).step_by(64).map(|first| (self >> first) as u64);
                parts.fold(key, |key, part| mix(key ^ part))
            }
        }
    )+};
}

one_word!(u64, u128);

const WORDS: usize = 8;

/// Enough bits for the largest board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wide([u64; WORDS]);

impl Bits for Wide {
    const CAPACITY: usize = 64 * WORDS;
    const EMPTY: Self = Self([0; WORDS]);

    fn only(index: usize) -> Self {
        let mut words = [0; WORDS];
        words[index / 64] = 1 << (index % 64);
        Self(words)
    }

    fn pop(&mut self) -> Option<usize> {
        self.0.iter_mut().enumerate().find_map(|(place, word)| Some(64 * place + word.pop()?))
    }

    #[inline(always)]
    fn count(self) -> i32 {
        self.0.into_iter().map(Bits::count).sum()
    }

    fn digest(self, key: u64) -> u64 {
        self.0.into_iter().fold(key, |key, word| word.digest(key))
    }
}

macro_rules! word_by_word {
    ($($operator:ident $method:ident),+) => {$(
        impl $operator for Wide {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|place| self.0[place].$method(other.0[place])))
            }
        }
    )+};
}

word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Wide {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(Not::not))
    }
}

impl Shl<usize> for Wide {
    type Output = Self;

    #[inline]
    fn shl(self, by: usize) -> Self {
        let carry = |place: usize| if place == 0 { 0 } else { self.0[place - 1] >> (64 - by) };
        Self(std::array::from_fn(|place| self.0[place] << by | carry(place)))
    }
}

impl Shr<usize> for Wide {
    type Output = Self;

    #[inline]
    fn shr(self, by: usize) -> Self {
        let carry = |place: usize| self.0.get(place + 1).map_or(0, |word| word << (64 - by));
        Self(std::array::from_fn(|place| self.0[place] >> by | carry(place)))
    }
}
