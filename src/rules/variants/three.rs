//! A 3×3 board as nine bits, row by row from the top left.

use crate::rules::Cell;

pub(super) const FULL: u16 = 0o777;
pub(super) const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// For each set of marks, the places at which one more would be part of a line.
static COMPLETING: [u16; 512] = {
    let mut table = [0; 512];
    let mut index = 0;
    while index < 512 * LINES.len() {
        let (marks, line) = (index / LINES.len(), LINES[index % LINES.len()]);
        match (line & !(marks as u16)).count_ones() {
            0 => table[marks] |= line,
            1 => table[marks] |= line & !(marks as u16),
            _ => {}
        }
        index += 1;
    }
    table
};

#[inline(always)]
pub(super) fn completing(marks: u16) -> u16 {
    COMPLETING[usize::from(marks & FULL)]
}

#[inline(always)]
pub(super) fn has_line(marks: u16) -> bool {
    completing(marks) & marks != 0
}

/// The place of `cell` in the 3×3 block that holds it.
#[inline(always)]
pub(super) const fn place_of(cell: Cell) -> usize {
    3 * (2 - cell.row() % 3) + cell.column() % 3
}

/// The cell from a1 to c3 at `place`.
#[inline(always)]
pub(super) const fn cell_at(place: usize) -> Cell {
    Cell::at(place % 3, 2 - place / 3)
}

#[inline(always)]
pub(super) fn places(mut set: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
