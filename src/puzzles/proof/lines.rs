//! Every run of k cells on a board, and which of them each cell touches.

use smallvec::SmallVec;

use crate::rules::{Cell, Rules};

/// A cell's number, row by row from the bottom left.
pub(super) type Square = usize;
/// A line's number.
pub(super) type Line = usize;

pub(super) struct Lines {
    rules: Rules,
    /// The k squares of each line, one line after another.
    squares: Vec<u16>,
    through: Vec<SmallVec<[u16; 20]>>,
    guarded: Vec<SmallVec<[u16; 8]>>,
}

impl Lines {
    pub fn new(rules: Rules) -> Self {
        let mut lines = Self {
            rules,
            squares: Vec::new(),
            through: vec![SmallVec::new(); rules.area()],
            guarded: vec![SmallVec::new(); rules.area()],
        };
        let k = rules.k() as isize;
        for (line, (start, direction)) in (0..).zip(rules.spans()) {
            for steps in -1..=k {
                let Some(cell) = rules.walk(start, direction, steps) else { continue };
                let square = lines.square(cell);
                if (0..k).contains(&steps) {
                    lines.squares.push(square as u16);
                    lines.through[square].push(line);
                } else if rules.is_exact() || rules.rule().is_refereed() {
                    lines.guarded[square].push(line);
                }
            }
        }
        lines
    }

    pub fn count(&self) -> usize {
        self.squares.len() / self.rules.k()
    }

    pub fn square(&self, cell: Cell) -> Square {
        cell.row() * self.rules.width() + cell.column()
    }

    pub fn cell(&self, square: Square) -> Cell {
        Cell::at(square % self.rules.width(), square / self.rules.width())
    }

    #[inline]
    pub fn squares(&self, line: Line) -> impl Iterator<Item = Square> {
        let k = self.rules.k();
        self.squares[line * k..][..k].iter().map(|&square| square.into())
    }

    /// The lines that hold `square`.
    #[inline]
    pub fn through(&self, square: Square) -> impl Iterator<Item = Line> {
        self.through[square].iter().map(|&line| line.into())
    }

    /// The lines that end just before `square`, under the rules where a mark there can spoil them.
    #[inline]
    pub fn guarded(&self, square: Square) -> impl Iterator<Item = Line> {
        self.guarded[square].iter().map(|&line| line.into())
    }
}
