//! What a mark in an empty cell would make along one direction.
//!
//! The names are gomoku's, but the shapes come from the rules: a four is whatever one more mark
//! turns into a win, and a three is whatever one more mark turns into a four.

use std::sync::OnceLock;

use crate::rules::{Mark, Rule, Rules};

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
const LINES: usize = 1 << (2 * (MAX_REACH + 2));

/// The shapes under one rule.
///
/// A side sees each half of a line only as far as the first obstacle. Such a half is coded as its
/// own marks, nearest first, under a leading 1. In Caro one more bit says that the obstacle is an
/// enemy mark. Two halves make a line, which indexes the shapes; in Renju each side has its own.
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

/// As `array::from_fn`, for an array that is too large for the stack.
pub(super) fn boxed_array<Item, const N: usize>(item: impl FnMut(usize) -> Item) -> Box<[Item; N]> {
    Vec::from_iter((0..N).map(item)).try_into().unwrap_or_else(|_| unreachable!("the length is N"))
}

impl Shapes {
    pub fn of(rules: Rules) -> &'static Self {
        static CACHE: [[OnceLock<Shapes>; Rule::ALL.len()]; Rules::MAX_K + 1] =
            [const { [const { OnceLock::new() }; _] }; _];
        CACHE[rules.k()][rules.rule() as usize].get_or_init(|| Self::derive(rules))
    }

    fn derive(rules: Rules) -> Self {
        // Under every other rule, the cell just beyond a line can spoil it.
        let reach = rules.k() - 1 + usize::from(rules.rule() != Rule::Freestyle);
        let codings = Mark::BOTH.map(|mark| Coding::new(rules, mark, reach));
        let [x, o] = codings;
        let mut table = Self {
            reach,
            behind: boxed_array(|_| 0),
            ahead: boxed_array(|_| 0),
            shapes: boxed_array(|_| Shape::Dead),
            completions: vec![0; o.first_line + o.halves * o.halves],
        };
        for raw in 0..1usize << (2 * reach) {
            for (side, coding) in codings.into_iter().enumerate() {
                let cell = |place: usize| (raw >> (2 * place) & 3) as u64;
                let behind = coding.line(coding.half((0..reach).rev().map(cell)), 0);
                table.behind[raw] |= (behind as u64) << (32 * side);
                table.ahead[raw] |= (coding.half((0..reach).map(cell)) as u64) << (32 * side);
            }
        }
        for coding in [Some(x), (o.first_line != x.first_line).then_some(o)].into_iter().flatten() {
            // One more mark raises a half's code, so the lines that a line depends on come first.
            let halves = || (1..coding.halves).rev().filter(|&half| half != coding.enemy_bit);
            for behind in halves() {
                halves().for_each(|ahead| table.classify(coding, behind, ahead));
            }
        }
        table
    }

    fn classify(&mut self, coding: Coding, behind: usize, ahead: usize) {
        let line = coding.line(behind, ahead);
        if coding.run(behind, ahead) >= coding.rules.k() {
            self.shapes[line] = if coding.wins(behind, ahead) { Shape::Win } else { Shape::Dead };
            return;
        }
        let mut made = [0; Shape::ALL.len()];
        for (behind, ahead, steps) in coding.with_one_more(behind, ahead) {
            let next = self.shapes[coding.line(behind, ahead)];
            made[next as usize] += 1;
            self.completions[line] |= u32::from(next == Shape::Win) << (MAX_REACH as isize + steps);
        }
        self.shapes[line] = match Shape::before(made) {
            Shape::OpenFour if coding.one_mark_stops(behind, ahead) => Shape::ClosedFour,
            shape => shape,
        };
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

/// How one side's lines are coded, and what the rule makes of them.
#[derive(Clone, Copy)]
struct Coding {
    rules: Rules,
    mark: Mark,
    /// The number of codes for a half.
    halves: usize,
    /// Marks a half that ends at an enemy mark. It is 0 where the rule does not care.
    enemy_bit: usize,
    first_line: usize,
}

impl Coding {
    fn new(rules: Rules, mark: Mark, reach: usize) -> Self {
        let enemy_bit = if rules.rule().is_caro() { 2 << reach } else { 0 };
        let halves = (2 << reach) + enemy_bit;
        let first_line = if rules.rule().restricts(mark.opponent()) { halves * halves } else { 0 };
        Self { rules, mark, halves, enemy_bit, first_line }
    }

    /// The code of a track's `cells`, nearest first.
    fn half(self, cells: impl Iterator<Item = u64>) -> usize {
        let own = self.mark.index() as u64 + 1;
        let (mut marks, mut length) = (0, 0);
        for cell in cells {
            if cell != 0 && cell != own {
                marks |= if cell == WALL { 0 } else { self.enemy_bit };
                break;
            }
            marks |= usize::from(cell == own) << length;
            length += 1;
        }
        marks | 1 << length
    }

    fn line(self, behind: usize, ahead: usize) -> usize {
        self.first_line + behind * self.halves + ahead
    }

    fn length(self, half: usize) -> usize {
        (half & !self.enemy_bit).ilog2() as usize
    }

    fn adjoining(self, half: usize) -> usize {
        self.length(half).min(half.trailing_ones() as usize)
    }

    fn gaps(self, half: usize) -> impl Iterator<Item = usize> {
        (0..self.length(half)).filter(move |gap| half >> gap & 1 == 0)
    }

    fn run(self, behind: usize, ahead: usize) -> usize {
        self.adjoining(behind) + 1 + self.adjoining(ahead)
    }

    fn wins(self, behind: usize, ahead: usize) -> bool {
        let is_shut =
            |half| half & self.enemy_bit != 0 && self.adjoining(half) == self.length(half);
        self.rules.run_wins(self.mark, self.run(behind, ahead), is_shut(behind) && is_shut(ahead))
    }

    /// The two halves after each further own mark, and the steps that lead to that mark.
    fn with_one_more(
        self,
        behind: usize,
        ahead: usize,
    ) -> impl Iterator<Item = (usize, usize, isize)> {
        let back = self.gaps(behind).map(move |gap| (behind | 1 << gap, ahead, -1 - gap as isize));
        back.chain(self.gaps(ahead).map(move |gap| (behind, ahead | 1 << gap, 1 + gap as isize)))
    }

    /// Whether one enemy mark leaves no winning cell, as at the left of Caro's `.xxxx.o`.
    fn one_mark_stops(self, behind: usize, ahead: usize) -> bool {
        let cut = |half: usize, gap: usize| half & ((1 << gap) - 1) | 1 << gap | self.enemy_bit;
        let back = self.gaps(behind).map(|gap| (cut(behind, gap), ahead));
        let mut blocked = back.chain(self.gaps(ahead).map(|gap| (behind, cut(ahead, gap))));
        blocked.any(|(behind, ahead)| {
            !self.with_one_more(behind, ahead).any(|it| self.wins(it.0, it.1))
        })
    }
}
