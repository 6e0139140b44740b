//! What a mark in an empty cell would make along one direction.
//!
//! The names are gomoku's, but the shapes come from the rules: a four is whatever one more mark
//! turns into a win, and a three is whatever one more mark turns into a four.

use std::sync::OnceLock;

use crate::board::Rules;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub(super) enum Shape {
    /// No winning line can pass through the cell.
    #[default]
    Dead,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    OpenTwo,
    /// Three cells would make an open three.
    WideTwo,
    /// Four or more would.
    WidestTwo,
    ClosedThree,
    OpenThree,
    /// Two or more cells would make an open four.
    WideThree,
    /// One cell would win.
    ClosedFour,
    /// Two cells would win.
    OpenFour,
    Win,
}

impl Shape {
    pub const ALL: [Self; 13] = [
        Self::Dead,
        Self::ClosedOne,
        Self::OpenOne,
        Self::ClosedTwo,
        Self::OpenTwo,
        Self::WideTwo,
        Self::WidestTwo,
        Self::ClosedThree,
        Self::OpenThree,
        Self::WideThree,
        Self::ClosedFour,
        Self::OpenFour,
        Self::Win,
    ];

    /// The shape from which one more mark makes each shape in `made[shape]` ways.
    fn before(made: [u8; Self::ALL.len()]) -> Self {
        let ways = |from: Self, to: Self| made[from as usize..=to as usize].iter().sum::<u8>();
        let threes = ways(Self::OpenThree, Self::WideThree);
        match (made[Self::Win as usize], made[Self::OpenFour as usize]) {
            (2.., _) => Self::OpenFour,
            (1, _) => Self::ClosedFour,
            (_, 2..) => Self::WideThree,
            (_, 1) => Self::OpenThree,
            _ if made[Self::ClosedFour as usize] > 0 => Self::ClosedThree,
            _ if threes >= 4 => Self::WidestTwo,
            _ if threes == 3 => Self::WideTwo,
            _ if threes > 0 => Self::OpenTwo,
            _ if made[Self::ClosedThree as usize] > 0 => Self::ClosedTwo,
            _ if ways(Self::OpenTwo, Self::WidestTwo) > 0 => Self::OpenOne,
            _ if ways(Self::ClosedOne, Self::ClosedTwo) > 0 => Self::ClosedOne,
            _ => Self::Dead,
        }
    }
}

/// A track holds two bits a cell: 0 for empty, 1 for X, 2 for O, and 3 beyond the edge.
pub(super) const WALL: u64 = 3;

const MAX_REACH: usize = Rules::MAX_K;
const HALF_LINES: usize = 1 << (2 * MAX_REACH);
const LINES: usize = 1 << (2 * (MAX_REACH + 1));

/// The shapes under one rule.
///
/// A side sees each half of a line only as far as the first obstacle. Such a half is coded as its
/// own marks, nearest first, under a leading 1. Two halves make a line, which indexes the shapes.
pub(super) struct Shapes {
    /// How many cells on either side of a cell bear on its shape.
    pub reach: usize,
    /// From a half's raw bits to its part of the line index: X's in the low word, O's in the high.
    behind: Box<[u64; HALF_LINES]>,
    ahead: Box<[u64; HALF_LINES]>,
    shapes: Box<[Shape; LINES]>,
    /// The cells that would then win: bit `MAX_REACH + n` stands for n steps ahead.
    completions: Vec<u32>,
}

fn zeroed<T: Clone + Default, const N: usize>() -> Box<[T; N]> {
    vec![T::default(); N].try_into().unwrap_or_else(|_| unreachable!("the length is N"))
}

impl Shapes {
    pub fn of(rules: Rules) -> &'static Self {
        static CACHE: [[OnceLock<Shapes>; 2]; Rules::MAX_K + 1] =
            [const { [const { OnceLock::new() }; 2] }; Rules::MAX_K + 1];
        CACHE[rules.k()][usize::from(rules.is_exact())].get_or_init(|| Self::derive(rules))
    }

    fn derive(rules: Rules) -> Self {
        // Under the exact rule, the cell just beyond a line can spoil it.
        let reach = rules.k() - 1 + usize::from(rules.is_exact());
        let halves = 2usize << reach;
        let mut table = Self {
            reach,
            behind: zeroed(),
            ahead: zeroed(),
            shapes: zeroed(),
            completions: vec![0; halves * halves],
        };
        for raw in 0..1usize << (2 * reach) {
            for side in 0..2 {
                let cell = |place: usize| (raw >> (2 * place) & 3) as u64;
                let behind = half_code((0..reach).rev().map(cell), side + 1) * halves as u64;
                table.behind[raw] |= behind << (32 * side);
                table.ahead[raw] |= half_code((0..reach).map(cell), side + 1) << (32 * side);
            }
        }
        // One more mark raises a half's code, so the lines that a line depends on come first.
        for behind in (1..halves).rev() {
            for ahead in (1..halves).rev() {
                table.classify(rules, behind, ahead, halves);
            }
        }
        table
    }

    fn classify(&mut self, rules: Rules, behind: usize, ahead: usize, halves: usize) {
        let line = behind * halves + ahead;
        let adjoining = |half: usize| half.trailing_ones().min(half.ilog2()) as usize;
        let run = adjoining(behind) + 1 + adjoining(ahead);
        if run >= rules.k() {
            self.shapes[line] = if rules.run_wins(run) { Shape::Win } else { Shape::Dead };
            return;
        }
        let gaps = |half: usize| (0..half.ilog2() as usize).filter(move |gap| half >> gap & 1 == 0);
        let further = gaps(behind)
            .map(|gap| (line + (halves << gap), MAX_REACH - 1 - gap))
            .chain(gaps(ahead).map(|gap| (line + (1 << gap), MAX_REACH + 1 + gap)));
        let mut made = [0; Shape::ALL.len()];
        for (next, bit) in further {
            made[self.shapes[next] as usize] += 1;
            self.completions[line] |= u32::from(self.shapes[next] == Shape::Win) << bit;
        }
        self.shapes[line] = Shape::before(made);
    }

    /// X's and O's line through the cell at `offset` of `track`. The track is a ring of 32 cells.
    #[inline(always)]
    fn lines(&self, track: u64, offset: usize) -> [usize; 2] {
        let half = (1 << (2 * self.reach)) - 1;
        let behind = track.rotate_right((2 * (offset + 32 - self.reach)) as u32) & half;
        let ahead = track.rotate_right((2 * (offset + 1)) as u32) & half;
        let both =
            self.behind[behind as usize % HALF_LINES] + self.ahead[ahead as usize % HALF_LINES];
        [both as usize % LINES, (both >> 32) as usize % LINES]
    }

    /// What X and what O would make at `offset` of `track`.
    #[inline(always)]
    pub fn at(&self, track: u64, offset: usize) -> [Shape; 2] {
        let [x, o] = self.lines(track, offset);
        [self.shapes[x], self.shapes[o]]
    }

    /// The steps from `offset` to each cell that would win for `side` after a mark at `offset`.
    pub fn completions(
        &self,
        track: u64,
        offset: usize,
        side: usize,
    ) -> impl Iterator<Item = isize> {
        let mut bits = self.completions[self.lines(track, offset)[side]];
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros())?;
            bits &= bits - 1;
            Some(bit as isize - MAX_REACH as isize)
        })
    }
}

fn half_code(cells: impl Iterator<Item = u64>, own: u64) -> u64 {
    let (mut marks, mut length) = (0, 0);
    for cell in cells.take_while(|&cell| cell == 0 || cell == own) {
        marks |= u64::from(cell == own) << length;
        length += 1;
    }
    marks | 1 << length
}
