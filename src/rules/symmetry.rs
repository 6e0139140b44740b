use super::{Cell, Position, Rules};

/// A rotation or reflection that maps a board onto itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    rules: Rules,
    mirror_columns: bool,
    mirror_rows: bool,
    transpose: bool,
}

impl Symmetry {
    /// The eight symmetries of a square board or the four of an oblong one, the identity first.
    pub fn all(rules: Rules) -> impl Iterator<Item = Self> {
        let count = if rules.width() == rules.height() { 8 } else { 4 };
        (0..count).map(move |bits| Self {
            rules,
            mirror_columns: bits & 1 != 0,
            mirror_rows: bits & 2 != 0,
            transpose: bits & 4 != 0,
        })
    }

    /// The symmetries, other than the identity, that leave `position` as it is.
    pub(crate) fn preserving(position: &Position) -> impl Iterator<Item = Self> {
        Self::all(position.rules()).skip(1).filter(|symmetry| {
            position
                .marks()
                .all(|(cell, mark)| position.mark_at(symmetry.apply(cell)) == Some(mark))
        })
    }

    /// Whether it leaves every cell where it is.
    pub fn is_identity(self) -> bool {
        !(self.mirror_columns || self.mirror_rows || self.transpose)
    }

    /// Where `cell` goes. A cell off the board stays where it is.
    pub fn apply(self, cell: Cell) -> Cell {
        if !self.rules.contains(cell) {
            return cell;
        }
        let mirrored = |place, side: usize, mirror| if mirror { side - 1 - place } else { place };
        let column = mirrored(cell.column(), self.rules.width(), self.mirror_columns);
        let row = mirrored(cell.row(), self.rules.height(), self.mirror_rows);
        if self.transpose { Cell::at(row, column) } else { Cell::at(column, row) }
    }
}
