//! Runs of lines that overlap on one track, and the ways to cut them into groups.

use crate::search::solver::bit_set::BitSet;

/// With more lines than this, no pairing is looked for.
pub const MAX_LINES: usize = 256;
/// A longer run counts as several bundles.
const MAX_BUNDLE: usize = 6;

/// Consecutive lines, by their indices: a bundle, or a group that shares one pair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(2))]
pub struct Span {
    pub first: u8,
    pub last: u8,
}

impl Span {
    #[inline(always)]
    pub fn covers(self, part: Self) -> bool {
        (self.first <= part.first) & (part.first <= self.last)
    }
}

/// A bit for each line of a bundle that ends a group.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cut(u8);

impl Cut {
    /// The cuts that are worth trying, those with fewer groups first.
    #[inline(always)]
    pub fn all(bundle: Span) -> impl Iterator<Item = Self> {
        const CUTS: [&[u8]; MAX_BUNDLE] = [
            &[0b1],
            &[0b10, 0b11],
            &[0b100, 0b101, 0b110],
            &[0b1000, 0b1010, 0b1001, 0b1100],
            &[0b10000, 0b10010, 0b10100, 0b10001, 0b11000, 0b10101, 0b11010, 0b11001, 0b10110],
            &[
                0b100000, 0b100100, 0b100010, 0b101000, 0b100001, 0b110000, 0b101010, 0b101001,
                0b100101, 0b110100, 0b110010,
            ],
        ];
        CUTS[usize::from(bundle.last - bundle.first)].iter().map(|&bits| Self(bits))
    }

    #[inline(always)]
    pub fn group_count(self) -> u32 {
        self.0.count_ones()
    }

    #[inline(always)]
    pub fn groups(self, bundle: Span) -> impl Iterator<Item = Span> {
        let (mut ends, mut first) = (self.0, bundle.first);
        std::iter::from_fn(move || {
            let last = (ends != 0).then(|| bundle.first + ends.trailing_zeros() as u8)?;
            ends &= ends - 1;
            Some(Span { first: std::mem::replace(&mut first, last.wrapping_add(1)), last })
        })
    }
}

/// One position's lines, in bundles.
pub struct Bundles<const WORDS: usize> {
    lines: Box<[BitSet<WORDS>; MAX_LINES]>,
    of_line: [Span; MAX_LINES],
    /// Each bundle, with the cells of its lines.
    pub all: Vec<(Span, BitSet<WORDS>)>,
}

impl<const WORDS: usize> Bundles<WORDS> {
    pub fn new() -> Self {
        Self { lines: Box::new([BitSet::EMPTY; _]), of_line: [Span::default(); _], all: Vec::new() }
    }

    /// Any order of `lines` is sound, but only neighbours can share a pair.
    #[inline(always)]
    pub fn fill(&mut self, lines: &[BitSet<WORDS>]) {
        self.lines[..lines.len()].copy_from_slice(lines);
        self.all.clear();
        let mut first = 0;
        while first < lines.len() {
            let (mut last, mut cells) = (first, lines[first]);
            // Within a bundle, the lines through any cell are consecutive.
            while let Some(&next) = lines.get(last + 1)
                && (next & lines[last]).len() >= 2
                && (next & cells).is_subset(lines[last])
                && last + 1 - first < MAX_BUNDLE
            {
                (last, cells) = (last + 1, cells | next);
            }
            let bundle = Span { first: first as u8, last: last as u8 };
            self.of_line[first..=last].fill(bundle);
            self.all.push((bundle, cells));
            first = last + 1;
        }
    }

    #[inline(always)]
    fn line(&self, index: u8) -> BitSet<WORDS> {
        self.lines[usize::from(index)]
    }

    /// The cells that all lines of `group` have.
    #[inline(always)]
    pub fn core(&self, group: Span) -> BitSet<WORDS> {
        self.line(group.first) & self.line(group.last)
    }

    #[inline(always)]
    pub fn cells(&self, span: Span) -> BitSet<WORDS> {
        (span.first..span.last).fold(self.line(span.last), |cells, index| cells | self.line(index))
    }

    /// The bundle of `group`, as far as the lines through the `blocked` cell leave it.
    #[inline(always)]
    pub fn around(&self, group: Span, blocked: BitSet<WORDS>) -> Span {
        let (whole, mut part) = (self.of_line[usize::from(group.first)], group);
        while part.first > whole.first && !self.line(part.first - 1).intersects(blocked) {
            part.first -= 1;
        }
        while part.last < whole.last && !self.line(part.last + 1).intersects(blocked) {
            part.last += 1;
        }
        part
    }

    /// What is left of `bundle` on either side of the lines through the `blocked` cell.
    #[inline(always)]
    pub fn remains(&self, bundle: Span, blocked: BitSet<WORDS>) -> [Option<Span>; 2] {
        let from = |end: u8| {
            let is_live = !self.line(end).intersects(blocked);
            is_live.then(|| self.around(Span { first: end, last: end }, blocked))
        };
        [from(bundle.first), from(bundle.last)]
    }

    /// The cut with the fewest groups, and of those the one that leaves them most choice.
    #[inline(always)]
    pub fn first_cut(&self, bundle: Span) -> Cut {
        let (mut best, mut most) = (Cut(1 << (bundle.last - bundle.first)), 1);
        if bundle.first == bundle.last || self.core(bundle).len() >= 2 {
            return best;
        }
        for cut in Cut::all(bundle).skip(1) {
            if most >= 2 && cut.group_count() > best.group_count() {
                break;
            }
            let least =
                cut.groups(bundle).fold(u32::MAX, |least, it| least.min(self.core(it).len()));
            if least > most {
                (best, most) = (cut, least);
            }
        }
        best
    }
}
