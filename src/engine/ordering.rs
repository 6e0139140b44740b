//! Puts the moves most likely to be best first.

use super::board::Board;
use super::evaluation::Evaluator;
use super::square::{Bitboard, Square};
use super::tunables::*;
use crate::search::accelerated;

/// A move and its ordering score in one integer, the score in the high bits, so `max` picks the best.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ScoredMove(i32);

impl ScoredMove {
    #[inline]
    fn new(square: Square, score: i32) -> Self {
        Self(score * Square::COUNT as i32 + square.index() as i32)
    }

    #[inline]
    pub fn square(self) -> Square {
        Square::from_index(self.0 as usize)
    }

    #[inline]
    pub fn score(self) -> i32 {
        self.0 >> Square::COUNT.ilog2()
    }
}

/// Scores moves by the policy, the history heuristic and the killer move.
pub(super) struct MoveOrdering {
    history: [[i16; Square::COUNT]; 2],
    /// The latest refutation at each ply.
    killers: [Square; Square::COUNT],
}

impl MoveOrdering {
    pub fn new() -> Self {
        Self { history: [[0; Square::COUNT]; 2], killers: [Square::NONE; Square::COUNT] }
    }

    /// Appends `squares` to `moves`, unsorted, and returns the highest score among them.
    #[inline]
    pub fn score(
        &self,
        board: &Board,
        evaluator: &mut Evaluator,
        squares: Bitboard,
        moves: &mut Vec<ScoredMove>,
    ) -> i32 {
        let history = &self.history[board.turn().index()];
        let killer = self.killers[board.ply()];
        let mut highest = i32::MIN;
        evaluator.rate(
            board,
            squares,
            #[inline(always)]
            |square, policy| {
                let score = policy
                    + ((i32::from(history[square.index()]) * HISTORY_WEIGHT.get()) >> 14)
                    + if square == killer { KILLER_BONUS.get() } else { 0 };
                highest = highest.max(score);
                moves.push(ScoredMove::new(square, score));
            },
        );
        highest
    }

    /// Notes that `best` caused a cut-off after the moves in `failed` had not.
    pub fn update_history(&mut self, board: &Board, best: Square, failed: &[Square], depth: i32) {
        const LIMIT: i32 = 1 << 14;
        let history = &mut self.history[board.turn().index()];
        let bonus = (depth * HISTORY_RATE.get() / PLY).min(LIMIT / 4);
        let mut update = |square: Square, change: i32| {
            let old = i32::from(history[square.index()]);
            history[square.index()] = (old + change - old * change.abs() / LIMIT) as i16;
        };
        update(best, bonus);
        failed.iter().for_each(|&square| update(square, -bonus / 2));
        self.killers[board.ply()] = best;
    }
}

/// Removes and returns the best of the moves from `start` on.
#[inline]
pub(super) fn pick_best(moves: &mut Vec<ScoredMove>, start: usize) -> Option<ScoredMove> {
    let untried = &moves[start..];
    let best = accelerated(
        #[inline(always)]
        || untried.iter().fold(i32::MIN, |best, next| best.max(next.0)),
    );
    let place = untried.iter().position(|scored| scored.0 == best)?;
    Some(moves.swap_remove(start + place))
}
