//! One thread's state, and what the two searches share: the table, symmetry, and sharing out work.

use super::bits::Bits;
use super::lines::{Line, Survey};
use super::numbering::Numbering;
use super::pruning::{Pruning, Rule};
use super::table::{Entry, Key, Table};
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
    /// The winner wins even if the loser is given every cell outside this set.
    pub zone: Bits<WORDS>,
    /// If the side to move succeeds, a move with which it does, where one is known.
    pub best: Option<usize>,
}

impl<const WORDS: usize> Proof<WORDS> {
    #[inline(always)]
    pub fn win(zone: Bits<WORDS>, best: Option<usize>) -> Self {
        Self { attacker_wins: true, zone, best }
    }

    #[inline(always)]
    pub fn hold(zone: Bits<WORDS>, best: Option<usize>) -> Self {
        Self { attacker_wins: false, zone, best }
    }
}

/// A position as the table knows it.
#[derive(Clone, Copy)]
pub(super) struct Identity {
    /// The least key among the position's mirror images.
    pub key: Key,
    /// The symmetry that gives that key.
    frame: usize,
    /// The symmetries, other than the identity, that leave the position as it is.
    pub symmetries: Bits<1>,
}

pub(super) struct Worker<'a, const WORDS: usize> {
    pub meter: Meter<'a>,
    pub numbering: &'a Numbering,
    pub table: &'a Table,
    /// The rules for the game of pure blocking, and for real play.
    pub pruning: Pruning,
    pub play_pruning: Pruning,
    pub ply: usize,
    /// Emptied lists, kept for their storage.
    pub spare_cells: Vec<Vec<Bits<WORDS>>>,
    pub spare_lines: Vec<Vec<Line<WORDS>>>,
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
            && path
                .iter()
                .any(|&(key, moves)| self.table.get(key).is_some_and(|entry| settles(entry, moves)))
        {
            return Err(Interrupted);
        }
        Ok(())
    }

    /// `key_under` gives the position's key after a symmetry.
    #[inline(always)]
    pub fn identify(&self, key_under: impl Fn(usize) -> Key) -> Identity {
        let own = key_under(0);
        let mut identity = Identity { key: own, frame: 0, symmetries: Bits::EMPTY };
        if self.ply <= SYMMETRY_PLIES && self.pruning.uses(Rule::Symmetry) {
            for symmetry in 1..self.numbering.symmetry_count() {
                let key = key_under(symmetry);
                if key == own {
                    identity.symmetries |= Bits::only(symmetry);
                } else if key < identity.key {
                    (identity.key, identity.frame) = (key, symmetry);
                }
            }
        }
        identity
    }

    /// The stored proof, if it answers the question with this many of the attacker's `moves`.
    /// A zone too large for the table comes back as `cells`.
    #[inline(always)]
    pub fn recall(
        &self,
        identity: Identity,
        moves: u16,
        cells: Bits<WORDS>,
    ) -> Option<Proof<WORDS>> {
        let entry = self.table.get(identity.key).filter(|&entry| settles(entry, moves))?;
        let original = |cells| self.numbering.original(identity.frame, cells);
        let zone = if WORDS == 1 { original(Bits([entry.zone; WORDS])) } else { cells };
        let best = entry.best.and_then(|best| original(Bits::only(best)).first());
        Some(Proof { attacker_wins: entry.attacker_wins, zone, best })
    }

    /// Runs `search` as the node `identity`, and stores what it proves.
    #[inline(always)]
    pub fn prove(
        &mut self,
        identity: Identity,
        moves: u16,
        search: impl FnOnce(&mut Self) -> Result<Proof<WORDS>, Interrupted>,
    ) -> Result<Proof<WORDS>, Interrupted> {
        let (start, shared) = (self.meter.nodes(), self.is_shared());
        if let Some(path) = self.shared_path.as_mut().filter(|_| shared) {
            path.push((identity.key, moves));
        }
        let proof = search(self)?;
        if let Some(path) = self.shared_path.as_mut().filter(|_| shared) {
            path.pop();
        }
        let image = |cells| self.numbering.image(identity.frame, cells);
        let best = proof.best.and_then(|best| image(Bits::only(best)).first());
        let entry =
            Entry { attacker_wins: proof.attacker_wins, moves, best, zone: image(proof.zone).0[0] };
        self.table.put(identity.key, entry, self.meter.nodes() - start);
        Ok(proof)
    }

    #[inline(always)]
    fn is_shared(&self) -> bool {
        self.shared_path.is_some() && self.ply <= SHARED_PLIES
    }

    /// The most urgent of `moves`. After the `first`, one that no other thread has is preferred.
    #[inline(always)]
    pub fn pick(
        &self,
        key: Key,
        survey: &Survey<WORDS>,
        moves: Bits<WORDS>,
        first: bool,
    ) -> Option<usize> {
        if !first && self.is_shared() {
            let idle = moves.filter(|&cell| !self.table.is_busy(key, cell)).collect();
            return survey.most_urgent(idle).or_else(|| survey.most_urgent(moves));
        }
        survey.most_urgent(moves)
    }

    /// Strikes from `moves` all that fail as `cell` did, whose refutation needs only `needed`.
    #[inline(always)]
    pub fn refute(
        &self,
        identity: Identity,
        cell: usize,
        needed: Bits<WORDS>,
        moves: &mut Bits<WORDS>,
        zone: &mut Bits<WORDS>,
    ) {
        for symmetry in identity.symmetries | Bits::only(0) {
            let needed = self.numbering.image(symmetry, needed);
            *zone |= needed;
            *moves &= !self.numbering.image(symmetry, Bits::only(cell));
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

/// A win stands with more moves in hand, and a failure with fewer.
#[inline(always)]
fn settles(entry: Entry, moves: u16) -> bool {
    if entry.attacker_wins { entry.moves <= moves } else { entry.moves >= moves }
}
