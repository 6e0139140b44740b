//! What a side's live lines say about cells. A line is the set of its cells that are still empty.
//!
//! Lists of lines keep their order, in which those on one track are neighbours.

use super::bit_set::{BitSet, PerCell};

/// The potential of a line with no empty cell. Each empty cell halves it.
pub(super) const FULL_POTENTIAL: u32 = 1 << 8;

/// What a line adds to the move-ordering weight of each of its empty cells, by their number.
pub(super) type LineWeights = [u32; 9];

/// In the real game, the weights of the attacker's lines and of the defender's.
const ATTACK_WEIGHTS: LineWeights = [0, 0, 250, 110, 68, 62, 56, 52, 48];
const DEFENCE_WEIGHTS: LineWeights = [0, 0, 125, 55, 34, 31, 28, 26, 24];

/// A line that one side can still complete.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<const WORDS: usize> {
    /// Its empty cells.
    pub cells: BitSet<WORDS>,
    /// Under the exact rule, the empty cells at its ends, where an own mark makes it too long.
    pub guards: BitSet<WORDS>,
}

/// What a set of lines says about each cell, for move ordering and domination.
pub(super) struct CellStats<const WORDS: usize> {
    /// The cells that lie on a line.
    pub cells: BitSet<WORDS>,
    /// For each of them, the cells that lie on all of its lines, itself included.
    pub dominators: PerCell<BitSet<WORDS>, WORDS>,
    /// For each, the sum of its lines' weights.
    pub weights: PerCell<u32, WORDS>,
}

impl<const WORDS: usize> CellStats<WORDS> {
    #[inline(always)]
    fn new() -> Self {
        Self {
            cells: BitSet::EMPTY,
            dominators: PerCell::filled(BitSet::ALL),
            weights: PerCell::filled(0),
        }
    }

    #[inline(always)]
    pub fn of(lines: &[BitSet<WORDS>], weights: &LineWeights) -> Self {
        let mut stats = Self::new();
        for &line in lines {
            stats.add(line, weights);
        }
        stats
    }

    /// For the real game, in which both sides' lines count.
    #[inline(always)]
    pub fn of_both(
        attack: impl Iterator<Item = BitSet<WORDS>>,
        defence: impl Iterator<Item = BitSet<WORDS>>,
    ) -> Self {
        let mut stats = Self::new();
        attack.for_each(|line| stats.add(line, &ATTACK_WEIGHTS));
        defence.for_each(|line| stats.add(line, &DEFENCE_WEIGHTS));
        stats
    }

    #[inline(always)]
    fn add(&mut self, line: BitSet<WORDS>, weights: &LineWeights) {
        let weight = weights[line.len() as usize];
        self.cells |= line;
        for cell in line {
            self.dominators[cell] &= line;
            self.weights[cell] += weight;
        }
    }

    /// Another cell that lies on all of this cell's lines. Of two twins only one has such a cell.
    #[inline(always)]
    pub fn dominator(&self, cell: usize) -> Option<usize> {
        if !self.cells.contains(cell) {
            return None;
        }
        self.dominators[cell]
            .without(cell)
            .find(|&other| other < cell || !self.dominators[other].contains(cell))
    }

    #[inline(always)]
    pub fn heaviest(&self, cells: BitSet<WORDS>) -> Option<usize> {
        self.weights.heaviest(cells)
    }
}

/// A side's threats, from its lines with one and with two empty cells.
pub(super) struct Threats<const WORDS: usize> {
    /// The cells that win at once.
    pub wins: BitSet<WORDS>,
    /// The cells that threaten to win on the next move.
    pub checks: BitSet<WORDS>,
    /// The cells that two lines of two share. They make two threats, unless the lines are equal.
    shared: BitSet<WORDS>,
}

impl<const WORDS: usize> Threats<WORDS> {
    #[inline(always)]
    pub fn of(lines: impl Iterator<Item = BitSet<WORDS>>) -> Self {
        let mut threats =
            Self { wins: BitSet::EMPTY, checks: BitSet::EMPTY, shared: BitSet::EMPTY };
        for line in lines {
            let if_size = |size| if line.len() == size { line } else { BitSet::EMPTY };
            threats.wins |= if_size(1);
            threats.shared |= threats.checks & if_size(2);
            threats.checks |= if_size(2);
        }
        threats
    }

    /// Each cell that makes two threats, with the cells in which they would be completed.
    #[inline(always)]
    pub fn forks(
        &self,
        lines: impl Iterator<Item = BitSet<WORDS>> + Clone,
    ) -> impl Iterator<Item = (usize, BitSet<WORDS>)> {
        self.shared.filter_map(move |cell| {
            let pairs = lines.clone().filter(|line| line.len() == 2 && line.contains(cell));
            let completions = pairs.fold(BitSet::EMPTY, |all, line| all | line).without(cell);
            (completions.len() >= 2).then_some((cell, completions))
        })
    }
}

/// The moves that meet a threatened `fork`, given the `checks` with which the mover gains time.
#[inline(always)]
pub(super) fn fork_defences<const WORDS: usize>(
    (fork, completions): (usize, BitSet<WORDS>),
    checks: BitSet<WORDS>,
) -> BitSet<WORDS> {
    let stops = if completions.len() == 2 { completions } else { BitSet::EMPTY };
    stops | BitSet::singleton(fork) | checks
}

/// Fills `next` with what is left of `lines` when their owner takes `cell`.
#[inline(always)]
pub(super) fn after_taking<const WORDS: usize>(
    next: &mut Vec<BitSet<WORDS>>,
    lines: &[BitSet<WORDS>],
    cell: usize,
    drops_subsumed: bool,
) {
    next.clear();
    next.extend(lines.iter().map(|line| line.without(cell)));
    if drops_subsumed {
        drop_subsumed(next, |line| line);
    }
}

/// Drops every line that contains a neighbour in the list. After one move, that is every line that
/// contains another of two or more cells.
#[inline(always)]
pub(super) fn drop_subsumed<Line: Copy, const WORDS: usize>(
    lines: &mut Vec<Line>,
    cells: impl Fn(Line) -> BitSet<WORDS>,
) {
    let (mut kept, mut previous) = (0, BitSet::ALL);
    for index in 0..lines.len() {
        let (line, own) = (lines[index], cells(lines[index]));
        let next = lines.get(index + 1).map_or(BitSet::ALL, |&next| cells(next));
        lines[kept] = line;
        kept += usize::from(!(previous.is_subset(own) | next.is_subset(own) & (next != own)));
        previous = own;
    }
    lines.truncate(kept);
}

/// Drops every line that contains another, wherever that is.
pub(super) fn drop_all_subsumed<Line: Copy, const WORDS: usize>(
    lines: &mut Vec<Line>,
    cells: impl Fn(Line) -> BitSet<WORDS>,
) {
    let mut kept = 0;
    for index in 0..lines.len() {
        let (line, own) = (lines[index], cells(lines[index]));
        let mut later = lines[index + 1..].iter().map(|&other| cells(other));
        if !lines[..kept].iter().any(|&other| cells(other).is_subset(own))
            && !later.any(|other| other.is_subset(own) && other != own)
        {
            lines[kept] = line;
            kept += 1;
        }
    }
    lines.truncate(kept);
}

/// Appends to `kept` what `change` makes of each line that passes `test`, without branching.
#[inline(always)]
pub(super) fn push_filtered<Line: Copy>(
    kept: &mut Vec<Line>,
    lines: &[Line],
    test: impl Fn(Line) -> bool,
    change: impl Fn(Line) -> Line,
) {
    let mut count = kept.len();
    kept.extend_from_slice(lines);
    for &line in lines {
        kept[count] = change(line);
        count += usize::from(test(line));
    }
    kept.truncate(count);
}
