//! A board as the bits of one word, column by column, with a spare bit on top of each:
//!
//! ```text
//! (3) (7) (11)
//!  2   6   10
//!  1   5    9
//!  0   4    8
//! ```

use std::ops::{Add, Sub};

use crate::rules::Bits;

/// A set of cells that is one number, so that a carry can run up each column.
pub(super) trait Word:
    Bits + Default + Ord + Send + Sync + Add<Output = Self> + Sub<Output = Self>
{
    const ONE: Self;

    /// The set of its lowest member alone.
    fn lowest(self) -> Self;

    fn first_index(self) -> usize;

    /// Its bits, or a digest of them if there are more.
    fn folded(self) -> u64;

    #[inline(always)]
    fn is_several(self) -> bool {
        self != self.lowest()
    }

    /// Each member as a set of its own, the lowest first.
    #[inline(always)]
    fn members(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let lowest = self.lowest();
            self = self ^ lowest;
            lowest.any().then_some(lowest)
        })
    }
}

macro_rules! word {
    ($word:ty, $folded:expr) => {
        impl Word for $word {
            const ONE: Self = 1;

            #[inline(always)]
            fn lowest(self) -> Self {
                self & self.wrapping_neg()
            }

            #[inline(always)]
            fn first_index(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline(always)]
            fn folded(self) -> u64 {
                $folded(self)
            }
        }
    };
}
word!(u64, |bits| bits);
word!(u128, |bits: u128| crate::support::hash::mix((bits >> 64) as u64) ^ bits as u64);

/// The sizes of a board, and what follows from them for any set of its cells.
pub(super) trait Shape: Copy + Send + Sync {
    type Set: Word;

    fn width(self) -> usize;

    fn height(self) -> usize;

    fn k(self) -> usize;

    fn bottom_row(self) -> Self::Set;

    /// The top row and every second one below it. They fall to whoever makes the last move.
    fn top_rows(self) -> Self::Set;

    #[inline(always)]
    fn stride(self) -> usize {
        self.height() + 1
    }

    #[inline(always)]
    fn cell(self, column: usize, row: usize) -> Self::Set {
        Self::Set::ONE << (column * self.stride() + row)
    }

    /// The lowest `count` rows.
    #[inline(always)]
    fn rows(self, count: usize) -> Self::Set {
        (self.bottom_row() << count) - self.bottom_row()
    }

    #[inline(always)]
    fn all(self) -> Self::Set {
        self.rows(self.height())
    }

    /// The distance in bits to the next cell of a line, for each direction.
    #[inline(always)]
    fn steps(self) -> [usize; 4] {
        [self.stride(), self.stride() - 1, self.stride() + 1, 1]
    }

    /// Joins `set` with its k − 1 successive shifts, by doubling.
    #[inline(always)]
    fn along(self, set: Self::Set, join: impl Fn(Self::Set, usize) -> Self::Set) -> Self::Set {
        let mut joined = join(set, 1);
        if self.k() >= 4 {
            joined = join(joined, 2);
        }
        match self.k() {
            3 => join(joined, 1),
            4 => joined,
            k => join(joined, k - 4),
        }
    }

    /// The first cells of the lines in this direction that lie wholly in `set`.
    #[inline(always)]
    fn line_starts(self, set: Self::Set, step: usize) -> Self::Set {
        self.along(set, |set, by| set & (set >> (by * step)))
    }

    /// The cells of the lines that start at `starts`.
    #[inline(always)]
    fn lines_from(self, starts: Self::Set, step: usize) -> Self::Set {
        self.along(starts, |set, by| set | (set << (by * step)))
    }

    #[inline(always)]
    fn has_line(self, set: Self::Set) -> bool {
        let mut starts = Self::Set::EMPTY;
        for step in self.steps() {
            starts = starts | self.line_starts(set, step);
        }
        starts.any()
    }

    /// The cells of all the lines that lie wholly in `set`.
    #[inline(always)]
    fn lines_in(self, set: Self::Set) -> Self::Set {
        let mut cells = Self::Set::EMPTY;
        for step in self.steps() {
            cells = cells | self.lines_from(self.line_starts(set, step), step);
        }
        cells
    }

    /// The cells that would complete a line with `marks`, of which none floats.
    #[inline(always)]
    fn completions(self, marks: Self::Set) -> Self::Set {
        let mut found = Self::Set::EMPTY;
        for step in self.steps() {
            // `behind[n]` has n marks next to it on one side, and `ahead` the rest on the other.
            let mut behind = [!Self::Set::EMPTY; 8];
            for count in 1..self.k() {
                behind[count] = behind[count - 1] & (marks << (count * step));
            }
            found = found | behind[self.k() - 1];
            let mut ahead = !Self::Set::EMPTY;
            for count in 1..if step == 1 { 0 } else { self.k() } {
                ahead = ahead & (marks >> (count * step));
                found = found | (ahead & behind[self.k() - 1 - count]);
            }
        }
        found & self.all()
    }

    /// In each column, the cells up to the lowest member of `set`, or else all with the spare bit.
    #[inline(always)]
    fn up_to_first(self, set: Self::Set) -> Self::Set {
        let capped = set | (self.bottom_row() << self.height());
        capped ^ (capped - self.bottom_row())
    }

    /// The cells over a member of `set`.
    #[inline(always)]
    fn above(self, set: Self::Set) -> Self::Set {
        self.all() & !self.up_to_first(set)
    }

    /// In each column that has a member of `set`, the cells up to the lowest one.
    #[inline(always)]
    fn support(self, set: Self::Set) -> Self::Set {
        let cells = self.up_to_first(set);
        let empty_columns = cells & (self.bottom_row() << self.height());
        cells & !(empty_columns | (empty_columns - (empty_columns >> self.height())))
    }

    #[inline(always)]
    fn mirrored(self, set: Self::Set) -> Self::Set {
        let first_column = (Self::Set::ONE << self.height()) - Self::Set::ONE;
        let mut image = Self::Set::EMPTY;
        for column in 0..self.width() {
            image = (image << self.stride()) | ((set >> (column * self.stride())) & first_column);
        }
        image
    }
}

/// Four in a row on 7×6. With its sizes known, every shift and mask is a constant.
#[derive(Clone, Copy)]
pub(super) struct Usual;

impl Shape for Usual {
    type Set = u64;

    #[inline(always)]
    fn width(self) -> usize {
        7
    }

    #[inline(always)]
    fn height(self) -> usize {
        6
    }

    #[inline(always)]
    fn k(self) -> usize {
        4
    }

    #[inline(always)]
    fn bottom_row(self) -> u64 {
        ((1 << 49) - 1) / 0b111_1111
    }

    #[inline(always)]
    fn top_rows(self) -> u64 {
        self.bottom_row() * 0b10_1010
    }
}

#[derive(Clone, Copy)]
pub(super) struct AnyShape<Set> {
    width: usize,
    height: usize,
    k: usize,
    bottom_row: Set,
    top_rows: Set,
}

impl<Set: Word> AnyShape<Set> {
    /// `None` unless the board, and the shift along a line, fit in the word.
    pub fn new(width: usize, height: usize, k: usize) -> Option<Self> {
        let fits = width * (height + 1) <= Set::CAPACITY && (k - 1) * (height + 2) < Set::CAPACITY;
        fits.then(|| {
            let columns = (0..width).map(|column| Set::ONE << (column * (height + 1)));
            let bottom_row = columns.fold(Set::EMPTY, Set::bitor);
            let rows = (0..height).rev().step_by(2).map(|row| bottom_row << row);
            Self { width, height, k, bottom_row, top_rows: rows.fold(Set::EMPTY, Set::bitor) }
        })
    }
}

impl<Set: Word> Shape for AnyShape<Set> {
    type Set = Set;

    #[inline(always)]
    fn width(self) -> usize {
        self.width
    }

    #[inline(always)]
    fn height(self) -> usize {
        self.height
    }

    #[inline(always)]
    fn k(self) -> usize {
        self.k
    }

    #[inline(always)]
    fn bottom_row(self) -> Set {
        self.bottom_row
    }

    #[inline(always)]
    fn top_rows(self) -> Set {
        self.top_rows
    }
}
