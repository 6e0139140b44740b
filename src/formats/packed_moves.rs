//! The marks of a game in the order in which they came, packed so that a database stays small.

use std::sync::Arc;

use crate::game::Match;
use crate::rules::{Cell, Mark, Rules, Variant};

/// A cell and its mark, as an index below [`Stone::COUNT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stone(u16);

impl Stone {
    pub const COUNT: usize = 2 * Rules::MAX_SIDE * Rules::MAX_SIDE;

    pub fn new(cell: Cell, mark: Mark) -> Self {
        Self((2 * (cell.row() * Rules::MAX_SIDE + cell.column()) + mark.index()) as u16)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn cell(self) -> Cell {
        Cell::at(self.index() / 2 % Rules::MAX_SIDE, self.index() / 2 / Rules::MAX_SIDE)
    }

    pub fn mark(self) -> Mark {
        Mark::BOTH[self.index() % 2]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackedMoves {
    pub stones: Arc<[Stone]>,
    /// How many of them were set up.
    pub set_up: usize,
}

impl PackedMoves {
    pub fn new(stones: impl IntoIterator<Item = (Cell, Mark)>, set_up: usize) -> Self {
        let stones = stones.into_iter().map(|(cell, mark)| Stone::new(cell, mark)).collect();
        Self { stones, set_up }
    }

    pub fn of(game: &Match) -> Self {
        let turns = game.turns_to(game.main_end());
        let played = turns.filter_map(|turn| Some((turn.played.cell()?, turn.mark)));
        Self::new(game.start().marks().chain(played), game.start().marks().count())
    }
}
