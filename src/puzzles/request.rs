use std::ops::RangeInclusive;

use super::id::PuzzleId;
use super::theme::Theme;
use crate::game::Idea;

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
    pub(super) theme: Option<Theme>,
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

    /// Puzzles of the kind and the length that are usual for `theme`.
    pub const fn about(theme: Theme) -> Self {
        let kind = if matches!(theme, Theme::Defence) { Kind::Defend } else { Kind::Win };
        Self::new(kind, theme.lengths()).with_theme(theme)
    }

    /// Only puzzles with `theme`. Unless they are all longer than is usual for it, every solution
    /// shows it with its first move.
    pub const fn with_theme(mut self, theme: Theme) -> Self {
        self.theme = Some(theme);
        self
    }

    /// The ideas of which the first move must have one, if any.
    pub(super) fn first_ideas(&self) -> Option<&'static [Idea]> {
        let theme = self.theme.filter(|theme| self.moves.start() <= theme.lengths().end())?;
        Some(theme.ideas()).filter(|ideas| !ideas.is_empty())
    }

    const fn new(kind: Kind, moves: RangeInclusive<usize>) -> Self {
        Self { kind, moves, count: 1, seed: 0, strict: false, theme: None, known: Vec::new() }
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
