//! Proven results, shared between threads without locks.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::bit_set::BitSet;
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

/// What was proven about a position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub attacker_wins: bool,
    /// The attacker's moves that it took to win, or that were not enough.
    pub moves: u16,
    /// The mover's good move, if it has one.
    pub best: Option<usize>,
    pub zone: Zone,
}

/// The lowest cells of a proof's zone. Any higher cell counts as part of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Zone {
    /// Which of the first 64 cells are in it.
    low: u64,
    /// Which of the next few are not.
    left_out: u64,
}

impl Zone {
    const LEFT_OUT: u64 = (1 << (WORK_SHIFT - LEFT_OUT_SHIFT)) - 1;

    #[inline(always)]
    pub fn of<const WORDS: usize>(cells: BitSet<WORDS>) -> Self {
        Self { low: cells.0[0], left_out: cells.0.get(1).map_or(0, |next| !next & Self::LEFT_OUT) }
    }

    #[inline(always)]
    pub fn among<const WORDS: usize>(self, mut cells: BitSet<WORDS>) -> BitSet<WORDS> {
        cells.0.iter_mut().zip([self.low, !self.left_out]).for_each(|(word, mask)| *word &= mask);
        cells
    }
}

/// An entry with its key, as the table packs it: the key's halves, the zone, and the rest.
#[derive(Clone, Copy)]
pub(super) struct Packed(pub [u64; SLOT]);

impl Packed {
    /// The logarithm of the nodes that its proof took.
    fn work(self) -> usize {
        (self.0[3] >> WORK_SHIFT) as usize
    }

    pub fn entry(self) -> Entry {
        unpack(self.0[2], self.0[3])
    }
}

#[inline(always)]
fn unpack(zone: u64, data: u64) -> Entry {
    Entry {
        attacker_wins: data >> 32 & 1 == 1,
        moves: data as u16,
        best: usize::from((data >> 16) as u16).checked_sub(1),
        zone: Zone { low: zone, left_out: data >> LEFT_OUT_SHIFT & Zone::LEFT_OUT },
    }
}

/// Two slots a bucket. Each half of the key is stored xor a word of data, which exposes torn writes.
pub(super) struct Table {
    buckets: Buckets,
    /// The moves that some thread is searching, so that others can take different ones first.
    busy: Vec<AtomicU64>,
}

const SLOT: usize = 4;
const BUSY_SLOTS: usize = 1 << 10;
const LEFT_OUT_SHIFT: u32 = 33;
const WORK_SHIFT: u32 = 56;

fn read(slot: &[AtomicU64]) -> (Key, u64, u64) {
    let (zone, data) = (slot[2].load(Relaxed), slot[3].load(Relaxed));
    (Key(slot[0].load(Relaxed) ^ zone, slot[1].load(Relaxed) ^ data), zone, data)
}

impl Table {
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
            let slots = part.as_flattened().chunks_exact(SLOT).map(read);
            for (key, zone, data) in slots.filter(|&(_, _, data)| data != 0) {
                self.write(key, zone, data);
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
        self.buckets.prefetch(key.0);
    }

    #[inline(always)]
    pub fn probe(&self, key: Key) -> Option<Entry> {
        let mut slots = self.buckets.get(key.0).chunks_exact(SLOT).map(read);
        let (_, zone, data) = slots.find(|&(stored, _, data)| stored == key && data != 0)?;
        Some(unpack(zone, data))
    }

    /// At most `count` entries, those that took most work.
    pub fn costliest(&self, count: usize) -> Vec<Packed> {
        // Returns the most work among those that it drops.
        let trim = |kept: &mut Vec<Packed>| {
            let bar = kept.select_nth_unstable_by_key(count, |it| Reverse(it.work())).1.work();
            kept.truncate(count);
            bar
        };
        let (mut kept, mut bar) = (Vec::new(), 0);
        for (key, zone, data) in self.buckets.all().as_flattened().chunks_exact(SLOT).map(read) {
            let packed = Packed([key.0, key.1, zone, data]);
            if packed.work() > bar {
                kept.push(packed);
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

    pub fn restore(&self, Packed([first, second, zone, data]): Packed) {
        self.write(Key(first, second), zone, data);
    }

    /// Stores an entry that took `nodes` to prove; it replaces the cheaper of the two in its bucket.
    #[inline(always)]
    pub fn store(&self, key: Key, entry: Entry, nodes: u64) {
        let data = u64::from(entry.moves)
            | entry.best.map_or(0, |cell| cell as u64 + 1) << 16
            | u64::from(entry.attacker_wins) << 32
            | entry.zone.left_out << LEFT_OUT_SHIFT
            | u64::from((nodes + 2).ilog2()) << WORK_SHIFT;
        self.write(key, entry.zone.low, data);
    }

    #[inline(always)]
    fn write(&self, key: Key, zone: u64, data: u64) {
        let (first, second) = self.buckets.get(key.0).split_at(SLOT);
        let priority = |slot| match read(slot) {
            (stored, ..) if stored == key => 0,
            (_, _, data) => 1 + (data >> WORK_SHIFT),
        };
        let slot = if priority(first) <= priority(second) { first } else { second };
        for (word, value) in slot.iter().zip([key.0 ^ zone, key.1 ^ data, zone, data]) {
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
