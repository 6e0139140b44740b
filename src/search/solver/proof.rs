//! What a search returns.

use super::bit_set::BitSet;
use crate::search::Interrupted;

pub(super) type SearchResult<const WORDS: usize> = Result<Proof<WORDS>, Interrupted>;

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
