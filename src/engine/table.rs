//! The transposition table, shared between threads without locks.

use std::sync::atomic::Ordering::Relaxed;

use super::score::Score;
use super::spot::Spot;
use crate::search::Buckets;

/// Which way a stored score may be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Limit {
    AtLeast = 1,
    AtMost = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// Decisive scores count their plies from the entry's own position.
    pub score: Score,
    pub limit: Limit,
    pub depth: i32,
    pub best: Spot,
}

impl Entry {
    /// Whether the entry settles a search with this window, given that it is deep enough.
    pub fn settles(&self, alpha: Score, beta: Score) -> bool {
        match self.limit {
            Limit::Exact => true,
            Limit::AtLeast => self.score >= beta,
            Limit::AtMost => self.score <= alpha,
        }
    }
}

/// Each slot is the data, and the whole key xor the data, so a torn write matches no key.
pub(super) struct Table {
    buckets: Buckets,
    generation: u8,
}

fn depth_of(data: u64) -> i32 {
    i32::from((data >> 16) as i16)
}

impl Table {
    pub fn within(bytes: usize) -> Self {
        Self { buckets: Buckets::within(bytes), generation: 0 }
    }

    /// Lets the entries of earlier searches give way.
    pub fn age(&mut self) {
        self.generation = self.generation.wrapping_add(1);
    }

    #[inline]
    pub fn prefetch(&self, key: u64) {
        self.buckets.prefetch(key);
    }

    #[inline]
    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let data = self.buckets.get(key).chunks_exact(2).find_map(|slot| {
            let data = slot[0].load(Relaxed);
            (slot[1].load(Relaxed) ^ data == key).then_some(data)
        })?;
        Some(Entry {
            score: Score(i32::from(data as i16)).rebased(-(ply as i32)),
            depth: depth_of(data),
            best: Spot::from_index(usize::from((data >> 32) as u16)),
            limit: match data >> 48 & 3 {
                1 => Limit::AtLeast,
                2 => Limit::AtMost,
                _ => Limit::Exact,
            },
        })
    }

    #[inline]
    pub fn put(&self, key: u64, ply: usize, entry: Entry) {
        let bucket = self.buckets.get(key);
        let (mut victim, mut least) = (0, i32::MAX);
        for slot in (0..bucket.len()).step_by(2) {
            let data = bucket[slot].load(Relaxed);
            let age = self.generation.wrapping_sub((data >> 56) as u8);
            let same = bucket[slot + 1].load(Relaxed) ^ data == key;
            let worth = if same { i32::MIN } else { depth_of(data) - 64 * i32::from(age) };
            if worth < least {
                (victim, least) = (slot, worth);
            }
        }
        let data = u64::from(entry.score.rebased(ply as i32).0 as u16)
            | u64::from(entry.depth as u16) << 16
            | (entry.best.index() as u64) << 32
            | (entry.limit as u64) << 48
            | u64::from(self.generation) << 56;
        bucket[victim].store(data, Relaxed);
        bucket[victim + 1].store(key ^ data, Relaxed);
    }
}
