//! Sets of small numbers, in as few words as the position needs.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Index, IndexMut, Not};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct BitSet<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> BitSet<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);
    pub const ALL: Self = Self([u64::MAX; WORDS]);

    /// Two words as one number stay in registers, and need no branch between them.
    #[inline(always)]
    fn double(self) -> u128 {
        u128::from(self.0[0]) | u128::from(self.0[WORDS - 1]) << 64
    }

    #[inline(always)]
    fn from_double(bits: u128) -> Self {
        let mut set = Self::EMPTY;
        (set.0[0], set.0[WORDS - 1]) = (bits as u64, (bits >> 64) as u64);
        set
    }

    #[inline(always)]
    pub fn singleton(member: usize) -> Self {
        if WORDS == 2 {
            return Self::from_double(1 << (member % 128));
        }
        let mut set = Self::EMPTY;
        set.0[member / 64 % WORDS] = 1 << (member % 64);
        set
    }

    #[inline(always)]
    pub fn contains(self, member: usize) -> bool {
        if WORDS == 2 {
            return self.double() >> (member % 128) & 1 == 1;
        }
        self.0[member / 64 % WORDS] >> (member % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn without(self, member: usize) -> Self {
        self & !Self::singleton(member)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub fn is_subset(self, other: Self) -> bool {
        (self & !other).is_empty()
    }

    #[inline(always)]
    pub fn len(self) -> u32 {
        self.0.iter().fold(0, |count, word| count + word.count_ones())
    }

    #[inline(always)]
    pub fn first(mut self) -> Option<usize> {
        self.next()
    }
}

/// Yields the members from the lowest, removing each.
impl<const WORDS: usize> Iterator for BitSet<WORDS> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if WORDS == 2 {
            let bits = self.double();
            *self = Self::from_double(bits & bits.wrapping_sub(1));
            return (bits != 0).then(|| bits.trailing_zeros() as usize);
        }
        for (index, word) in self.0.iter_mut().enumerate() {
            if *word != 0 {
                let bit = word.trailing_zeros() as usize;
                *word &= *word - 1;
                return Some(64 * index + bit);
            }
        }
        None
    }
}

impl<const WORDS: usize> FromIterator<usize> for BitSet<WORDS> {
    #[inline(always)]
    fn from_iter<Members: IntoIterator<Item = usize>>(members: Members) -> Self {
        members.into_iter().fold(Self::EMPTY, |set, member| set | Self::singleton(member))
    }
}

macro_rules! word_by_word {
    ($trait:ident, $method:ident $(, $assign_trait:ident, $assign:ident)?) => {
        impl<const WORDS: usize> $trait for BitSet<WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for index in 0..WORDS {
                    self.0[index] = self.0[index].$method(other.0[index]);
                }
                self
            }
        }

        $(impl<const WORDS: usize> $assign_trait for BitSet<WORDS> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        })?
    };
}

word_by_word!(BitAnd, bitand, BitAndAssign, bitand_assign);
word_by_word!(BitOr, bitor, BitOrAssign, bitor_assign);
word_by_word!(BitXor, bitxor);

impl<const WORDS: usize> Not for BitSet<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::ALL
    }
}

/// A value for each number that a `BitSet<WORDS>` can hold.
#[derive(Clone, Copy)]
pub(super) struct PerCell<Value, const WORDS: usize>([[Value; 64]; WORDS]);

impl<Value: Copy, const WORDS: usize> PerCell<Value, WORDS> {
    #[inline(always)]
    pub fn filled(value: Value) -> Self {
        Self([[value; 64]; WORDS])
    }
}

impl<const WORDS: usize> PerCell<u32, WORDS> {
    /// Those of `cells` that weigh at least `bar`.
    #[inline(always)]
    pub fn at_least(&self, bar: u32, mut cells: BitSet<WORDS>) -> BitSet<WORDS> {
        for (word, weights) in cells.0.iter_mut().zip(&self.0) {
            *word &= (0..64).fold(0, |bits, at| bits | u64::from(weights[at] >= bar) << at);
        }
        cells
    }

    /// Of equals, the highest cell.
    #[inline(always)]
    pub fn heaviest(&self, cells: BitSet<WORDS>) -> Option<usize> {
        let mut best = 0;
        for cell in cells {
            best = best.max((self[cell] + 1) << 9 | cell as u32);
        }
        (best != 0).then_some(best as usize % (1 << 9))
    }
}

impl<Value, const WORDS: usize> Index<usize> for PerCell<Value, WORDS> {
    type Output = Value;

    #[inline(always)]
    fn index(&self, cell: usize) -> &Value {
        &self.0.as_flattened()[cell % (64 * WORDS)]
    }
}

impl<Value, const WORDS: usize> IndexMut<usize> for PerCell<Value, WORDS> {
    #[inline(always)]
    fn index_mut(&mut self, cell: usize) -> &mut Value {
        &mut self.0.as_flattened_mut()[cell % (64 * WORDS)]
    }
}
