//! Misère: whoever completes a line loses.

use super::bits::Bits;
use super::grid::{Grid, Undo};
use super::playable::Playable;
use crate::board::{Cell, Mark, Outcome, Position, PositionError, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Misere<Set> {
    grid: Grid<Set>,
}

impl<Set: Bits> Misere<Set> {
    pub fn set_up(rules: Rules, marks: &[(Cell, Mark)], turn: Mark) -> Result<Self, PositionError> {
        match Position::set_up(rules, marks.iter().copied(), turn) {
            Ok(position) => Ok(Self { grid: Grid::new(rules, &position) }),
            Err(PositionError::PlayedOn(mark)) => Err(PositionError::PlayedOnAfterLoss(mark)),
            Err(error) => Err(error),
        }
    }
}

impl<Set: Bits> Playable for Misere<Set> {
    type Undo = Undo<Set>;

    #[inline(always)]
    fn rules(&self) -> Rules {
        self.grid.rules
    }

    #[inline(always)]
    fn turn(&self) -> Mark {
        self.grid.turn
    }

    fn mark_at(&self, cell: Cell) -> Option<Mark> {
        self.grid.mark_at(cell)
    }

    #[inline(always)]
    fn put(&mut self, cell: Cell) -> Self::Undo {
        self.grid.put(cell)
    }

    #[inline(always)]
    fn take_back(&mut self, undo: Self::Undo) {
        self.grid.take_back(undo);
    }

    fn is_dead(&self) -> bool {
        self.grid.is_dead()
    }

    #[inline(always)]
    fn outcome(&self) -> Option<Outcome> {
        match self.grid.has_line {
            true => Some(Outcome::Win(self.turn())),
            false => (!self.grid.free.any()).then_some(Outcome::Draw),
        }
    }

    #[inline(always)]
    fn moves(&self) -> impl Iterator<Item = Cell> {
        self.grid.cells(self.grid.free)
    }
}
