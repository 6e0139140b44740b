//! Renju's forbidden moves, for any board that can show the cells around a point.

use smallvec::SmallVec;

use super::cell::{Cell, Direction};
use crate::support::named::named_enum;

named_enum! {
    /// Why Renju forbids X a move. A move that makes exactly five is never forbidden.
    pub enum Foul("a foul") {
        /// It makes six or more in a row.
        Overline = "overline",
        /// It makes two fours.
        DoubleFour = "double-four",
        /// It makes two threes that can each become a straight four.
        DoubleThree = "double-three",
    }
}

/// The cells along one line through a point, as bits, with the point at bit [`Self::REACH`].
#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub black: u32,
    pub free: u32,
}

impl Window {
    /// Far enough to see the cell beyond any five through the point.
    pub const REACH: usize = 5;

    fn with_black(self, bit: usize) -> Self {
        Self { black: self.black | 1 << bit, free: self.free & !(1 << bit) }
    }

    /// The length of the unbroken run through the point.
    fn run(self) -> u32 {
        (self.black >> Self::REACH).trailing_ones()
            + (self.black << (32 - Self::REACH)).leading_ones()
    }

    /// Whether all of `span` is black but for one free cell.
    fn lacks_one(self, span: u32) -> bool {
        let gap = span & !self.black;
        gap.is_power_of_two() && gap & self.free != 0
    }

    /// The fours through the point. A straight four has the same stones in two fives, and counts once.
    fn fours(self) -> usize {
        let mut stones: SmallVec<[u32; 5]> = (1..=Self::REACH)
            .filter(|start| self.lacks_one(0b11111 << start))
            .filter(|start| self.black & 0b1000001 << (start - 1) == 0)
            .map(|start| self.black & 0b11111 << start)
            .collect();
        stones.dedup();
        stones.len()
    }

    /// The cells that would make a straight four through the point.
    fn straight_four_cells(self) -> u32 {
        let is_open = |start: &usize| {
            let ends = 0b100001 << (start - 1);
            self.free & ends == ends && self.black & 0b10000001 << (start - 2) == 0
        };
        let spans = (2..=Self::REACH).filter(is_open).map(|start| 0b1111 << start);
        spans.filter(|&span| self.lacks_one(span)).fold(0, |cells, span| cells | span & self.free)
    }
}

/// What a black stone does.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ruling {
    Five,
    Forbidden(Foul),
    Allowed,
}

struct Judge<Read> {
    read: Read,
    /// The stones that are only being tried.
    added: SmallVec<[Cell; 8]>,
}

/// Why X may not play in the free `cell`. `read` gives the window around a cell of the board.
pub(crate) fn foul_at(cell: Cell, read: impl Fn(Cell, Direction) -> Window) -> Option<Foul> {
    match (Judge { read, added: SmallVec::new() }).rule_on(cell) {
        Ruling::Forbidden(foul) => Some(foul),
        _ => None,
    }
}

impl<Read: Fn(Cell, Direction) -> Window> Judge<Read> {
    fn window(&self, cell: Cell, direction: Direction) -> Window {
        let (track, offset) = direction.locate(cell);
        let places = self.added.iter().map(|&stone| direction.locate(stone));
        let near = places.filter(|it| it.0 == track && it.1.abs_diff(offset) <= Window::REACH);
        let window = (self.read)(cell, direction).with_black(Window::REACH);
        near.fold(window, |window, (_, place)| window.with_black(place + Window::REACH - offset))
    }

    fn rule_on(&mut self, cell: Cell) -> Ruling {
        let windows = Direction::ALL.map(|direction| self.window(cell, direction));
        let runs = windows.map(Window::run);
        if runs.contains(&5) {
            return Ruling::Five;
        }
        if runs.iter().any(|&run| run > 5) {
            return Ruling::Forbidden(Foul::Overline);
        }
        let fours = windows.map(|it| if it.black.count_ones() >= 4 { it.fours() } else { 0 });
        if fours.iter().sum::<usize>() >= 2 {
            return Ruling::Forbidden(Foul::DoubleFour);
        }
        let threes: SmallVec<[(Direction, u32); 4]> = (0..windows.len())
            .filter(|&line| fours[line] == 0 && windows[line].black.count_ones() >= 3)
            .map(|line| (Direction::ALL[line], windows[line].straight_four_cells()))
            .filter(|&(_, cells)| cells != 0)
            .collect();
        if threes.len() < 2 {
            return Ruling::Allowed;
        }
        self.added.push(cell);
        let real =
            threes.iter().filter(|&&(direction, cells)| self.is_real(cell, direction, cells));
        let is_double = real.take(2).count() == 2;
        self.added.pop();
        if is_double { Ruling::Forbidden(Foul::DoubleThree) } else { Ruling::Allowed }
    }

    /// A three is real if one of the `cells` that make its straight four is an ordinary legal move.
    fn is_real(&mut self, point: Cell, direction: Direction, cells: u32) -> bool {
        (0..=2 * Window::REACH).filter(|bit| cells >> bit & 1 == 1).any(|bit| {
            let steps = bit as isize - Window::REACH as isize;
            let (across, up) = direction.step();
            let column = point.column().wrapping_add_signed(steps * across);
            self.rule_on(Cell::at(column, point.row().wrapping_add_signed(steps * up)))
                == Ruling::Allowed
        })
    }
}
