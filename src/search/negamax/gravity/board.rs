//! A position as its mover sees it.

use super::shape::{Shape, Word};
use crate::rules::Searchable;

/// A result, for the side to move: 0 for a draw, and for a win one more than the cells that are then
/// still free. A loss is the negative. It does not depend on the way to the position.
pub(super) type Margin = i32;

/// Mirror images share a key up to this many marks. Later they seldom meet.
const MIRRORED_MARKS: i32 = 14;

#[derive(Clone, Copy, Default)]
pub(super) struct Board<Set> {
    pub own: Set,
    pub other: Set,
    /// The free cells in which each would complete a line.
    pub own_threats: Set,
    pub other_threats: Set,
}

/// A position's key, with the cells of the lines that each side can still complete.
#[derive(Clone, Copy, Default)]
pub(super) struct Essence<Set> {
    pub key: u64,
    pub own_lines: Set,
    pub other_lines: Set,
}

#[inline(always)]
fn digest<Set: Word>([first, second, third]: [Set; 3]) -> u64 {
    let product = |a: u64, b: u64| {
        let wide = u128::from(a) * u128::from(b);
        (wide >> 64) as u64 ^ wide as u64
    };
    let pair =
        product(first.folded() ^ 0x9e37_79b9_7f4a_7c15, second.folded() ^ 0xd1b5_4a32_d192_ed03);
    product(pair ^ third.folded(), 0xa076_1d64_78bd_642f)
}

impl<Set: Word> Board<Set> {
    pub fn of(shape: impl Shape<Set = Set>, game: &impl Searchable) -> Self {
        let [own, other] = [game.turn(), game.turn().opponent()].map(|mark| {
            let cells = game.rules().cells().filter(|&cell| game.mark_at(cell) == Some(mark));
            cells.fold(Set::EMPTY, |set, cell| set | shape.cell(cell.column(), cell.row()))
        });
        let threats = |marks| shape.completions(marks) & !(own | other);
        Self { own, other, own_threats: threats(own), other_threats: threats(other) }
    }

    #[inline(always)]
    pub fn free(&self, shape: impl Shape<Set = Set>) -> Set {
        shape.all() & !(self.own | self.other)
    }

    /// The lowest free cell of each column.
    #[inline(always)]
    pub fn playable(&self, shape: impl Shape<Set = Set>) -> Set {
        ((self.own | self.other) + shape.bottom_row()) & shape.all()
    }

    /// The moves after which the opponent cannot win at once.
    #[inline(always)]
    pub fn safe(&self, shape: impl Shape<Set = Set>) -> Set {
        let playable = self.playable(shape);
        let blocks = playable & self.other_threats;
        let moves = if blocks.any() { blocks } else { playable };
        if blocks.is_several() { Set::EMPTY } else { moves & !(self.other_threats >> 1) }
    }

    #[inline(always)]
    pub fn after(&self, shape: impl Shape<Set = Set>, cell: Set) -> Self {
        let mover = self.own | cell;
        Self {
            own: self.other,
            other: mover,
            own_threats: self.other_threats & !cell,
            other_threats: shape.completions(mover) & !(mover | self.other),
        }
    }

    /// A mark that can be part of no line only fills its cell, so the key leaves out whose it is.
    #[inline(always)]
    pub fn essence(&self, shape: impl Shape<Set = Set>) -> Essence<Set> {
        let free = self.free(shape);
        // The game ends at a cell that wins for both.
        let reachable = free & !shape.above(self.own_threats & self.other_threats);
        let own_lines = shape.lines_in(self.own | reachable);
        let other_lines = shape.lines_in(self.other | reachable);
        let sets = [free, self.own & own_lines, self.other & other_lines];
        let mut key = digest(sets);
        if (self.own | self.other).count() <= MIRRORED_MARKS {
            let [a, b, c] = sets;
            key = key.min(digest([shape.mirrored(a), shape.mirrored(b), shape.mirrored(c)]));
        }
        Essence { key, own_lines, other_lines }
    }
}
