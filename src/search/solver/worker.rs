//! One thread's state, and what the two searches share: the table, symmetry, and sharing out work.

use super::bit_set::BitSet;
use super::lines::{CellStats, Line};
use super::numbering::Numbering;
use super::pairing::Pairer;
use super::pruning::{Pruning, Rule};
use super::table::{Entry, Key, Table, Zone};
use crate::search::{Interrupted, Meter};

/// More moves than any game has.
pub(super) const UNLIMITED: u16 = u16::MAX;

/// Deeper than this, positions are rarely symmetric or mirror images of each other.
const SYMMETRY_PLIES: usize = 7;
/// Deeper than this, subtrees are too small to be worth sharing out.
const SHARED_PLIES: usize = 14;
/// Nodes between checks that another thread has not finished what this one is doing.
const OVERTAKE_INTERVAL: u64 = 256;

/// The answer to "does the attacker win?".
#[derive(Clone, Copy, Debug)]
pub(super) struct Proof<const WORDS: usize> {
    pub attacker_wins: bool,
    /// The relevance zone: the winner wins even if the loser is given every cell outside this set.
    pub zone: BitSet<WORDS>,
    /// If the side to move succeeds, a move with which it does, where one is known.
    pub best: Option<usize>,
}

impl<const WORDS: usize> Proof<WORDS> {
    #[inline(always)]
    pub fn win(zone: BitSet<WORDS>, best: Option<usize>) -> Self {
        Self { attacker_wins: true, zone, best }
    }

    #[inline(always)]
    pub fn hold(zone: BitSet<WORDS>, best: Option<usize>) -> Self {
        Self { attacker_wins: false, zone, best }
    }
}

/// A position's canonical form under the root's symmetries.
#[derive(Clone, Copy)]
pub(super) struct Canonical {
    /// The least key among the position's mirror images.
    pub key: Key,
    /// The symmetry that gives that key.
    symmetry: usize,
    /// The symmetries, other than the identity, that leave the position as it is.
    pub symmetries: BitSet<1>,
}

pub(super) struct Worker<'a, const WORDS: usize> {
    pub meter: Meter<'a>,
    pub numbering: &'a Numbering,
    pub table: &'a Table,
    /// The rules for the Maker–Breaker game, and for real play.
    pub pruning: Pruning,
    pub play_pruning: Pruning,
    pub ply: usize,
    pub pairer: Pairer<WORDS>,
    /// Emptied lists, kept for their storage.
    pub cell_list_pool: Vec<Vec<BitSet<WORDS>>>,
    pub line_list_pool: Vec<Vec<Line<WORDS>>>,
    /// With other threads at work: the open nodes that they might finish first.
    pub shared_path: Option<Vec<(Key, u16)>>,
}

impl<const WORDS: usize> Worker<'_, WORDS> {
    /// Counts a node. Also interrupts if another thread has settled a node that is open here.
    #[inline(always)]
    pub fn count_node(&mut self) -> Result<(), Interrupted> {
        self.meter.count_node()?;
        if let Some(path) = &self.shared_path
            && self.meter.nodes().is_multiple_of(OVERTAKE_INTERVAL)
            && path.iter().any(|&(key, moves)| {
                self.table.probe(key).is_some_and(|entry| settles(entry, moves))
            })
        {
            return Err(Interrupted);
        }
        Ok(())
    }

    /// `key_under` gives the position's key after a symmetry.
    #[inline(always)]
    pub fn canonicalise(&self, key_under: impl Fn(usize) -> Key) -> Canonical {
        let own = key_under(0);
        let mut canonical = Canonical { key: own, symmetry: 0, symmetries: BitSet::EMPTY };
        if self.ply <= SYMMETRY_PLIES && self.pruning.uses(Rule::Symmetry) {
            for symmetry in 1..self.numbering.symmetry_count() {
                let key = key_under(symmetry);
                if key == own {
                    canonical.symmetries |= BitSet::singleton(symmetry);
                } else if key < canonical.key {
                    (canonical.key, canonical.symmetry) = (key, symmetry);
                }
            }
        }
        canonical
    }

    /// The stored proof, if it answers the question with this many of the attacker's `moves`.
    /// Its zone is part of `cells`.
    #[inline(always)]
    pub fn probe(
        &self,
        canonical: Canonical,
        moves: u16,
        cells: BitSet<WORDS>,
    ) -> Option<Proof<WORDS>> {
        let entry = self.table.probe(canonical.key).filter(|&entry| settles(entry, moves))?;
        let preimage = |cells| self.numbering.preimage(canonical.symmetry, cells);
        let zone = preimage(entry.zone.among(self.numbering.image(canonical.symmetry, cells)));
        let best = entry.best.and_then(|best| preimage(BitSet::singleton(best)).first());
        Some(Proof { attacker_wins: entry.attacker_wins, zone, best })
    }

    /// Runs `search` as the node `canonical`, and stores what it proves.
    #[inline(always)]
    pub fn search_and_store(
        &mut self,
        canonical: Canonical,
        moves: u16,
        search: impl FnOnce(&mut Self) -> Result<Proof<WORDS>, Interrupted>,
    ) -> Result<Proof<WORDS>, Interrupted> {
        let start = self.meter.nodes();
        let shared = self.is_shared();
        if let Some(path) = self.shared_path.as_mut().filter(|_| shared) {
            path.push((canonical.key, moves));
        }
        let proof = search(self)?;
        if let Some(path) = self.shared_path.as_mut().filter(|_| shared) {
            path.pop();
        }
        let image = |cells| self.numbering.image(canonical.symmetry, cells);
        let best = proof.best.and_then(|best| image(BitSet::singleton(best)).first());
        let entry = Entry {
            attacker_wins: proof.attacker_wins,
            moves,
            best,
            zone: Zone::of(image(proof.zone)),
        };
        self.table.store(canonical.key, entry, self.meter.nodes() - start);
        Ok(proof)
    }

    #[inline(always)]
    fn is_shared(&self) -> bool {
        self.shared_path.is_some() && self.ply <= SHARED_PLIES
    }

    /// The heaviest of `moves`. After the `first`, one that no other thread has is preferred.
    #[inline(always)]
    pub fn pick_move(
        &self,
        key: Key,
        stats: &CellStats<WORDS>,
        moves: BitSet<WORDS>,
        first: bool,
    ) -> Option<usize> {
        if !first && self.is_shared() {
            let idle = moves.filter(|&cell| !self.table.is_busy(key, cell)).collect();
            return stats.heaviest(idle).or_else(|| stats.heaviest(moves));
        }
        stats.heaviest(moves)
    }

    /// Removes from `moves` the refuted `cell`, its mirror images, and every cell outside `needed`,
    /// the zone of its refutation. Adds that zone to `zone`.
    #[inline(always)]
    pub fn prune_refuted(
        &self,
        canonical: Canonical,
        cell: usize,
        needed: BitSet<WORDS>,
        moves: &mut BitSet<WORDS>,
        zone: &mut BitSet<WORDS>,
    ) {
        for symmetry in canonical.symmetries | BitSet::singleton(0) {
            let needed = self.numbering.image(symmetry, needed);
            *zone |= needed;
            *moves &= !self.numbering.image(symmetry, BitSet::singleton(cell));
            if self.pruning.uses(Rule::Zones) {
                *moves &= needed;
            }
        }
    }

    /// Runs `search` one ply deeper, as the move `cell` of the node `key`.
    #[inline(always)]
    pub fn descend(
        &mut self,
        key: Key,
        cell: usize,
        search: impl FnOnce(&mut Self) -> Result<Proof<WORDS>, Interrupted>,
    ) -> Result<Proof<WORDS>, Interrupted> {
        let shared = self.is_shared();
        if shared {
            self.table.set_busy(key, cell, true);
        }
        self.ply += 1;
        let proof = search(self);
        self.ply -= 1;
        if shared {
            self.table.set_busy(key, cell, false);
        }
        proof
    }
}

/// Whether `entry` answers a query for `moves`: a win holds with more moves, a failure with fewer.
#[inline(always)]
fn settles(entry: Entry, moves: u16) -> bool {
    if entry.attacker_wins { entry.moves <= moves } else { entry.moves >= moves }
}
