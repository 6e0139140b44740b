//! What a side's live lines say about cells. A line is the set of its cells that are still empty.

use super::bits::{Bits, PerCell};

/// The potential of a line with no empty cell. Each empty cell halves it.
pub(super) const FULL_POTENTIAL: u32 = 1 << 8;

/// How much a line draws a player to each of its empty cells, by their number.
pub(super) type Urgency = [u32; 9];

/// A line that one side can still complete.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<const WORDS: usize> {
    /// Its empty cells.
    pub cells: Bits<WORDS>,
    /// Under the exact rule, the empty cells at its ends, where an own mark makes it too long.
    pub guards: Bits<WORDS>,
}

/// The cells of some lines, as seen through those lines.
pub(super) struct Survey<const WORDS: usize> {
    /// The cells that lie on a line.
    pub cells: Bits<WORDS>,
    /// For each of them, the cells that lie on all of its lines, itself included.
    pub escorts: PerCell<Bits<WORDS>, WORDS>,
    /// For each, how much its lines draw a player to it.
    pub urgency: PerCell<u32, WORDS>,
}

impl<const WORDS: usize> Survey<WORDS> {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            cells: Bits::EMPTY,
            escorts: PerCell::filled(Bits::ALL),
            urgency: PerCell::filled(0),
        }
    }

    #[inline(always)]
    pub fn of(lines: &[Bits<WORDS>], urgency: &Urgency) -> Self {
        let mut survey = Self::new();
        for &line in lines {
            survey.add(line, urgency);
        }
        survey
    }

    #[inline(always)]
    pub fn add(&mut self, line: Bits<WORDS>, urgency: &Urgency) {
        let urgency = urgency[line.len() as usize];
        self.cells |= line;
        for cell in line {
            self.escorts[cell] &= line;
            self.urgency[cell] += urgency;
        }
    }

    /// Another cell that lies on all of this cell's lines. Of two twins only one has such a cell.
    #[inline(always)]
    pub fn dominator(&self, cell: usize) -> Option<usize> {
        if !self.cells.has(cell) {
            return None;
        }
        self.escorts[cell]
            .without(cell)
            .find(|&other| other < cell || !self.escorts[other].has(cell))
    }

    #[inline(always)]
    pub fn most_urgent(&self, cells: Bits<WORDS>) -> Option<usize> {
        let mut best = 0;
        for cell in cells {
            best = best.max((self.urgency[cell] + 1) << 9 | cell as u32);
        }
        (best != 0).then_some(best as usize % (1 << 9))
    }
}

/// A side's threats, from its lines with one and with two empty cells.
pub(super) struct Threats<const WORDS: usize> {
    /// The cells that win at once.
    pub wins: Bits<WORDS>,
    /// The cells that make such a cell.
    pub checks: Bits<WORDS>,
    /// The cells that two lines of two share. They make two such cells, unless the lines are equal.
    shared: Bits<WORDS>,
}

impl<const WORDS: usize> Threats<WORDS> {
    #[inline(always)]
    pub fn of(lines: impl Iterator<Item = Bits<WORDS>>) -> Self {
        let mut threats = Self { wins: Bits::EMPTY, checks: Bits::EMPTY, shared: Bits::EMPTY };
        for line in lines {
            let if_size = |size| if line.len() == size { line } else { Bits::EMPTY };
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
        lines: impl Iterator<Item = Bits<WORDS>> + Clone,
    ) -> impl Iterator<Item = (usize, Bits<WORDS>)> {
        self.shared.filter_map(move |cell| {
            let pairs = lines.clone().filter(|line| line.len() == 2 && line.has(cell));
            let completions = pairs.fold(Bits::EMPTY, |all, line| all | line).without(cell);
            (completions.len() >= 2).then_some((cell, completions))
        })
    }
}

/// Drops every line from `first_unchanged` on that contains one of the lines before it.
#[inline(always)]
pub(super) fn drop_subsumed<Line: Copy, const WORDS: usize>(
    lines: &mut Vec<Line>,
    first_unchanged: usize,
    cells: impl Fn(Line) -> Bits<WORDS>,
) {
    let mut kept = first_unchanged;
    for index in first_unchanged..lines.len() {
        let line = lines[index];
        let shrunk = &lines[..first_unchanged];
        let subsumed =
            shrunk.iter().fold(false, |any, &other| any | cells(other).is_within(cells(line)));
        lines[kept] = line;
        kept += usize::from(!subsumed);
    }
    lines.truncate(kept);
}

/// Drops every line that contains another, whatever their order.
pub(super) fn drop_all_subsumed<Line: Copy, const WORDS: usize>(
    lines: &mut Vec<Line>,
    cells: impl Fn(Line) -> Bits<WORDS>,
) {
    lines.sort_by_key(|&line| cells(line).len());
    let mut kept = 0;
    for index in 0..lines.len() {
        let line = lines[index];
        if !lines[..kept].iter().any(|&other| cells(other).is_within(cells(line))) {
            lines[kept] = line;
            kept += 1;
        }
    }
    lines.truncate(kept);
}

/// Appends to `kept` what `change` makes of each line that passes `test`, without branching.
#[inline(always)]
pub(super) fn keep<Line: Copy>(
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
