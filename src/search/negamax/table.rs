//! The transposition table. It serves the searches from one position.

use std::sync::atomic::Ordering::Relaxed;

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
///
/// The key is stored XOR the entry, so one that two threads have torn matches nothing.
pub(crate) struct TranspositionTable {
    buckets: Buckets,
    max_bytes: usize,
    /// The entries to add before the table grows.
    room: u64,
}

impl TranspositionTable {
    pub fn new(limits: Limits) -> Self {
        let timely = limits.time.map_or(f64::MAX, |time| time.as_secs_f64() * BYTES_PER_SECOND);
        // While it grows, the old and the new table exist side by side.
        let max_bytes = (timely as usize).max(FIRST_BYTES).min(limits.memory / 3 * 2);
        Self::sized(FIRST_BYTES, max_bytes)
    }

    fn sized(bytes: usize, max_bytes: usize) -> Self {
        let buckets = Buckets::to_be_filled(bytes.min(max_bytes));
        let room = if 2 * bytes <= max_bytes { (bytes / ENTRY_BYTES / 2) as u64 } else { u64::MAX };
        Self { buckets, max_bytes, room }
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        self.buckets.prefetch(key);
    }

    /// What is stored under `key`, or 0.
    #[inline(always)]
    pub(super) fn load(&self, key: u64) -> u64 {
        let mut found = 0;
        for slot in self.buckets.get(key).chunks_exact(2) {
            let bits = slot[1].load(Relaxed);
            found = if slot[0].load(Relaxed) ^ bits == key { bits } else { found };
        }
        found
    }

    /// Stores up to 59 bits that took `nodes` to find. Returns whether the key is new.
    #[inline(always)]
    pub(super) fn store(&self, key: u64, bits: u64, nodes: u64) -> bool {
        let effort = u64::from((2 * nodes + 2).ilog2().min(31));
        self.replace(key, bits | effort << EFFORT_SHIFT)
    }

    /// Replaces the key's own entry, or else the one that took the least effort.
    #[inline(always)]
    fn replace(&self, key: u64, bits: u64) -> bool {
        let bucket = self.buckets.get(key);
        // The worth of a slot, and in the low bits its place.
        let mut least = u64::MAX;
        for (place, slot) in (0..).zip(bucket.chunks_exact(2)) {
            let old = slot[1].load(Relaxed);
            let worth =
                if slot[0].load(Relaxed) ^ old == key { 0 } else { 1 + (old >> EFFORT_SHIFT) };
            least = least.min(worth << 2 | place);
        }
        let first = 2 * (least & 3) as usize;
        bucket[first].store(key ^ bits, Relaxed);
        bucket[first + 1].store(bits, Relaxed);
        least >> 2 != 0
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> Entry {
        Some(self.load(key)).filter(|&bits| bits != 0).map_or(Entry::EMPTY, Entry::unpacked)
    }

    #[inline(always)]
    pub(super) fn set(&mut self, key: u64, entry: Entry, nodes: u64) {
        self.make_room();
        let is_new = self.store(key, entry.packed(), nodes);
        self.fill(is_new.into());
    }

    /// Grows if that is due. Returns how many entries can be added before it is due again.
    #[inline(always)]
    pub(super) fn make_room(&mut self) -> u64 {
        if self.room == 0 {
            self.grow();
        }
        self.room
    }

    /// Counts entries that were added.
    #[inline(always)]
    pub(super) fn fill(&mut self, entries: u64) {
        self.room = self.room.saturating_sub(entries);
    }

    #[cold]
    fn grow(&mut self) {
        let larger = Self::sized(self.buckets.bytes().saturating_mul(GROWTH), self.max_bytes);
        let old = std::mem::replace(self, larger);
        for slot in old.buckets.all().as_flattened().chunks_exact(2) {
            let bits = slot[1].load(Relaxed);
            if bits != 0 {
                let is_new = self.replace(slot[0].load(Relaxed) ^ bits, bits);
                self.fill(is_new.into());
            }
        }
        self.room = self.room.max(1);
    }
}
