//! Misère: whoever completes a line loses.

use super::bits::Bits;
use super::grid::{Grid, Undo};
use super::playable::Playable;
use super::searchable::{Forced, Searchable};
use crate::rules::{Cell, Mark, Outcome, Position, PositionError, Rules};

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

    /// The free cells in which `mark` completes no line.
    #[inline(always)]
    fn safe(&self, mark: Mark) -> Set {
        self.grid.free ^ self.grid.threats(mark)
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

impl<Set: Bits> Searchable for Misere<Set> {
    const PROVABLE_CELLS: usize = 22;

    #[inline(always)]
    fn key(&self) -> u64 {
        self.grid.key()
    }

    fn free_count(&self) -> usize {
        self.grid.free.count() as usize
    }

    #[inline(always)]
    fn forced(&self) -> Option<Forced> {
        (!self.safe(self.turn()).any()).then_some(Forced::Loss { plies: 1 })
    }

    #[inline(always)]
    fn candidates(&self) -> impl Iterator<Item = Cell> {
        self.grid.cells(self.safe(self.turn()))
    }

    /// Spoil few of one's own cells, use up those that the opponent could play, and keep to the edge.
    #[inline(always)]
    fn priority(&self, cell: Cell) -> i32 {
        let bit = self.grid.bit(cell);
        if !(self.safe(self.turn()) & bit).any() {
            return i32::MIN / 2;
        }
        let is_shared = (self.safe(self.turn().opponent()) & bit).any();
        let (across, up) = self.grid.centrality(cell);
        64 * (i32::from(is_shared) - self.grid.threats_after(bit).count()) - 4 * (across + up)
    }

    #[inline(always)]
    fn evaluate(&self) -> i32 {
        let ease = |mark| 40 * self.safe(mark).count() - 3 * self.grid.open_lines(mark);
        ease(self.turn()) - ease(self.turn().opponent())
    }

    #[inline(always)]
    fn could_win(&self, mark: Mark) -> bool {
        self.grid.has_room(mark.opponent())
    }
}
