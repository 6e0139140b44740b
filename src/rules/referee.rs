//! What Renju and Caro add to a position: forbidden moves, and more than one way to stop a line.

use smallvec::SmallVec;

use super::cell::{Cell, Direction};
use super::mark::Mark;
use super::position::Position;
use super::renju::{Foul, Window, foul_at};
use super::rule::Rule;

/// A forbidden point has at least this many black stones within four steps along its lines.
const STONES_FOR_A_FOUL: usize = 4;
const FOUL_REACH: isize = 4;

impl Position {
    /// Why X may not play in `cell`, whoever is to move. Only Renju forbids a free cell.
    pub fn foul_at(&self, cell: Cell) -> Option<Foul> {
        let is_free = || self.rules().contains(cell) && self.mark_at(cell).is_none();
        if self.rules().rule() != Rule::Renju || !is_free() {
            return None;
        }
        foul_at(cell, |cell, direction| self.window(cell, direction))
    }

    fn window(&self, cell: Cell, direction: Direction) -> Window {
        let (track, offset) = direction.locate(cell);
        let (behind, ahead) = self.rules().room_around(cell, direction);
        let (behind, ahead) = (behind.min(Window::REACH), ahead.min(Window::REACH));
        let on_board = ((2 << (behind + ahead)) - 1) << (Window::REACH - behind);
        let [black, white] = Mark::BOTH
            .map(|mark| (self.track(mark, direction, track) << Window::REACH >> offset) & on_board);
        Window { black, free: on_board & !(black | white) }
    }

    /// Whether the side to move would lose by playing in `cell`, which is free.
    #[inline]
    pub(crate) fn is_forbidden(&self, cell: Cell) -> bool {
        self.rules().rule().restricts(self.turn()) && self.foul_at(cell).is_some()
    }

    /// The free cells that are not forbidden to the side to move, row by row from the top left.
    #[inline]
    pub(crate) fn allowed_cells(&self) -> impl Iterator<Item = Cell> {
        let is_restricted = self.rules().rule().restricts(self.turn());
        self.free_cells().filter(move |&cell| !is_restricted || self.foul_at(cell).is_none())
    }

    /// Whether the side to move has only forbidden cells left, and so has lost.
    pub(super) fn is_trapped(&self) -> bool {
        self.free_count() > 0 && self.allowed_cells().next().is_none()
    }

    /// For how many moves of each side X is sure to have a legal move, whatever is played.
    ///
    /// It sums the stones that each free cell lacks for a foul. A move takes one cell, and a black
    /// one also brings a stone to every cell within reach.
    pub(crate) fn moves_without_trap(&self) -> usize {
        if self.rules().rule() != Rule::Renju {
            return usize::MAX;
        }
        let stones_near = |cell| {
            let steps = Direction::ALL.into_iter().flat_map(|direction| {
                (-FOUL_REACH..=FOUL_REACH).map(move |steps| (direction, steps))
            });
            let cells =
                steps.filter_map(|(direction, steps)| self.rules().walk(cell, direction, steps));
            cells.filter(|&near| self.mark_at(near) == Some(Mark::X)).count()
        };
        let lacking: usize =
            self.free_cells().map(|cell| STONES_FOR_A_FOUL.saturating_sub(stones_near(cell))).sum();
        lacking.saturating_sub(1) / (2 * STONES_FOR_A_FOUL + 8 * FOUL_REACH as usize)
    }

    /// The legal moves that leave the opponent none of `wins`, which are all its winning cells.
    pub(crate) fn blocks(&self, wins: &[Cell]) -> SmallVec<[Cell; 2]> {
        let mut blocks = SmallVec::new();
        let Some(&first) = wins.first() else { return blocks };
        if !self.rules().rule().is_caro() {
            blocks.extend(Some(first).filter(|&cell| wins.len() == 1 && !self.is_forbidden(cell)));
            return blocks;
        }
        let other = self.turn().opponent();
        let ends = Direction::ALL.into_iter().flat_map(|direction| {
            let (behind, ahead) = self.run(first, other, direction);
            let beyond = [-1 - behind as isize, 1 + ahead as isize];
            let is_line = behind + 1 + ahead == self.rules().k();
            beyond.map(|steps| self.rules().walk(first, direction, steps).filter(|_| is_line))
        });
        let stops_all = |&block: &Cell| {
            let next = self.after(block);
            wins.iter().all(|&win| win == block || !next.completes_line(win, other))
        };
        let free_ends = ends.flatten().filter(|&end| self.mark_at(end).is_none());
        blocks.extend(std::iter::once(first).chain(free_ends).filter(stops_all));
        blocks
    }
}
