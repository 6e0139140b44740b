//! Looks for disjoint pairs of cells such that every line contains a pair.
//!
//! Answering each cell with its partner then blocks every line. The search is greedy with a
//! little backtracking, so it may miss a pairing, but what it returns is always one.

use super::bits::{Bits, PerCell};

/// How many choices may be reconsidered before giving up.
const RETRIES: u32 = 3;

/// The cells of a pairing that blocks all `lines`, if one is found.
#[inline(always)]
pub(super) fn find_pairing<const WORDS: usize>(lines: &[Bits<WORDS>]) -> Option<Bits<WORDS>> {
    match lines.len() {
        ..=64 => Pairer::<WORDS, 1>::new(lines).run(),
        65..=256 => Pairer::<WORDS, 4>::new(lines).run(),
        _ => None,
    }
}

struct Pairer<'a, const WORDS: usize, const LINE_WORDS: usize> {
    lines: &'a [Bits<WORDS>],
    /// The lines through each cell.
    through: PerCell<Bits<LINE_WORDS>, WORDS>,
    start: Progress<WORDS, LINE_WORDS>,
}

#[derive(Clone, Copy)]
struct Progress<const WORDS: usize, const LINE_WORDS: usize> {
    used: Bits<WORDS>,
    /// The lines without a pair yet, by their unused cells: two, three, and so on up to eight.
    open: [Bits<LINE_WORDS>; 7],
}

impl<'a, const WORDS: usize, const LINE_WORDS: usize> Pairer<'a, WORDS, LINE_WORDS> {
    #[inline(always)]
    fn new(lines: &'a [Bits<WORDS>]) -> Self {
        let mut through = PerCell::filled(Bits::EMPTY);
        let mut open = [Bits::EMPTY; 7];
        for (index, &line) in lines.iter().enumerate() {
            open[line.len() as usize - 2] |= Bits::only(index);
            for cell in line {
                through[cell] |= Bits::only(index);
            }
        }
        Self { lines, through, start: Progress { used: Bits::EMPTY, open } }
    }

    #[inline(always)]
    fn run(&self) -> Option<Bits<WORDS>> {
        // The closest calls so far: what the runner-up lost by, and where it would have led.
        let mut spare = [(i32::MAX, self.start); RETRIES as usize];
        let mut progress = self.start;
        for _ in 0..=RETRIES {
            loop {
                // The line with the least choice goes first.
                let Some(line) = progress.open.iter().find_map(|lines| lines.first()) else {
                    return Some(progress.used);
                };
                let [(merit, best), (next_merit, next)] = self.best_pairs(&progress, line);
                if merit == i32::MIN {
                    break;
                }
                if next_merit != i32::MIN {
                    let widest = spare.iter_mut().max_by_key(|(margin, _)| *margin)?;
                    if merit - next_merit < widest.0 {
                        *widest = (merit - next_merit, self.with_pair(&progress, next));
                    }
                }
                progress = self.with_pair(&progress, best);
            }
            let closest = spare.iter_mut().min_by_key(|(margin, _)| *margin)?;
            if std::mem::replace(&mut closest.0, i32::MAX) == i32::MAX {
                break;
            }
            progress = closest.1;
        }
        None
    }

    /// The two pairs in `line` that cover most lines and crowd the fewest, with their merits.
    #[inline(always)]
    fn best_pairs(
        &self,
        progress: &Progress<WORDS, LINE_WORDS>,
        line: usize,
    ) -> [(i32, (usize, usize)); 2] {
        let [two, three, four, ..] = progress.open;
        let all = progress.open.iter().fold(Bits::EMPTY, |all, &lines| all | lines);
        let mut best = [(i32::MIN, (0, 0)); 2];
        let mut cells = self.lines[line] & !progress.used;
        while let Some(first) = cells.next() {
            for second in cells {
                let covered = self.through[first] & self.through[second] & all;
                let crowded = (self.through[first] ^ self.through[second]) & all;
                let harm =
                    2 * crowded.len() + 2 * (crowded & four).len() + 11 * (crowded & three).len();
                let merit = 11 * covered.len() as i32 - harm as i32;
                let candidate =
                    (if crowded.meets(two) { i32::MIN } else { merit }, (first, second));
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
        progress: &Progress<WORDS, LINE_WORDS>,
        (first, second): (usize, usize),
    ) -> Progress<WORDS, LINE_WORDS> {
        let touched = self.through[first] | self.through[second];
        let crowded = self.through[first] ^ self.through[second];
        let mut next = *progress;
        next.used |= Bits::only(first) | Bits::only(second);
        for size in 0..next.open.len() {
            let longer = progress.open.get(size + 1).copied().unwrap_or(Bits::EMPTY);
            next.open[size] = progress.open[size] & !touched | longer & crowded;
        }
        next
    }
}
