//! One thread's state, and what the searches share: the table, the move loop, and sharing out work.

use super::bit_set::BitSet;
use super::lines::{CellStats, Line};
use super::numbering::{Canonical, Numbering};
use super::pairing::Pairer;
use super::proof::{Proof, SearchResult};
use super::pruning::{Pruning, Rule};
use super::table::{Entry, Key, ProofTable};
use crate::search::{Interrupted, Meter};

/// More moves than any game has.
pub(super) const UNLIMITED: u16 = u16::MAX;

/// Deeper than this, positions are rarely symmetric or mirror images of each other.
const SYMMETRY_PLIES: usize = 7;
/// Deeper than this, subtrees are too small to be worth sharing out.
const SHARED_PLIES: usize = 14;
/// Nodes between checks that another thread has not finished what this one is doing.
const OVERTAKE_INTERVAL: u64 = 256;

/// A node whose moves are being searched.
pub(super) struct OpenNode {
    canonical: Canonical,
    moves: u16,
    nodes_before: u64,
}

pub(super) struct Worker<'a, const WORDS: usize> {
    pub meter: Meter<'a>,
    pub numbering: &'a Numbering,
    pub table: &'a ProofTable,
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
            && path.iter().any(|&(key, moves)| self.table.probe(key, moves).is_some())
        {
            return Err(Interrupted);
        }
        Ok(())
    }

    /// `key_under` gives the position's key after a symmetry.
    #[inline(always)]
    pub fn canonicalise(&self, key_under: impl Fn(usize) -> Key) -> Canonical {
        let mirrors = self.ply <= SYMMETRY_PLIES && self.pruning.uses(Rule::Symmetry);
        self.numbering.canonical(mirrors, key_under)
    }

    #[inline(always)]
    fn mirrored(&self, symmetry: usize, proof: Proof<WORDS>) -> Proof<WORDS> {
        let image = |cells| self.numbering.image(symmetry, cells);
        let best = proof.best.and_then(|best| image(BitSet::singleton(best)).first());
        Proof { zone: image(proof.zone), best, ..proof }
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
        let entry = self.table.probe(canonical.key, moves)?;
        let proof = entry.proof(self.numbering.image(canonical.symmetry, cells));
        Some(self.mirrored(self.numbering.inverses[canonical.symmetry], proof))
    }

    /// Begins the search of a node, which [`store`](Self::store) ends.
    #[inline(always)]
    pub fn open(&mut self, canonical: Canonical, moves: u16) -> OpenNode {
        if self.is_shared()
            && let Some(path) = &mut self.shared_path
        {
            path.push((canonical.key, moves));
        }
        OpenNode { canonical, moves, nodes_before: self.meter.nodes() }
    }

    /// Stores the node's `proof` in the table, and returns it.
    #[inline(always)]
    pub fn store(&mut self, node: OpenNode, proof: Proof<WORDS>) -> Proof<WORDS> {
        if self.is_shared()
            && let Some(path) = &mut self.shared_path
        {
            path.pop();
        }
        let stored = self.mirrored(node.canonical.symmetry, proof);
        let nodes = self.meter.nodes() - node.nodes_before;
        self.table.store(Entry::new(node.canonical.key, stored, node.moves, nodes));
        proof
    }

    #[inline(always)]
    fn is_shared(&self) -> bool {
        self.shared_path.is_some() && self.ply <= SHARED_PLIES
    }

    /// Tries `moves` with `play`, the heaviest first, until one succeeds for the side to move.
    /// If none does, the proof is `failure`, with the zones of all the refutations added.
    #[inline(always)]
    pub fn try_moves(
        &mut self,
        canonical: Canonical,
        stats: &CellStats<WORDS>,
        mut moves: BitSet<WORDS>,
        skips_dominated: bool,
        mut failure: Proof<WORDS>,
        mut play: impl FnMut(&mut Self, usize) -> SearchResult<WORDS>,
    ) -> SearchResult<WORDS> {
        let mut first = true;
        loop {
            // After the first move, one that no other thread is searching is preferred.
            let mut idle = BitSet::EMPTY;
            if !first && self.is_shared() {
                idle = moves.filter(|&cell| !self.table.is_busy(canonical.key, cell)).collect();
            }
            let Some(cell) = stats.heaviest(if idle.is_empty() { moves } else { idle }) else {
                return Ok(failure);
            };
            moves = moves.without(cell);
            if skips_dominated && let Some(better) = stats.dominator(cell) {
                failure.zone |= BitSet::singleton(better);
                continue;
            }
            let proof = play(self, cell)?;
            if proof.attacker_wins != failure.attacker_wins {
                let zone = proof.zone | BitSet::singleton(cell);
                return Ok(Proof { zone, best: Some(cell), ..proof });
            }
            // The refutation also serves for the move's mirror images, and for moves outside its zone.
            for symmetry in canonical.symmetries | BitSet::singleton(0) {
                let zone = self.numbering.image(symmetry, proof.zone);
                failure.zone |= zone;
                moves &= !self.numbering.image(symmetry, BitSet::singleton(cell));
                if self.pruning.uses(Rule::Zones) {
                    moves &= zone;
                }
            }
            first = false;
        }
    }

    /// Runs `search` one ply deeper, as the move `cell` of the node `key`.
    #[inline(always)]
    pub fn descend(
        &mut self,
        key: Key,
        cell: usize,
        search: impl FnOnce(&mut Self) -> SearchResult<WORDS>,
    ) -> SearchResult<WORDS> {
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
