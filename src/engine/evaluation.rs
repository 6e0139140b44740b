//! Judges a position with a small network over the patterns of all empty cells.

use super::board::Board;
use super::score::Score;
use super::weights::{ACTIVATION, LANES, OUTPUT_DIVISOR, Row, Weights};
use crate::board::{Mark, Position};
use crate::search::accelerated;

/// The sums of X's and of O's pattern rows in the position with this key.
#[derive(Clone, Copy)]
struct Sums {
    rows: [Row; 2],
    key: u64,
}

/// Follows a [`Board`] lazily: most nodes of a forcing line are never evaluated.
pub(super) struct Evaluator<'a> {
    weights: &'a Weights,
    by_ply: Vec<Sums>,
}

#[inline(always)]
fn replace(sum: &mut Row, old: &Row, new: &Row) {
    let (sum, old, new) = (sum.0.as_flattened_mut(), old.0.as_flattened(), new.0.as_flattened());
    for lane in 0..2 * LANES {
        sum[lane] = sum[lane].wrapping_add(new[lane]).wrapping_sub(old[lane]);
    }
}

impl<'a> Evaluator<'a> {
    /// `board` is at its root, which is `position`.
    pub fn new(weights: &'a Weights, position: &Position, board: &Board) -> Self {
        // Sums count from the empty board, so that one set of weights suits every size.
        let empty = Board::new(&Position::new(position.rules()));
        let mut rows = [Row::ZERO; 2];
        for spot in empty.free().iter() {
            for mark in Mark::BOTH {
                let row = |board: &Board| &weights.rows[board.pattern(spot, mark).index()];
                replace(&mut rows[mark.index()], row(&empty), row(board));
            }
        }
        Self { weights, by_ply: vec![Sums { rows, key: board.key() }] }
    }

    #[inline]
    pub fn evaluate(&mut self, board: &Board) -> Score {
        accelerated(
            #[inline(always)]
            || self.evaluate_anywhere(board),
        )
    }

    #[inline(always)]
    fn evaluate_anywhere(&mut self, board: &Board) -> Score {
        if self.by_ply.len() <= board.ply() {
            self.by_ply.resize(board.ply() + 1, self.by_ply[0]);
        }
        let mut known = board.ply();
        while self.by_ply[known].key != board.key_at(known) {
            known -= 1;
        }
        let rows = &*self.weights.rows;
        for ply in known + 1..=board.ply() {
            for side in 0..2 {
                let mut sum = self.by_ply[ply - 1].rows[side];
                for change in board.changes(ply) {
                    let (old, new) = (change.before.patterns[side], change.after[side]);
                    replace(&mut sum, &rows[old.index()], &rows[new.index()]);
                }
                self.by_ply[ply].rows[side] = sum;
            }
            self.by_ply[ply].key = board.key_at(ply);
        }

        let sums = &self.by_ply[board.ply()].rows;
        let mover = &sums[board.turn().index()].0[0];
        let waiter = &sums[board.turn().opponent().index()].0[1];
        let mut total = 0i32;
        for lane in 0..LANES {
            let input =
                mover[lane].wrapping_add(waiter[lane]).wrapping_add(self.weights.bias[lane]);
            let active = input.max(FLOOR[lane]).min(CEILING[lane]);
            total = total.wrapping_add(i32::from(active) * i32::from(self.weights.output[lane]));
        }
        Score::estimated(total / OUTPUT_DIVISOR)
    }
}

const FLOOR: [i16; LANES] = limits(i16::MIN, 0);
const CEILING: [i16; LANES] = limits(i16::MAX, ACTIVATION);

const fn limits(linear: i16, clipped: i16) -> [i16; LANES] {
    let mut limits = [clipped; LANES];
    limits[0] = linear;
    limits
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Rules;
    use crate::engine::spot::Spot;

    #[test]
    fn incremental_and_portable_evaluation_match_a_fresh_one() {
        let game = crate::testing::random_game(Rules::GOMOKU, &mut fastrand::Rng::with_seed(2));
        let weights = Weights::of(game.rules());
        let mut board = Board::new(game.start());
        let mut evaluator = Evaluator::new(weights, game.start(), &board);
        for (ply, &cell) in (1..).zip(game.moves()) {
            board.play(Spot::of(cell));
            if ply % 3 == 0 {
                let position = game.position_at(ply);
                let fresh = Board::new(&position);
                let expected = Evaluator::new(weights, &position, &fresh).evaluate_anywhere(&fresh);
                assert_eq!(evaluator.evaluate(&board), expected);
            }
        }
    }
}
