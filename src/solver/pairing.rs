//! Looks for disjoint pairs of cells such that every line contains a pair.
//!
//! Answering each cell with its partner then blocks every line. The search is greedy with a
//! little backtracking, so it may miss a pairing, but what it returns is always one.

use super::bit_set::{BitSet, PerCell};

/// How many choices may be reconsidered before giving up.
const RETRIES: u32 = 3;

/// The cells of a pairing that blocks all `lines`, if one is found.
#[inline(always)]
pub(super) fn find_pairing<const WORDS: usize>(lines: &[BitSet<WORDS>]) -> Option<BitSet<WORDS>> {
    search(lines, ()).map(|(cells, ())| cells)
}

/// The pairs of that same pairing.
pub(super) fn find_pairs<const WORDS: usize>(
    lines: &[BitSet<WORDS>],
) -> Option<impl Iterator<Item = [usize; 2]> + use<WORDS>> {
    let (cells, partners) = search(lines, PerCell::<u16, WORDS>::filled(0))?;
    let pairs = cells.map(move |cell| [cell, partners[cell].into()]);
    Some(pairs.filter(|[first, second]| first < second))
}

#[inline(always)]
fn search<Log: PairLog, const WORDS: usize>(
    lines: &[BitSet<WORDS>],
    log: Log,
) -> Option<(BitSet<WORDS>, Log)> {
    match lines.len() {
        ..=64 => PairingSearch::<Log, WORDS, 1>::new(lines, log).run(),
        65..=256 => PairingSearch::<Log, WORDS, 4>::new(lines, log).run(),
        _ => None,
    }
}

/// What is kept of the pairs: nothing in a search, and each cell's higher partner for a certificate.
trait PairLog: Copy {
    fn add(&mut self, lower: usize, higher: usize);
}

impl PairLog for () {
    #[inline(always)]
    fn add(&mut self, _: usize, _: usize) {}
}

impl<const WORDS: usize> PairLog for PerCell<u16, WORDS> {
    fn add(&mut self, lower: usize, higher: usize) {
        self[lower] = higher as u16;
    }
}

struct PairingSearch<'a, Log, const WORDS: usize, const LINE_WORDS: usize> {
    lines: &'a [BitSet<WORDS>],
    /// The lines through each cell.
    through: PerCell<BitSet<LINE_WORDS>, WORDS>,
    start: PartialPairing<Log, WORDS, LINE_WORDS>,
}

#[derive(Clone, Copy)]
struct PartialPairing<Log, const WORDS: usize, const LINE_WORDS: usize> {
    log: Log,
    used: BitSet<WORDS>,
    /// The lines without a pair yet, by their unused cells: two, three, and so on up to eight.
    open: [BitSet<LINE_WORDS>; 7],
}

impl<'a, Log: PairLog, const WORDS: usize, const LINE_WORDS: usize>
    PairingSearch<'a, Log, WORDS, LINE_WORDS>
{
    #[inline(always)]
    fn new(lines: &'a [BitSet<WORDS>], log: Log) -> Self {
        let mut through = PerCell::filled(BitSet::EMPTY);
        let mut open = [BitSet::EMPTY; 7];
        for (index, &line) in lines.iter().enumerate() {
            open[line.len() as usize - 2] |= BitSet::singleton(index);
            for cell in line {
                through[cell] |= BitSet::singleton(index);
            }
        }
        Self { lines, through, start: PartialPairing { log, used: BitSet::EMPTY, open } }
    }

    #[inline(always)]
    fn run(&self) -> Option<(BitSet<WORDS>, Log)> {
        // For backtracking: the second-best pairs with the smallest gaps to the best, each as its
        // gap and the pairing that it gives.
        let mut alternatives = [(i32::MAX, self.start); RETRIES as usize];
        let mut partial = self.start;
        for _ in 0..=RETRIES {
            loop {
                // The line with the least choice goes first.
                let Some(line) = partial.open.iter().find_map(|lines| lines.first()) else {
                    return Some((partial.used, partial.log));
                };
                let [(score, best), (next_score, next)] = self.best_pairs(&partial, line);
                if score == i32::MIN {
                    break;
                }
                if next_score != i32::MIN {
                    let widest = alternatives.iter_mut().max_by_key(|(margin, _)| *margin)?;
                    if score - next_score < widest.0 {
                        *widest = (score - next_score, self.with_pair(&partial, next));
                    }
                }
                partial = self.with_pair(&partial, best);
            }
            let closest = alternatives.iter_mut().min_by_key(|(margin, _)| *margin)?;
            if std::mem::replace(&mut closest.0, i32::MAX) == i32::MAX {
                break;
            }
            partial = closest.1;
        }
        None
    }

    /// The two pairs in `line` that cover most lines and take cells from the fewest others,
    /// with their scores.
    #[inline(always)]
    fn best_pairs(
        &self,
        partial: &PartialPairing<Log, WORDS, LINE_WORDS>,
        line: usize,
    ) -> [(i32, (usize, usize)); 2] {
        let [two, three, four, ..] = partial.open;
        let all = partial.open.iter().fold(BitSet::EMPTY, |all, &lines| all | lines);
        let mut best = [(i32::MIN, (0, 0)); 2];
        let mut cells = self.lines[line] & !partial.used;
        while let Some(first) = cells.next() {
            for second in cells {
                let covered = self.through[first] & self.through[second] & all;
                let crowded = (self.through[first] ^ self.through[second]) & all;
                let penalty =
                    2 * crowded.len() + 2 * (crowded & four).len() + 11 * (crowded & three).len();
                let score = 11 * covered.len() as i32 - penalty as i32;
                let candidate =
                    (if crowded.intersects(two) { i32::MIN } else { score }, (first, second));
                if candidate.0 > best[0].0 {
                    best = [candidate, best[0]];
                } else if candidate.0 > best[1].0 {
                    best[1] = candidate;
                }
            }
        }
        best
    }

    /// Takes a pair that leaves every line that it does not cover at least two unused cells.
    #[inline(always)]
    fn with_pair(
        &self,
        partial: &PartialPairing<Log, WORDS, LINE_WORDS>,
        (first, second): (usize, usize),
    ) -> PartialPairing<Log, WORDS, LINE_WORDS> {
        let touched = self.through[first] | self.through[second];
        let crowded = self.through[first] ^ self.through[second];
        let mut next = *partial;
        next.used |= BitSet::singleton(first) | BitSet::singleton(second);
        next.log.add(first, second);
        for size in 0..next.open.len() {
            let longer = partial.open.get(size + 1).copied().unwrap_or(BitSet::EMPTY);
            next.open[size] = partial.open[size] & !touched | longer & crowded;
        }
        next
    }
}
