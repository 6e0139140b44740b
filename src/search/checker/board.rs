//! The board, its lines and its symmetries, and the stones on it.

use fixedbitset::{Block, FixedBitSet};

use super::steps::{Checked, cut, ensure};
use super::store::{Fact, Store};
use crate::rules::Mark;

/// A cell's number: row by row, from the bottom left.
pub type Cell = usize;
pub type Cells = FixedBitSet;
/// A set of indices into [`Board::lines`].
pub type Lines = FixedBitSet;

/// Where a symmetry takes each cell and each line.
pub struct Mirror {
    pub cells: Vec<Cell>,
    pub lines: Vec<usize>,
}

pub fn image(set: &[Block], map: &[usize]) -> FixedBitSet {
    let mut image = FixedBitSet::with_capacity(map.len());
    for (members, mut block) in map.chunks(Block::BITS as usize).zip(set.iter().copied()) {
        while block != 0 {
            image.insert(members[block.trailing_zeros() as usize]);
            block &= block - 1;
        }
    }
    image
}

pub struct Board {
    width: usize,
    height: usize,
    pub is_exact: bool,
    /// Every run of k cells.
    pub lines: Vec<Cells>,
    /// For each line, the cells that would make it longer.
    ends: Vec<Cells>,
    /// For each cell, the lines through it.
    pub through: Vec<Lines>,
    mirrors: Vec<Mirror>,
}

impl Board {
    pub fn parse(name: &str, is_exact: bool) -> Checked<Self> {
        let sizes = name.split_once('x').and_then(|(width, rest)| {
            let (height, k) = rest.split_once('k')?;
            Some((width.parse().ok()?, height.parse().ok()?, k.parse().ok()?))
        });
        match sizes {
            Some((width @ 3..=22, height @ 3..=22, k @ 3..=8)) if k <= width.max(height) => {
                Ok(Self::new(width, height, k, is_exact))
            }
            _ => Err(format!("{:?} is no board", cut(name))),
        }
    }

    fn new(width: usize, height: usize, k: usize, is_exact: bool) -> Self {
        let (lines, ends, through, mirrors) = Default::default();
        let mut board = Self { width, height, is_exact, lines, ends, through, mirrors };
        for start in 0..width * height {
            for (across, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                let walk = |steps: isize| {
                    let column = (start % width).checked_add_signed(steps * across)?;
                    board.cell_at(column, (start / width).checked_add_signed(steps * up)?)
                };
                let line = board.cells((0..k as isize).filter_map(walk));
                let ends = board.cells([-1, k as isize].into_iter().filter_map(walk));
                if line.count_ones(..) == k {
                    board.lines.push(line);
                    board.ends.push(ends);
                }
            }
        }
        board.through =
            (0..width * height).map(|cell| board.lines_where(|it| it.contains(cell))).collect();
        let symmetries = if width == height { 8 } else { 4 };
        board.mirrors = (0..symmetries).map(|number| board.make_mirror(number)).collect();
        board
    }

    fn make_mirror(&self, number: usize) -> Mirror {
        let moved = |cell| {
            let (column, row) = (cell % self.width, cell / self.width);
            let column = if number & 1 == 0 { column } else { self.width - 1 - column };
            let row = if number & 2 == 0 { row } else { self.height - 1 - row };
            if number & 4 == 0 { row * self.width + column } else { column * self.width + row }
        };
        let cells: Vec<Cell> = (0..self.width * self.height).map(moved).collect();
        let index = |line: Cells| self.lines.iter().position(|other| *other == line);
        let moved =
            |line: &Cells| index(image(line.as_slice(), &cells)).expect("a line's image is a line");
        Mirror { lines: self.lines.iter().map(moved).collect(), cells }
    }

    fn cell_at(&self, column: usize, row: usize) -> Option<Cell> {
        (column < self.width && row < self.height).then(|| row * self.width + column)
    }

    pub fn cells(&self, members: impl IntoIterator<Item = Cell>) -> Cells {
        let mut cells = Cells::with_capacity(self.width * self.height);
        cells.extend(members);
        cells
    }

    pub fn lines_where(&self, test: impl Fn(&Cells) -> bool) -> Lines {
        let mut lines = Lines::with_capacity(self.lines.len());
        lines.extend((0..self.lines.len()).filter(|&index| test(&self.lines[index])));
        lines
    }

    /// Reads a name such as `b2`.
    pub fn cell(&self, name: &str) -> Checked<Cell> {
        let place = || {
            let column = name.bytes().next().filter(u8::is_ascii_lowercase)? - b'a';
            self.cell_at(column.into(), name[1..].parse::<usize>().ok()?.checked_sub(1)?)
        };
        place().ok_or_else(|| format!("{:?} is no cell of this board", cut(name)))
    }

    pub fn name(&self, cell: Cell) -> String {
        format!("{}{}", char::from(b'a' + (cell % self.width) as u8), cell / self.width + 1)
    }

    /// Reads `#12`, or `#12/3` for the image under symmetry 3.
    pub fn recall<'a>(&self, earlier: &'a Store, text: &str) -> Checked<(Fact<'a>, &Mirror)> {
        let found = || {
            let (number, symmetry) = text.split_once('/').unwrap_or((text, "0"));
            let index = number.strip_prefix('#')?.parse::<usize>().ok()?.checked_sub(1)?;
            earlier.get(index).zip(self.mirrors.get(symmetry.parse::<usize>().ok()?))
        };
        found().ok_or_else(|| format!("{:?} names nothing that has been proven", cut(text)))
    }
}

/// A position.
#[derive(Clone, PartialEq)]
pub struct Stones {
    /// X's and O's.
    pub cells: [Cells; 2],
    pub turn: Mark,
}

impl Stones {
    pub fn parse(board: &Board, rows: &str, turn: Mark) -> Checked<Self> {
        let rows: Vec<&str> = rows.split('/').rev().collect();
        let fits =
            |row: &&str| row.len() == board.width && row.chars().all(|it| "xo.".contains(it));
        ensure(rows.len() == board.height && rows.iter().all(fits), || {
            "the position does not fit the board".into()
        })?;
        let symbols = rows.concat();
        let cells = ['x', 'o'].map(|mark| board.cells(symbols.match_indices(mark).map(|it| it.0)));
        let stones = Self { cells, turn };
        let has_won = |mark| stones.gaps(board, mark).any(|(_, gaps)| gaps.is_clear());
        ensure(!has_won(Mark::X) && !has_won(Mark::O), || "the game is already over".into())?;
        Ok(stones)
    }

    pub fn of(&self, mark: Mark) -> &Cells {
        &self.cells[usize::from(mark == Mark::O)]
    }

    pub fn free(&self) -> Cells {
        let mut free = &self.cells[0] | &self.cells[1];
        free.toggle_range(..);
        free
    }

    /// The side to move plays `cell`.
    pub fn after(&self, cell: Cell) -> Checked<Self> {
        ensure(self.free().contains(cell), || "the cell is taken".into())?;
        let mut next = Self { cells: self.cells.clone(), turn: self.turn.opponent() };
        next.cells[usize::from(self.turn == Mark::O)].insert(cell);
        Ok(next)
    }

    /// Each line that `mark` can still win with, and its empty cells.
    pub fn gaps(&self, board: &Board, mark: Mark) -> impl Iterator<Item = (usize, Cells)> {
        self.gaps_where(board, mark, |_| true)
    }

    /// The same for the lines that pass `test`.
    pub fn gaps_where(
        &self,
        board: &Board,
        mark: Mark,
        test: impl Fn(&Cells) -> bool,
    ) -> impl Iterator<Item = (usize, Cells)> {
        let (own, other) = (self.of(mark), self.of(mark.opponent()));
        let is_live = move |&index: &usize| {
            test(&board.lines[index])
                && board.lines[index].is_disjoint(other)
                && (!board.is_exact || board.ends[index].is_disjoint(own))
        };
        (0..board.lines.len()).filter(is_live).map(move |index| {
            let mut gaps = board.lines[index].clone();
            gaps.difference_with(own);
            (index, gaps)
        })
    }
}
