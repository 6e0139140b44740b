//! A board of any size as bits, for the games whose marks stay and make lines of k.
//!
//! A spare bit ends each row, so that no line runs from one row into the next:
//!
//! ```text
//!  0  1  2  (3)
//!  4  5  6  (7)
//!  8  9 10 (11)
//! ```

use super::bits::Bits;
use crate::rules::{Cell, Mark, Position, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Grid<Set> {
    pub rules: Rules,
    pub turn: Mark,
    /// Whether the last move completed a line.
    pub has_line: bool,
    pub free: Set,
    pub marks: [Set; 2],
    /// For each side, where a mark would complete a line. Cells that are not free mean nothing.
    completing: [Set; 2],
    /// 2¹⁶ over the stride, rounded up, which saves a division for each move.
    reciprocal: u16,
}

/// The cell that was played, and where its owner could complete a line before.
pub(super) type Undo<Set> = (Set, Set);

impl<Set: Bits> Grid<Set> {
    pub fn fits(rules: Rules) -> bool {
        (rules.width() + 1) * rules.height() <= Set::CAPACITY
    }

    /// The marks and the turn of `position`, under `rules`.
    pub fn new(rules: Rules, position: &Position) -> Self {
        let mut grid = Self {
            rules,
            turn: position.turn(),
            has_line: !position.winning_lines().is_empty(),
            free: Set::EMPTY,
            marks: [Set::EMPTY; 2],
            completing: [Set::EMPTY; 2],
            reciprocal: (1_usize << 16).div_ceil(rules.width() + 1) as u16,
        };
        grid.free = grid.set_of(position.free_cells());
        grid.marks = Mark::BOTH.map(|mark| {
            grid.set_of(rules.cells().filter(|&cell| position.mark_at(cell) == Some(mark)))
        });
        grid.completing = grid.marks.map(|own| grid.completions(own));
        grid
    }

    /// The distance in bits from a cell to the one below it.
    #[inline(always)]
    pub fn stride(&self) -> usize {
        self.rules.width() + 1
    }

    #[inline(always)]
    pub fn bit(&self, cell: Cell) -> Set {
        Set::only((self.rules.height() - 1 - cell.row()) * self.stride() + cell.column())
    }

    pub fn set_of(&self, cells: impl Iterator<Item = Cell>) -> Set {
        cells.fold(Set::EMPTY, |set, cell| set | self.bit(cell))
    }

    /// The cells of `set`, row by row from the top left.
    #[inline(always)]
    pub fn cells(&self, mut set: Set) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let index = set.pop()?;
            let from_top = (index * usize::from(self.reciprocal)) >> 16;
            Some(Cell::at(index - from_top * self.stride(), self.rules.height() - 1 - from_top))
        })
    }

    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|mark| (self.marks[mark.index()] & self.bit(cell)).any())
    }

    #[inline(always)]
    pub fn key(&self) -> u64 {
        self.marks[0].digest(self.marks[1].digest(0))
    }

    /// The distance in bits to the next cell of a line, for each direction.
    #[inline(always)]
    fn steps(&self) -> [usize; 4] {
        [1, self.stride() - 1, self.stride(), self.stride() + 1]
    }

    /// The free cells in which `mark` would complete a line.
    #[inline(always)]
    pub fn threats(&self, mark: Mark) -> Set {
        self.completing[mark.index()] & self.free
    }

    /// The same for the side to move, once it has played `bit`.
    #[inline(always)]
    pub fn threats_after(&self, bit: Set) -> Set {
        self.completions(self.marks[self.turn.index()] | bit) & self.free & !bit
    }

    /// How near `cell` is to the middle column and row, as a number up to 0.
    #[inline(always)]
    pub fn centrality(&self, cell: Cell) -> (i32, i32) {
        let from_middle = |place: usize, side: usize| -((2 * place + 1).abs_diff(side) as i32);
        (
            from_middle(cell.column(), self.rules.width()),
            from_middle(cell.row(), self.rules.height()),
        )
    }

    /// The lines that `mark` can still complete, each weighed by its marks: 1, 3, and 6 for more.
    #[inline(always)]
    pub fn open_lines(&self, mark: Mark) -> i32 {
        let mut total = 0;
        for step in self.steps() {
            let mut own = self.marks[mark.index()];
            let mut usable = own | self.free;
            // Each line is counted at its first cell.
            let mut open = usable;
            let [mut one, mut two, mut three] = [own, Set::EMPTY, Set::EMPTY];
            for _ in 1..self.rules.k() {
                (own, usable) = (own >> step, usable >> step);
                open = open & usable;
                [one, two, three] = [one | own, two | (one & own), three | (two & own)];
            }
            total += (open & one).count() + 2 * (open & two).count() + 3 * (open & three).count();
        }
        total
    }

    /// The bits, on the board or not, that would join `own` in a line of k.
    #[inline(always)]
    pub fn completions(&self, own: Set) -> Set {
        // A constant k lets the usual case unroll. The others would only swell the code.
        match self.rules.k() {
            4 if Set::CAPACITY <= 64 => self.completions_of(4, own),
            _ => self.completions_of_any(own),
        }
    }

    #[inline(never)]
    fn completions_of_any(&self, own: Set) -> Set {
        self.completions_of(self.rules.k(), own)
    }

    #[inline(always)]
    fn completions_of(&self, k: usize, own: Set) -> Set {
        let mut found = Set::EMPTY;
        for step in self.steps() {
            // `behind[n]` has n own marks next to it on one side, and `ahead` some on the other.
            let mut behind = [!Set::EMPTY; Rules::MAX_K];
            for count in 1..k {
                behind[count] = (behind[count - 1] & own) << step;
            }
            let mut ahead = !Set::EMPTY;
            for count in (0..k).rev() {
                found = found | (behind[count] & ahead);
                ahead = (ahead & own) >> step;
            }
        }
        found
    }

    /// Whether `mark` would have a line if it got every free cell.
    #[inline(always)]
    pub fn has_room(&self, mark: Mark) -> bool {
        let all = self.marks[mark.index()] | self.free;
        (self.completions(all) & all).any()
    }

    pub fn is_dead(&self) -> bool {
        !self.has_room(Mark::X) && !self.has_room(Mark::O)
    }

    #[inline(always)]
    pub fn put(&mut self, cell: Cell) -> Undo<Set> {
        let bit = self.bit(cell);
        let side = self.turn.index();
        let before = self.completing[side];
        self.has_line = (before & bit).any();
        self.free = self.free ^ bit;
        self.marks[side] = self.marks[side] | bit;
        self.completing[side] = self.completions(self.marks[side]);
        self.turn = self.turn.opponent();
        (bit, before)
    }

    #[inline(always)]
    pub fn take_back(&mut self, (bit, before): Undo<Set>) {
        self.turn = self.turn.opponent();
        let side = self.turn.index();
        self.has_line = false;
        self.free = self.free | bit;
        self.marks[side] = self.marks[side] ^ bit;
        self.completing[side] = before;
    }
}
