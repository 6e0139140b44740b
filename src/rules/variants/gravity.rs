//! Gravity: a mark falls to the lowest free cell of its column.

use super::bits::Bits;
use super::grid::{Grid, Undo};
use super::playable::Playable;
use super::searchable::{Forced, Searchable};
use crate::rules::{Cell, Mark, MoveError, Outcome, Position, PositionError, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Gravity<Set> {
    grid: Grid<Set>,
    /// The top row, and every second one below it.
    odd_rows: Set,
}

impl<Set: Bits> Gravity<Set> {
    pub fn set_up(rules: Rules, marks: &[(Cell, Mark)], turn: Mark) -> Result<Self, PositionError> {
        let grid = Grid::<Set>::new(rules, &Position::set_up(rules, marks.iter().copied(), turn)?);
        let floating = (grid.marks[0] | grid.marks[1]) & (grid.free >> grid.stride());
        if let Some(cell) = grid.cells(floating).next() {
            return Err(PositionError::Floating(cell));
        }
        let odd_rows =
            grid.set_of(rules.cells().filter(|&cell| rules.row_from_top(cell).is_multiple_of(2)));
        Ok(Self { grid, odd_rows })
    }

    /// The lowest free cell of each column.
    #[inline(always)]
    fn playable(&self) -> Set {
        self.grid.free & !(self.grid.free >> self.grid.stride())
    }

    /// The moves after which the opponent cannot win at once.
    #[inline(always)]
    fn safe(&self) -> Set {
        let threats = self.grid.threats(self.turn().opponent());
        let blocks = threats & self.playable();
        let under_threats = threats << self.grid.stride();
        match blocks.count() {
            0 => self.playable() & !under_threats,
            1 => blocks & !under_threats,
            _ => Set::EMPTY,
        }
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

impl<Set: Bits> Searchable for Gravity<Set> {
    const PROVABLE_CELLS: usize = 36;

    #[inline(always)]
    fn key(&self) -> u64 {
        self.grid.key()
    }

    fn free_count(&self) -> usize {
        self.grid.free.count() as usize
    }

    #[inline(always)]
    fn forced(&self) -> Option<Forced> {
        if (self.grid.threats(self.turn()) & self.playable()).any() {
            return Some(Forced::Win);
        }
        (!self.safe().any()).then_some(Forced::Loss { plies: 2 })
    }

    #[inline(always)]
    fn candidates(&self) -> impl Iterator<Item = Cell> {
        self.grid.cells(self.safe())
    }

    /// A win, a block, then by the threats that the move leaves, and nearest the middle.
    #[inline(always)]
    fn priority(&self, cell: Cell) -> i32 {
        let bit = self.grid.bit(cell);
        let completes = |mark| i32::from((self.grid.threats(mark) & bit).any());
        let (across, up) = self.grid.centrality(cell);
        let urgency = 2 * completes(self.turn()) + completes(self.turn().opponent());
        (urgency << 20) + 128 * self.grid.threats_after(bit).count() + 8 * across + 3 * up
    }

    /// Open lines, and threats. Once the other columns are full, the two sides fill the last by
    /// turns, so a threat counts most on a row that falls to its owner.
    #[inline(always)]
    fn evaluate(&self) -> i32 {
        let movers_rows =
            if self.grid.free.count() % 2 == 1 { self.odd_rows } else { !self.odd_rows };
        let strength = |mark, rows: Set| {
            let threats = self.grid.threats(mark) & !self.playable();
            3 * self.grid.open_lines(mark) + 15 * threats.count() + 60 * (threats & rows).count()
        };
        10 + strength(self.turn(), movers_rows) - strength(self.turn().opponent(), !movers_rows)
    }

    #[inline(always)]
    fn could_win(&self, mark: Mark) -> bool {
        self.grid.has_room(mark)
    }
}
