//! A rule of thumb for any k, on the boards that the network does not know.

use std::sync::LazyLock;

use super::board::Board;
use super::pattern::Pattern;
use super::score::Score;
use super::shape::Shape;
use super::square::{Bitboard, Square};
use crate::rules::Position;

/// What the turn is worth.
const TEMPO: i32 = 30;

/// A cell's worth: longer and more open lines are better, and crossing ones more so.
pub(super) fn heuristic_value(shapes: [Shape; 4]) -> i16 {
    const BY_SHAPE: [i16; Shape::ALL.len()] = [0, 1, 2, 4, 8, 10, 11, 12, 22, 26, 24, 60, 100];
    let each = shapes.map(|shape| BY_SHAPE[shape as usize]);
    let pairs = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)];
    let building = |direction: usize| (each[direction] - 2).clamp(0, 26);
    let crossings: i16 = pairs.iter().map(|&(a, b)| building(a) * building(b)).sum();
    each.iter().sum::<i16>() + crossings / 10
}

static VALUES: LazyLock<[i16; Pattern::SLOTS]> = LazyLock::new(|| {
    let mut values = Pattern::all_shapes().map(heuristic_value);
    std::array::from_fn(|_| values.next().unwrap_or(0))
});

/// The score with X to move and with O to move, in the position with this key.
#[derive(Clone, Copy)]
struct Frame {
    scores: [i32; 2],
    key: u64,
}

/// Sums the empty cells' worth for both sides, counting from the empty board.
pub(super) struct Heuristic {
    values: &'static [i16; Pattern::SLOTS],
    frames: Vec<Frame>,
}

impl Heuristic {
    /// `board` is at its root, which is `position`.
    pub fn new(position: &Position, board: &Board) -> Self {
        let mut heuristic = Self { values: &VALUES, frames: Vec::new() };
        let empty = Board::new(&Position::new(position.rules()));
        let mut scores = [TEMPO; 2];
        for square in empty.free().iter() {
            let [old, new] = [&empty, board].map(|board| board.cell_patterns(square).patterns);
            heuristic.replace(&mut scores, old, new);
        }
        heuristic.frames.push(Frame { scores, key: board.key() });
        heuristic
    }

    /// A cell counts for more when its side is to move.
    #[inline]
    fn replace(&self, scores: &mut [i32; 2], old: [Pattern; 2], new: [Pattern; 2]) {
        for side in 0..2 {
            let [old, new] = [old, new].map(|patterns| self.values[patterns[side].index()] as u16);
            scores[side] += i32::from(new / 3) - i32::from(old / 3);
            scores[1 - side] -= i32::from(new / 4) - i32::from(old / 4);
        }
    }

    pub fn evaluate(&mut self, board: &Board) -> Score {
        if self.frames.len() <= board.ply() {
            self.frames.resize(board.ply() + 1, self.frames[0]);
        }
        let mut known = board.ply();
        while self.frames[known].key != board.key_at(known) {
            known -= 1;
        }
        let mut scores = self.frames[known].scores;
        for ply in known + 1..=board.ply() {
            for change in board.changes(ply) {
                self.replace(&mut scores, change.before.patterns, change.after.patterns);
            }
            self.frames[ply] = Frame { scores, key: board.key_at(ply) };
        }
        Score::estimated(scores[board.turn().index()])
    }

    /// Calls `each` with the policy score of each of `squares`.
    #[inline]
    pub fn rate(&self, board: &Board, squares: Bitboard, mut each: impl FnMut(Square, i32)) {
        let value = |square, mark| i32::from(self.values[board.pattern(square, mark).index()]);
        let mover = board.turn();
        for square in squares.iter() {
            each(square, 4 * value(square, mover) + 3 * value(square, mover.opponent()));
        }
    }
}
