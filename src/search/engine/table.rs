//! The transposition table, shared between threads without locks.

use std::sync::atomic::Ordering::Relaxed;

use super::score::Score;
use super::square::Square;
use crate::search::Buckets;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    /// A win or loss from the threat prover. It holds at any depth, and may come sooner.
    Proof = 0,
    Lower = 1,
    Upper = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// Decisive scores count their plies from the entry's own position.
    pub score: Score,
    pub bound: Bound,
    pub depth: i32,
    pub best: Square,
    /// Stored because evaluating costs more than the look-up.
    pub static_eval: Score,
}

impl Entry {
    /// Whether the entry gives a cut-off with this window, given that it is deep enough.
    pub fn cuts_off(&self, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::Proof if self.score.is_win() => self.score > alpha,
            Bound::Proof => self.score < beta,
            Bound::Exact => true,
            Bound::Lower => self.score >= beta,
            Bound::Upper => self.score <= alpha,
        }
    }
}

/// Each slot is the data, and the whole key xor the data, so a torn write matches no key.
#[derive(Clone)]
pub(super) struct TranspositionTable {
    buckets: Buckets,
    generation: u8,
}

/// The data is the score, the static evaluation, the depth, the move, the bound and the generation.
const DEEPEST: i32 = (1 << 13) - 1;

fn depth_of(data: u64) -> i32 {
    (data >> 32) as i32 & DEEPEST
}

impl TranspositionTable {
    pub fn within(bytes: usize) -> Self {
        Self { buckets: Buckets::within(bytes), generation: 0 }
    }

    /// Starts a new generation, so that the entries of earlier searches are replaced first.
    pub fn new_search(&mut self) {
        self.generation = self.generation.wrapping_add(1);
    }

    #[inline]
    pub fn prefetch(&self, key: u64) {
        self.buckets.prefetch(key);
    }

    #[inline]
    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let data = self.buckets.get(key).chunks_exact(2).find_map(|slot| {
            let data = slot[0].load(Relaxed);
            (slot[1].load(Relaxed) ^ data == key).then_some(data)
        })?;
        Some(Entry {
            score: Score(i32::from(data as i16)).rebased(-(ply as i32)),
            depth: depth_of(data),
            best: Square::from_index((data >> 45) as usize),
            static_eval: Score(i32::from((data >> 16) as i16)),
            bound: match data >> 54 & 3 {
                0 => Bound::Proof,
                1 => Bound::Lower,
                2 => Bound::Upper,
                _ => Bound::Exact,
            },
        })
    }

    #[inline]
    pub fn store(&self, key: u64, ply: usize, entry: Entry) {
        let bucket = self.buckets.get(key);
        let (mut victim, mut least) = (0, i32::MAX);
        for slot in (0..bucket.len()).step_by(2) {
            let data = bucket[slot].load(Relaxed);
            let age = self.generation.wrapping_sub((data >> 56) as u8);
            let same = bucket[slot + 1].load(Relaxed) ^ data == key;
            let priority = if same { i32::MIN } else { depth_of(data) - 64 * i32::from(age) };
            if priority < least {
                (victim, least) = (slot, priority);
            }
        }
        let data = u64::from(entry.score.rebased(ply as i32).0 as u16)
            | u64::from(entry.static_eval.0 as u16) << 16
            | (entry.depth.clamp(0, DEEPEST) as u64) << 32
            | (entry.best.index() as u64) << 45
            | (entry.bound as u64) << 54
            | u64::from(self.generation) << 56;
        bucket[victim].store(data, Relaxed);
        bucket[victim + 1].store(key ^ data, Relaxed);
    }
}
