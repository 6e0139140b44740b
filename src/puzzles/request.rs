use std::ops::RangeInclusive;

use super::id::PuzzleId;

/// Which puzzles [`Puzzle::generate`](crate::Puzzle::generate) looks for. By default it is one
/// puzzle, from the seed 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct PuzzleRequest {
    pub(super) kind: Kind,
    pub(super) moves: RangeInclusive<usize>,
    pub(super) count: usize,
    pub(super) seed: u64,
    pub(super) strict: bool,
    pub(super) known: Vec<PuzzleId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Win,
    Defend,
}

impl PuzzleRequest {
    /// Positions whose quickest win takes this many moves. Of each game, the longest is taken.
    pub const fn win_in(moves: RangeInclusive<usize>) -> Self {
        Self::new(Kind::Win, moves)
    }

    /// Positions in which only one move stops a win of this many moves.
    pub const fn defend_in(moves: RangeInclusive<usize>) -> Self {
        Self::new(Kind::Defend, moves)
    }

    const fn new(kind: Kind, moves: RangeInclusive<usize>) -> Self {
        Self { kind, moves, count: 1, seed: 0, strict: false, known: Vec::new() }
    }

    /// Asks for this many puzzles.
    pub const fn with_count(mut self, count: usize) -> Self {
        self.count = count;
        self
    }

    /// Picks the games. A seed repeats its puzzles unless a limit cuts the work short.
    pub const fn with_seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    /// Whether to return too few puzzles rather than some that have many solutions or are obvious.
    pub const fn with_strict(mut self, strict: bool) -> Self {
        self.strict = strict;
        self
    }

    /// Leaves these puzzles out, and their mirror images.
    pub fn without(mut self, known: impl IntoIterator<Item = PuzzleId>) -> Self {
        self.known.extend(known);
        self
    }
}
