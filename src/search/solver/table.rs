//! Proven results, shared between threads without locks.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::bit_set::BitSet;
use super::proof::Proof;
use crate::search::{Buckets, Interrupted, Meter};
use crate::support::hash::mix;

/// A 128-bit digest of a set of lines: the sum of the lines' own digests.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Key(u64, u64);

impl Key {
    /// Adds a set of cells. `salt` keeps apart the sets that mean different things.
    #[inline(always)]
    pub fn with<const WORDS: usize>(self, cells: BitSet<WORDS>, salt: u64) -> Self {
        let mut halves = [mix(salt), mix(!salt)];
        for word in cells.0 {
            halves = [mix(halves[0] ^ word), mix(halves[1].wrapping_add(word))];
        }
        Self(self.0.wrapping_add(halves[0]), self.1.wrapping_add(halves[1]))
    }

    #[inline(always)]
    pub fn short(self) -> u64 {
        self.0
    }
}

/// A proof with its key, as the table and checkpoints hold it: the key's two halves, the first 64
/// cells of the zone, and the verdict.
///
/// From its lowest bit, the verdict holds the attacker's moves that won or were not enough, the best
/// cell plus one, whether the attacker wins, which of the next cells are outside the zone, and the
/// logarithm of the nodes that the proof took. Any higher cell counts as part of the zone.
#[derive(Clone, Copy)]
pub(super) struct Entry(pub [u64; SLOT]);

const BEST_SHIFT: u32 = 16;
const WINS_SHIFT: u32 = 32;
const OUTSIDE_SHIFT: u32 = 33;
const WORK_SHIFT: u32 = 56;
const OUTSIDE_MASK: u64 = (1 << (WORK_SHIFT - OUTSIDE_SHIFT)) - 1;

impl Entry {
    #[inline(always)]
    pub fn new<const WORDS: usize>(key: Key, proof: Proof<WORDS>, moves: u16, nodes: u64) -> Self {
        let verdict = u64::from(moves)
            | proof.best.map_or(0, |cell| cell as u64 + 1) << BEST_SHIFT
            | u64::from(proof.attacker_wins) << WINS_SHIFT
            | proof.zone.0.get(1).map_or(0, |next| !next & OUTSIDE_MASK) << OUTSIDE_SHIFT
            | u64::from((nodes + 2).ilog2()) << WORK_SHIFT;
        Self([key.0, key.1, proof.zone.0[0], verdict])
    }

    /// The proof, with the part of its zone that is among `cells`.
    #[inline(always)]
    pub fn proof<const WORDS: usize>(self, mut cells: BitSet<WORDS>) -> Proof<WORDS> {
        let [.., zone, verdict] = self.0;
        let masks = [zone, !(verdict >> OUTSIDE_SHIFT & OUTSIDE_MASK)];
        cells.0.iter_mut().zip(masks).for_each(|(word, mask)| *word &= mask);
        let best = usize::from((verdict >> BEST_SHIFT) as u16).checked_sub(1);
        Proof { attacker_wins: verdict >> WINS_SHIFT & 1 == 1, zone: cells, best }
    }

    /// Whether it answers a query for `moves`: a win holds with more moves, a failure with fewer.
    #[inline(always)]
    fn settles(self, moves: u16) -> bool {
        let (own, wins) = (self.0[3] as u16, self.0[3] >> WINS_SHIFT & 1 == 1);
        if wins { own <= moves } else { own >= moves }
    }

    #[inline(always)]
    fn key(self) -> Key {
        Key(self.0[0], self.0[1])
    }

    /// At least 1, except in an empty slot.
    #[inline(always)]
    fn work(self) -> u64 {
        self.0[3] >> WORK_SHIFT
    }
}

/// Two slots a bucket. Each half of the key is stored xor a word of data, which exposes torn writes.
pub(super) struct ProofTable {
    buckets: Buckets,
    /// The moves that some thread is searching, so that others can take different ones first.
    busy: Vec<AtomicU64>,
}

const SLOT: usize = 4;
const BUSY_SLOTS: usize = 1 << 10;

fn read(slot: &[AtomicU64]) -> Entry {
    let (zone, verdict) = (slot[2].load(Relaxed), slot[3].load(Relaxed));
    Entry([slot[0].load(Relaxed) ^ zone, slot[1].load(Relaxed) ^ verdict, zone, verdict])
}

impl ProofTable {
    pub fn within(bytes: usize) -> Self {
        let busy = (0..BUSY_SLOTS).map(|_| AtomicU64::new(0)).collect();
        Self { buckets: Buckets::within(bytes), busy }
    }

    pub fn bytes(&self) -> usize {
        self.buckets.bytes()
    }

    /// Moves the entries into a table of `bytes`. If the meter stops it, the rest are forgotten.
    pub fn grow(&mut self, bytes: usize, mut meter: Meter) -> Result<(), Interrupted> {
        let old = std::mem::replace(&mut self.buckets, Buckets::within(bytes));
        for part in old.all().chunks(1 << 10) {
            meter.check()?;
            let entries = part.as_flattened().chunks_exact(SLOT).map(read);
            entries.filter(|entry| entry.work() > 0).for_each(|entry| self.store(entry));
        }
        Ok(())
    }

    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
        self.buckets.prefetch(key.0);
    }

    /// The entry for `key`, if it answers a query with this many of the attacker's `moves`.
    #[inline(always)]
    pub fn probe(&self, key: Key, moves: u16) -> Option<Entry> {
        let mut entries = self.buckets.get(key.0).chunks_exact(SLOT).map(read);
        entries.find(|it| it.key() == key && it.work() > 0).filter(|it| it.settles(moves))
    }

    /// At most `count` entries, those that took most work.
    pub fn costliest(&self, count: usize) -> Vec<Entry> {
        // Returns the most work among those that it drops.
        let trim = |kept: &mut Vec<Entry>| {
            let bar = kept.select_nth_unstable_by_key(count, |it| Reverse(it.work())).1.work();
            kept.truncate(count);
            bar
        };
        let (mut kept, mut bar) = (Vec::new(), 0);
        for entry in self.buckets.all().as_flattened().chunks_exact(SLOT).map(read) {
            if entry.work() > bar {
                kept.push(entry);
                if kept.len() > 2 * count {
                    bar = trim(&mut kept);
                }
            }
        }
        if kept.len() > count {
            trim(&mut kept);
        }
        kept
    }

    /// Replaces the key's own entry, or else the one of the two in its bucket that took less work.
    #[inline(always)]
    pub fn store(&self, entry: Entry) {
        let Entry([low, high, zone, verdict]) = entry;
        let (first, second) = self.buckets.get(low).split_at(SLOT);
        let priority = |old: Entry| if old.key() == entry.key() { 0 } else { 1 + old.work() };
        let slot = if priority(read(first)) <= priority(read(second)) { first } else { second };
        for (word, value) in slot.iter().zip([low ^ zone, high ^ verdict, zone, verdict]) {
            word.store(value, Relaxed);
        }
    }

    fn busy_slot(&self, key: Key, cell: usize) -> (&AtomicU64, u64) {
        let tag = mix(key.short() ^ cell as u64);
        (&self.busy[tag as usize % BUSY_SLOTS], tag)
    }

    pub fn is_busy(&self, key: Key, cell: usize) -> bool {
        let (slot, tag) = self.busy_slot(key, cell);
        slot.load(Relaxed) == tag
    }

    /// Only a hint for the order of moves, so a lost or stale mark does no harm.
    pub fn set_busy(&self, key: Key, cell: usize, busy: bool) {
        let (slot, tag) = self.busy_slot(key, cell);
        slot.store(if busy { tag } else { 0 }, Relaxed);
    }
}
