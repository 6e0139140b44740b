//! The evaluation: a small, incrementally updated network (NNUE) over the empty cells' patterns.

use super::board::Board;
use super::score::Score;
use super::weights::{ACTIVATION, HIDDEN, OUTPUT_DIVISOR, Row, Weights};
use crate::board::{Mark, Position};
use crate::search::accelerated;

/// The sums of X's and of O's pattern rows in the position with this key.
#[derive(Clone, Copy)]
struct Accumulator {
    rows: [Row; 2],
    key: u64,
}

/// Updates its accumulators lazily, since most nodes of a forcing line are never evaluated.
pub(super) struct Evaluator<'a> {
    weights: &'a Weights,
    stack: Vec<Accumulator>,
}

#[inline(always)]
fn replace(sum: &mut Row, old: &Row, new: &Row) {
    let (sum, old, new) = (sum.0.as_flattened_mut(), old.0.as_flattened(), new.0.as_flattened());
    for neuron in 0..2 * HIDDEN {
        sum[neuron] = sum[neuron].wrapping_add(new[neuron]).wrapping_sub(old[neuron]);
    }
}

impl<'a> Evaluator<'a> {
    /// `board` is at its root, which is `position`.
    pub fn new(weights: &'a Weights, position: &Position, board: &Board) -> Self {
        // Accumulators count from the empty board, so that one set of weights suits every size.
        let empty = Board::new(&Position::new(position.rules()));
        let mut rows = [Row::ZERO; 2];
        for square in empty.free().iter() {
            for mark in Mark::BOTH {
                let row = |board: &Board| &weights.rows[board.pattern(square, mark).index()];
                replace(&mut rows[mark.index()], row(&empty), row(board));
            }
        }
        Self { weights, stack: vec![Accumulator { rows, key: board.key() }] }
    }

    #[inline]
    pub fn evaluate(&mut self, board: &Board) -> Score {
        accelerated(
            #[inline(always)]
            || self.evaluate_portable(board),
        )
    }

    #[inline(always)]
    fn evaluate_portable(&mut self, board: &Board) -> Score {
        if self.stack.len() <= board.ply() {
            self.stack.resize(board.ply() + 1, self.stack[0]);
        }
        let mut known = board.ply();
        while self.stack[known].key != board.key_at(known) {
            known -= 1;
        }
        let rows = &*self.weights.rows;
        for ply in known + 1..=board.ply() {
            for side in 0..2 {
                let mut sum = self.stack[ply - 1].rows[side];
                for change in board.changes(ply) {
                    let (old, new) = (change.before.patterns[side], change.after[side]);
                    replace(&mut sum, &rows[old.index()], &rows[new.index()]);
                }
                self.stack[ply].rows[side] = sum;
            }
            self.stack[ply].key = board.key_at(ply);
        }

        let accumulator = &self.stack[board.ply()].rows;
        let mover = &accumulator[board.turn().index()].0[0];
        let opponent = &accumulator[board.turn().opponent().index()].0[1];
        let mut total = 0i32;
        for neuron in 0..HIDDEN {
            let input = mover[neuron]
                .wrapping_add(opponent[neuron])
                .wrapping_add(self.weights.bias[neuron]);
            let active = input.max(FLOOR[neuron]).min(CEILING[neuron]);
            total = total.wrapping_add(i32::from(active) * i32::from(self.weights.output[neuron]));
        }
        Score::estimated(total / OUTPUT_DIVISOR)
    }
}

const FLOOR: [i16; HIDDEN] = limits(i16::MIN, 0);
const CEILING: [i16; HIDDEN] = limits(i16::MAX, ACTIVATION);

const fn limits(linear: i16, clipped: i16) -> [i16; HIDDEN] {
    let mut limits = [clipped; HIDDEN];
    limits[0] = linear;
    limits
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Rules;
    use crate::engine::square::Square;

    #[test]
    fn incremental_and_portable_evaluation_match_a_fresh_one() {
        let game = crate::testing::random_game(Rules::GOMOKU, &mut fastrand::Rng::with_seed(2));
        let weights = Weights::of(game.rules());
        let mut board = Board::new(game.start());
        let mut evaluator = Evaluator::new(weights, game.start(), &board);
        for (ply, &cell) in (1..).zip(game.moves()) {
            board.play(Square::of(cell));
            if ply % 3 == 0 {
                let position = game.position_at(ply);
                let fresh = Board::new(&position);
                let expected = Evaluator::new(weights, &position, &fresh).evaluate_portable(&fresh);
                assert_eq!(evaluator.evaluate(&board), expected);
            }
        }
    }
}
