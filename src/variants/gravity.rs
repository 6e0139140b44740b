//! Gravity: a mark falls to the lowest free cell of its column.

use super::bits::Bits;
use super::grid::{Grid, Undo};
use super::playable::Playable;
use crate::board::{Cell, Mark, MoveError, Outcome, Position, PositionError, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Gravity<Set> {
    grid: Grid<Set>,
}

impl<Set: Bits> Gravity<Set> {
    pub fn set_up(rules: Rules, marks: &[(Cell, Mark)], turn: Mark) -> Result<Self, PositionError> {
        let grid = Grid::<Set>::new(rules, &Position::set_up(rules, marks.iter().copied(), turn)?);
        let floating = (grid.marks[0] | grid.marks[1]) & (grid.free >> grid.stride());
        if let Some(cell) = grid.cells(floating).next() {
            return Err(PositionError::Floating(cell));
        }
        Ok(Self { grid })
    }

    /// The lowest free cell of each column.
    #[inline(always)]
    fn playable(&self) -> Set {
        self.grid.free & !(self.grid.free >> self.grid.stride())
    }
}

impl<Set: Bits> Playable for Gravity<Set> {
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
            true => Some(Outcome::Win(self.turn().opponent())),
            false => (!self.grid.free.any()).then_some(Outcome::Draw),
        }
    }

    #[inline(always)]
    fn moves(&self) -> impl Iterator<Item = Cell> {
        self.grid.cells(self.playable())
    }

    fn check_free_cell(&self, cell: Cell) -> Result<(), MoveError> {
        match self.moves().find(|lowest| lowest.column() == cell.column()) {
            Some(lowest) if lowest != cell => Err(MoveError::Floating { cell, lowest }),
            _ => Ok(()),
        }
    }
}
