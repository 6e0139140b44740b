//! What Renju and Caro change about threats: which are legal, and which cells stop them.

use super::board::Board;
use super::pattern::Threat;
use super::shape::Shape;
use super::square::{Bitboard, Square};
use crate::rules::{Cell, Direction, Mark, Window, foul_at};

/// The low bit of each of a window's cells on a track.
const WINDOW_CELLS: u64 = 0x15_5555;

impl Board {
    /// X's stones and the free cells around `cell`, still with two bits for each cell.
    #[inline]
    fn spread_window(&self, cell: Cell, direction: Direction) -> [u64; 2] {
        let (track, offset) = self.track(cell, direction);
        let low = track.rotate_right((2 * (offset + 32 - Window::REACH)) as u32);
        [low, !low].map(|bits| bits & !(low >> 1) & WINDOW_CELLS)
    }

    fn window(&self, cell: Cell, direction: Direction) -> Window {
        let pack = |bits: u64| {
            (0..=2 * Window::REACH).fold(0, |all, at| all | (bits >> at) as u32 & 1 << at)
        };
        let [black, free] = self.spread_window(cell, direction).map(pack);
        Window { black, free }
    }

    /// Whether Renju is in force, and forbids X the free cell `square`.
    #[inline]
    pub fn is_foul(&self, square: Square) -> bool {
        self.rule.restricts(Mark::X)
            && self.looks_foul(square)
            && foul_at(square.cell(), |cell, direction| self.window(cell, direction)).is_some()
    }

    /// The free cells that the ruling on `square` reads. A stone anywhere else cannot change it.
    pub fn bearing_on_foul(&self, square: Square) -> Bitboard {
        let read = std::cell::RefCell::new(Bitboard::EMPTY);
        foul_at(square.cell(), |cell, direction| {
            let from = Square::of(cell);
            for steps in self.free_steps(from, direction) {
                read.borrow_mut().insert(from.walk(direction, steps));
            }
            self.window(cell, direction)
        });
        read.into_inner()
    }

    /// The directions in which `mark` would make an open three, real or not.
    pub fn threes(&self, square: Square, mark: Mark) -> usize {
        let is_three = |shape: &Shape| (Shape::OpenThree..=Shape::WideThree).contains(shape);
        self.shapes(square, mark).into_iter().filter(is_three).count()
    }

    /// A quick test that every forbidden point passes. An overline's shape is dead.
    #[inline]
    fn looks_foul(&self, square: Square) -> bool {
        let is_crowded =
            |direction| self.spread_window(square.cell(), direction)[0].count_ones() >= 5;
        let mut lines = self.shapes(square, Mark::X).into_iter().zip(Direction::ALL);
        matches!(
            self.threat(square, Mark::X),
            Threat::DoubleThree | Threat::FourThree | Threat::Fork
        ) || lines.any(|(shape, direction)| shape == Shape::Dead && is_crowded(direction))
    }

    /// Whether the side to move may not play the free cell `square`.
    #[inline]
    pub fn is_forbidden(&self, square: Square) -> bool {
        self.rule.restricts(self.turn()) && self.is_foul(square)
    }

    /// Those of the free `squares` that the side to move may play.
    #[inline]
    pub fn allowed(&self, squares: Bitboard) -> Bitboard {
        if self.rule.restricts(self.turn()) { self.without_fouls(squares) } else { squares }
    }

    #[inline(never)]
    fn without_fouls(&self, squares: Bitboard) -> Bitboard {
        squares.iter().filter(|&square| !self.is_foul(square)).collect()
    }

    /// Whether the mover's four in `square` looks as if only a forbidden move would block it.
    #[inline]
    pub fn forces_foul(&self, square: Square) -> bool {
        let mut forces = false;
        if self.rule.restricts(self.turn().opponent()) {
            self.for_each_completion(square, self.turn(), |block| forces |= self.is_foul(block));
        }
        forces
    }

    /// The forks that `mark` can still play after any reply that does not stop them. A fork of X
    /// with two threes may be legal now, and become forbidden through a distant white stone.
    pub fn sure_forks(&self, mark: Mark) -> impl Iterator<Item = Square> {
        self.squares_making(Threat::Fork, mark).filter(move |&fork| {
            !self.rule.restricts(mark) || (self.threes(fork, mark) < 2 && !self.is_foul(fork))
        })
    }

    /// The cells that each lessen the opponent's win or fork in `square`, that cell included.
    pub fn spoilers(&self, square: Square) -> Bitboard {
        let other = self.turn().opponent();
        let threat = self.threat(square, other);
        let lines = self.shapes(square, other).into_iter().zip(Direction::ALL);
        let mut spoilers = Bitboard::from_iter([square]);
        for (_, direction) in lines.filter(|&(shape, _)| shape >= Shape::ClosedFour) {
            for steps in self.free_steps(square, direction) {
                if self.threat_if_blocked(square, other, direction, steps) < threat {
                    spoilers.insert(square.walk(direction, steps));
                }
            }
        }
        spoilers
    }

    /// The legal moves that leave the opponent no winning cell, given that it has one.
    #[inline(never)]
    pub fn blocks(&self) -> Bitboard {
        let stops =
            |win| if self.rule.is_caro() { self.spoilers(win) } else { Bitboard::from_iter([win]) };
        let wins = self.squares_making(Threat::Win, self.turn().opponent());
        self.allowed(wins.fold(self.free(), |blocks, win| blocks & stops(win)))
    }
}
