use super::playable::Playable;
use crate::rules::{Cell, Mark};

/// A result that is certain without a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Forced {
    /// The side to move wins with its next move.
    Win,
    /// It loses in exactly this many plies, whatever it does.
    Loss { plies: usize },
}

/// What the searches know of a game besides its rules. All but `evaluate` and `priority` must be
/// exact, since proofs rest on them. None is asked about a finished game, but for `key`.
pub(crate) trait Searchable: Playable {
    /// With more free cells than this, a proof seldom finishes in the time of a move.
    const PROVABLE_CELLS: usize;
    /// Whether a position can come up again.
    const RECURS: bool = false;

    /// A digest that tells apart the positions that can follow from any one.
    fn key(&self) -> u64;

    /// The cells that can still be played in. Unless positions recur, no game lasts more plies.
    fn free_count(&self) -> usize;

    /// A win or a loss on the next move, whenever there is one, and any later loss that is plain.
    fn forced(&self) -> Option<Forced>;

    /// The moves without those that lose sooner than any other. `forced` found nothing.
    #[inline(always)]
    fn candidates(&self) -> impl Iterator<Item = Cell> {
        self.moves()
    }

    /// How promising a legal move looks. The search adds up to ±128 from its own experience.
    fn priority(&self, cell: Cell) -> i32;

    /// A guess for the side to move: a hundred times the logarithm of its odds.
    fn evaluate(&self) -> i32;

    /// False only if no play at all lets `mark` win.
    fn could_win(&self, mark: Mark) -> bool;

    /// The keys of the positions that draw the game if they come up once more.
    fn exhausted(&self) -> Vec<u64> {
        Vec::new()
    }

    /// The same position, as if none had come before it.
    fn without_history(&self) -> Self {
        self.clone()
    }

    /// A key that also covers all of the past that can matter within `plies`, if there is one.
    fn key_within(&self, _plies: usize) -> Option<u64> {
        Some(self.key())
    }
}
