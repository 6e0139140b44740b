//! The layers above the cells, which give a position its value and each move its odds.

use std::marker::PhantomData;

use super::accumulator::Accumulator;
use super::features::{ThreatLevel, offset_class};
use super::lanes::Lanes;
use super::weights::{CELL_BITS, LAYER_BITS, POLICY_BITS, Row, Weights};
use crate::rules::Position;
use crate::search::engine::board::Board;
use crate::search::engine::score::Score;
use crate::search::engine::square::{Bitboard, Square};

const ONE: i32 = 1 << LAYER_BITS;

pub struct Network<'a, Vector> {
    weights: Weights<'a>,
    accumulator: Accumulator<'a>,
    lanes: PhantomData<Vector>,
}

impl<'a, Vector: Lanes> Network<'a, Vector> {
    /// `board` is at its root, which is `position`. `None` if the processor lacks the instructions.
    pub fn new(weights: Weights<'a>, position: &Position, board: &Board) -> Option<Self> {
        if !Vector::is_available() {
            return None;
        }
        let accumulator = Vector::run(
            #[inline(always)]
            || Accumulator::new::<Vector>(weights, position, board),
        );
        Some(Self { weights, accumulator, lanes: PhantomData })
    }

    #[inline]
    pub fn evaluate(&mut self, board: &Board) -> Score {
        Vector::run(
            #[inline(always)]
            || self.value_head(board),
        )
    }

    /// Calls `each` with the policy score of each of `squares`.
    #[inline]
    pub fn rate(&mut self, board: &Board, squares: Bitboard, each: impl FnMut(Square, i32)) {
        Vector::run(
            #[inline(always)]
            || self.policy_head(board, squares, each),
        );
    }

    /// The pooled cells with their bias, the mover's half first, and the first hidden layer.
    #[inline(always)]
    fn first_layers(&mut self, board: &Board) -> [Row; 2] {
        self.accumulator.follow::<Vector>(board);
        let mover = board.turn().index();
        let weights = self.weights.0[mover];
        let mut pooled = Row::default();
        for half in 0..2 {
            let sum = Vector::load(&self.accumulator.pooled().0[half ^ mover]);
            pooled.0[half] = sum.add(Vector::load(&weights.biases[0].0[half])).store();
        }
        let mut clipped = pooled;
        for half in &mut clipped.0 {
            for number in &mut half.0 {
                *number = (*number).clamp(0, ONE as i16);
            }
        }
        let sums = Vector::dense(&weights.layers[0], &clipped);
        [pooled, Vector::narrowed(sums, &weights.biases[1], 0, ONE as i16)]
    }

    #[inline(always)]
    fn value_head(&mut self, board: &Board) -> Score {
        let [pooled, first] = self.first_layers(board);
        let weights = self.weights.0[board.turn().index()];
        let second = Vector::narrowed(
            Vector::dense(&weights.layers[1], &first),
            &weights.biases[2],
            0,
            ONE as i16,
        );
        let mut sums = Vector::no_sums();
        for (row, outputs) in [pooled, first, second].iter().zip(&weights.outputs) {
            for (half, outputs) in row.0.iter().zip(&outputs.0) {
                sums = Vector::load(half).multiply_add(Vector::load(outputs), sums);
            }
        }
        let log_odds = Vector::total(sums) >> LAYER_BITS;
        Score::estimated((log_odds * Score::SCALE as i32) >> LAYER_BITS)
    }

    #[inline(always)]
    fn policy_head(&mut self, board: &Board, squares: Bitboard, mut each: impl FnMut(Square, i32)) {
        let [_, first] = self.first_layers(board);
        let mover = board.turn();
        let weights = self.weights.0[mover.index()];
        let policy = &weights.policies[ThreatLevel::on(board) as usize];
        let sums = Vector::dense(&weights.layers[2], &first);
        let factors = Vector::narrowed(sums, &policy.bias, i16::MIN, i16::MAX);
        let for_x = Vector::load(&factors.0[mover.index()]);
        let for_o = Vector::load(&factors.0[mover.opponent().index()]);
        let recent = [board.recent_move(0), board.recent_move(1)];
        for square in squares.iter() {
            let [x, o] = &self.accumulator.cell(square).0;
            let sums = Vector::load(x).rectified().multiply_add(for_x, Vector::no_sums());
            let sums = Vector::load(o).rectified().multiply_add(for_o, sums);
            let score = (Vector::total(sums) >> (CELL_BITS + LAYER_BITS - POLICY_BITS))
                + i32::from(policy.patterns[0][board.pattern(square, mover).index()])
                + i32::from(policy.patterns[1][board.pattern(square, mover.opponent()).index()])
                + i32::from(policy.offsets[0][offset_class(square, recent[0])])
                + i32::from(policy.offsets[1][offset_class(square, recent[1])]);
            each(square, score);
        }
    }
}
