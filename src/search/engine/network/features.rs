//! The network's inputs, and the cells that each of them reaches.

use std::sync::LazyLock;

use crate::rules::{Direction, Rules};
use crate::search::engine::board::Board;
use crate::search::engine::pattern::{Pattern, orders, pack};
use crate::search::engine::shape::{Shape, boxed_array};
use crate::search::engine::square::Square;

/// How many cells along its line a link reaches.
pub const LINK_REACH: usize = 3;

/// A cell on a grid with a margin, so that no input reaches round the edge into another row.
#[derive(Clone, Copy, Debug, Default)]
pub struct Slot(u16);

impl Slot {
    const STRIDE: usize = Rules::MAX_SIDE + LINK_REACH;
    /// The furthest that an input reaches, in slots.
    const MARGIN: usize = LINK_REACH * (Self::STRIDE + 1);
    /// The length of arrays indexed by slot.
    pub const COUNT: usize = (Self::STRIDE * (Self::STRIDE + LINK_REACH)).next_power_of_two();

    #[inline(always)]
    pub const fn of(square: Square) -> Self {
        let row = square.index() / Square::STRIDE;
        Self((square.index() + row * (Self::STRIDE - Square::STRIDE) + Self::MARGIN) as u16)
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }

    /// The part of `cells` that this slot's inputs reach, with the slot in the middle.
    #[inline(always)]
    pub fn surroundings<Cell>(self, cells: &mut [Cell; Self::COUNT]) -> &mut [Cell] {
        let first = self.index().wrapping_sub(Self::MARGIN).min(Self::COUNT - 2 * Self::MARGIN - 1);
        &mut cells[first..][..2 * Self::MARGIN + 1]
    }

    #[cfg(any(test, feature = "tuning"))]
    #[inline(always)]
    pub const fn moved(self, step: Step, times: i16) -> Self {
        Self(self.0.wrapping_add_signed(step.0 * times))
    }
}

/// The offset from one slot to another.
#[derive(Clone, Copy, Debug, Default)]
pub struct Step(i16);

impl Step {
    const fn new(across: isize, up: isize) -> Self {
        Self((across + up * Slot::STRIDE as isize) as i16)
    }

    #[inline(always)]
    pub const fn along(direction: Direction) -> Self {
        let (across, up) = direction.step();
        Self::new(across, up)
    }

    /// Where it leads in a slot's surroundings.
    #[inline(always)]
    pub const fn place(self) -> usize {
        Slot::MARGIN.wrapping_add_signed(self.0 as isize)
    }

    /// Where `distance` steps lead there, forwards and backwards.
    #[inline(always)]
    pub fn places(self, distance: usize) -> [usize; 2] {
        let length = distance * usize::from(self.0.unsigned_abs()).min(Slot::STRIDE + 1);
        [Slot::MARGIN + length, Slot::MARGIN - length]
    }
}

/// The offsets within two cells of a stone that differ under symmetry, its own cell included.
pub const STONE_CLASSES: usize = 6;

/// The cells that a stone is an input to, each with the class of its offset.
pub const AROUND_STONE: [(Step, usize); 25] = {
    let mut around = [(Step(0), 0); 25];
    let mut index = 0;
    while index < around.len() {
        let (across, up) = (index as isize % 5 - 2, index as isize / 5 - 2);
        let (wide, high) = (across.unsigned_abs(), up.unsigned_abs());
        let (short, long) = if wide < high { (wide, high) } else { (high, wide) };
        around[index] = (Step::new(across, up), long * (long + 1) / 2 + short);
        index += 1;
    }
    around
};

/// An input to a cell's neighbours along one line: the shape that a mark in the cell would make on
/// that line, and the two best that it would make across it. Without a threat across, there is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Link(u8);

impl Link {
    pub const NONE: Self = Self(0);
    /// A cell with no better shape than this has no link.
    pub const SILENT: Shape = Shape::WidestTwo;
    /// The length of arrays indexed by link.
    pub const COUNT: usize = 256;
    /// How many classes there are of the shape along the line, of the best across, and of the next.
    pub const CLASSES: [usize; 3] = [8, 5, 6];

    fn of(along: Shape, mut across: [Shape; 3]) -> Self {
        use Shape::*;
        across.sort_unstable();
        let class = |shape, starts: &[Shape]| starts.partition_point(|&start| start <= shape);
        let along = class(
            along,
            &[ClosedOne, OpenOne, ClosedTwo, OpenTwo, WideTwo, ClosedThree, OpenThree, ClosedFour],
        );
        let best = class(across[2], &[ClosedThree, OpenThree, WideThree, ClosedFour, OpenFour]);
        let next = class(across[1], &[ClosedTwo, OpenTwo, ClosedThree, OpenThree, ClosedFour]);
        if along == 0 || best == 0 {
            return Self::NONE;
        }
        Self((1 + ((along - 1) * Self::CLASSES[1] + best - 1) * Self::CLASSES[2] + next) as u8)
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A cell's link in each direction, indexed by its four shapes of four bits each.
pub type Links = [[Link; 4]; 1 << 16];

pub static LINKS: LazyLock<Box<Links>> = LazyLock::new(|| {
    let mut links: Box<Links> = boxed_array(|_| [Link::NONE; 4]);
    for [a, b, c, d] in Pattern::all_shapes() {
        let each = [(a, [b, c, d]), (b, [a, c, d]), (c, [a, b, d]), (d, [a, b, c])]
            .map(|(along, across)| (along, Link::of(along, across)));
        for order in orders(each) {
            links[pack(order.map(|it| it.0))] = order.map(|it| it.1);
        }
    }
    links
});

/// The opponent's strongest threat. Each level has its own policy.
#[derive(Clone, Copy)]
pub enum ThreatLevel {
    None,
    /// A four-three or a double three is threatened.
    Combination,
    Fork,
}

impl ThreatLevel {
    pub const COUNT: usize = 3;

    #[inline]
    pub fn on(board: &Board) -> Self {
        let other = board.threat_counts(board.turn().opponent());
        if other.forks() > 0 {
            Self::Fork
        } else if other.four_threes() + other.double_threes() > 0 {
            Self::Combination
        } else {
            Self::None
        }
    }
}

/// Distances beyond this all count the same.
const FAR: usize = 5;
pub const OFFSETS: usize = (FAR + 1) * (FAR + 1);

/// Numbers the offset between two cells, the same under every symmetry.
#[inline]
pub fn offset_class(square: Square, from: Square) -> usize {
    static CLASSES: [u8; 2 * Square::COUNT] = {
        let mut classes = [OFFSETS as u8 - 1; 2 * Square::COUNT];
        let mut step = 0;
        while step < (2 * FAR - 1) * (2 * FAR - 1) {
            let (column, row) = (step % (2 * FAR - 1), step / (2 * FAR - 1));
            let (across, up) = (column.abs_diff(FAR - 1), row.abs_diff(FAR - 1));
            let (short, long) = if across < up { (across, up) } else { (up, across) };
            let index =
                Square::COUNT + row * Square::STRIDE + column - (FAR - 1) * (Square::STRIDE + 1);
            classes[index] = (short * (FAR + 1) + long) as u8;
            step += 1;
        }
        classes
    };
    usize::from(CLASSES[Square::COUNT + square.index() - from.index()]).min(OFFSETS - 1)
}
