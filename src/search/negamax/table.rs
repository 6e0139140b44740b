//! The transposition table. It serves the searches from one position, on one thread.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::score::Score;
use crate::rules::Cell;
use crate::search::{Buckets, Limits};

/// The plies that are left to search.
pub(super) type Depth = u8;
/// The depth of a search with no horizon, and so of every proven bound.
pub(super) const TO_THE_END: Depth = Depth::MAX;

/// A bound on the score of a search of this depth.
#[derive(Clone, Copy)]
pub(super) struct Bound {
    pub score: Score,
    pub depth: Depth,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub lower: Bound,
    pub upper: Bound,
    pub best: Option<Cell>,
}

impl Entry {
    const EMPTY: Self = Self {
        lower: Bound { score: Score::LOWEST, depth: 0 },
        upper: Bound { score: Score::HIGHEST, depth: 0 },
        best: None,
    };

    /// The score to return, if the bounds make a search of this depth and window needless.
    #[inline(always)]
    pub(super) fn settles(self, depth: Depth, alpha: Score, beta: Score) -> Option<Score> {
        let lower = if self.lower.depth >= depth { self.lower.score } else { Score::LOWEST };
        let upper = if self.upper.depth >= depth { self.upper.score } else { Score::HIGHEST };
        if upper <= alpha {
            Some(upper)
        } else {
            (lower >= beta || lower == upper).then_some(lower)
        }
    }

    /// Records that the score is at least `score`. A win is proven at whatever depth it was found.
    #[inline(always)]
    pub fn raise(&mut self, score: Score, depth: Depth, best: Option<Cell>) {
        let depth = if score.is_win() { TO_THE_END } else { depth };
        if self.lower.depth < TO_THE_END || (depth == TO_THE_END && score > self.lower.score) {
            self.lower = Bound { score, depth };
            self.best = best;
        }
    }

    /// Records that the score is at most `score`.
    #[inline(always)]
    pub fn cap(&mut self, score: Score, depth: Depth) {
        let depth = if score.is_loss() { TO_THE_END } else { depth };
        if self.upper.depth < TO_THE_END || (depth == TO_THE_END && score < self.upper.score) {
            self.upper = Bound { score, depth };
        }
    }

    /// Two bounds of 24 bits, then the move in 11. The table keeps the top 5 for itself.
    #[inline(always)]
    fn packed(self) -> u64 {
        let bound = |it: Bound| u64::from(it.score.0 as u16) | u64::from(it.depth) << 16;
        let best = self.best.map_or(0, |cell| 1 << 10 | cell.row() << 5 | cell.column());
        bound(self.lower) | bound(self.upper) << 24 | (best as u64) << 48
    }

    #[inline(always)]
    fn unpacked(bits: u64) -> Self {
        let bound = |bits: u64| Bound { score: Score(bits as i16), depth: (bits >> 16) as Depth };
        let best = (bits >> 48) as usize;
        Self {
            lower: bound(bits),
            upper: bound(bits >> 24),
            best: (best >> 10 & 1 == 1).then(|| Cell::at(best & 31, best >> 5 & 31)),
        }
    }
}

const EFFORT_SHIFT: u32 = 59;
const ENTRY_BYTES: usize = 16;
const FIRST_BYTES: usize = 128 << 10;
const GROWTH: usize = 4;
/// A larger table would not fill in the time, and growing it would delay the answer.
const BYTES_PER_SECOND: f64 = 20e6;

/// Four entries to a bucket, each after its whole key. It starts small, and grows as it fills.
pub(crate) struct TranspositionTable {
    buckets: Buckets,
    max_bytes: usize,
    /// The entries to add before the table grows.
    room: usize,
}

impl TranspositionTable {
    pub fn new(limits: Limits) -> Self {
        let timely = limits.time.map_or(f64::MAX, |time| time.as_secs_f64() * BYTES_PER_SECOND);
        // While it grows, the old and the new table exist side by side.
        let max_bytes = (timely as usize).max(FIRST_BYTES).min(limits.memory / 3 * 2);
        Self::sized(FIRST_BYTES, max_bytes)
    }

    fn sized(bytes: usize, max_bytes: usize) -> Self {
        let buckets = Buckets::within(bytes.min(max_bytes));
        let room = if 2 * bytes <= max_bytes { bytes / ENTRY_BYTES / 2 } else { usize::MAX };
        Self { buckets, max_bytes, room }
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        self.buckets.prefetch(key);
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> Entry {
        let found = self.buckets.get(key).chunks_exact(2).find(|slot| slot[0].load(Relaxed) == key);
        let bits = found.map(|slot| slot[1].load(Relaxed));
        bits.filter(|&bits| bits != 0).map_or(Entry::EMPTY, Entry::unpacked)
    }

    /// Stores an entry that took `nodes` to find.
    #[inline(always)]
    pub(super) fn set(&mut self, key: u64, entry: Entry, nodes: u64) {
        let effort = u64::from((2 * nodes + 2).ilog2().min(31));
        if self.room == 0 {
            self.grow();
        }
        self.store(key, entry.packed() | effort << EFFORT_SHIFT);
    }

    /// Replaces the key's own entry, or else the one that took the least effort.
    #[inline(always)]
    fn store(&mut self, key: u64, bits: u64) {
        let worth = |slot: &&[AtomicU64]| match slot[0].load(Relaxed) == key {
            true => 0,
            false => 1 + (slot[1].load(Relaxed) >> EFFORT_SHIFT),
        };
        if let Some(slot) = self.buckets.get(key).chunks_exact(2).min_by_key(worth) {
            self.room = self.room.saturating_sub(usize::from(slot[0].load(Relaxed) != key));
            slot[0].store(key, Relaxed);
            slot[1].store(bits, Relaxed);
        }
    }

    #[cold]
    fn grow(&mut self) {
        let larger = Self::sized(self.buckets.bytes().saturating_mul(GROWTH), self.max_bytes);
        let old = std::mem::replace(self, larger);
        for slot in old.buckets.all().as_flattened().chunks_exact(2) {
            if slot[1].load(Relaxed) != 0 {
                self.store(slot[0].load(Relaxed), slot[1].load(Relaxed));
            }
        }
    }
}
