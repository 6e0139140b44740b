//! Correction history: learns, during a search, how far the static evaluation is off in similar positions.

use super::board::Board;
use super::constants::{Constants, PLY};
use super::score::Score;

const ENTRY_BITS: u32 = 16;
/// An entry counts in these parts of a point.
const GRAIN: i32 = 32;
/// The ways in which two positions can be alike.
const LIKENESSES: usize = 6;
/// A larger error, such as a win, teaches no more than this one.
const MAX_ERROR: i32 = 200;
/// Nor does a deeper search.
const MAX_DEPTH: i32 = 3 * PLY;
/// A learning rate of this size would make up a whole error at once.
const FULL_RATE: i32 = 1024;
/// An entry fades this many times as slowly as it learns.
const MEMORY: i32 = 4;

/// The entries of one position. Each has a learning rate of its own.
#[derive(Clone, Copy)]
pub(super) struct Likenesses([u16; LIKENESSES]);

impl Likenesses {
    /// Positions are alike if they share one side's stones, the last move, or that and an earlier one.
    #[inline]
    pub fn of(board: &Board) -> Self {
        let state = 2 * board.turn().index() as u64 + u64::from(board.is_threatened());
        let played = |plies| board.recent_move(plies).index() as u64;
        let pair = |plies| ((plies as u64) << 32) | played(plies) << 16 | played(0);
        let [x, o] = board.keys_by_side();
        let entry = |key: u64| {
            ((key << 2 | state).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - ENTRY_BITS)) as u16
        };
        Self([entry(x), entry(o), entry(pair(0)), entry(pair(1)), entry(pair(2)), entry(pair(3))])
    }
}

/// What is added to static evaluations. Entries that collide only blur an estimate.
#[derive(Clone)]
pub(super) struct Corrections(Box<[i16; 1 << ENTRY_BITS]>);

impl Corrections {
    pub fn new() -> Self {
        Self(super::shape::boxed_array(|_| 0))
    }

    /// Prepares for another root, to which the old errors apply only in part.
    pub fn new_search(&mut self) {
        self.0.iter_mut().for_each(|entry| *entry /= 2);
    }

    #[inline]
    pub fn apply(&self, Likenesses(entries): Likenesses, static_eval: Score) -> Score {
        let sum: i32 = entries.iter().map(|&entry| i32::from(self.0[usize::from(entry)])).sum();
        Score::estimated(static_eval.0 + sum / GRAIN)
    }

    /// Notes that a search of this `depth` came out `error` points above the corrected evaluation.
    pub fn learn(
        &mut self,
        Likenesses(entries): Likenesses,
        constants: &Constants,
        error: i32,
        depth: i32,
    ) {
        let trust = depth.min(MAX_DEPTH) + PLY;
        let step = GRAIN * error.clamp(-MAX_ERROR, MAX_ERROR) * trust / (2 * PLY);
        let (side, pair) = (constants.side_correction_rate, constants.move_correction_rate);
        // A single move recurs far more often than a pair.
        for (entry, rate) in entries.into_iter().zip([side, side, pair / 3, pair, pair, pair]) {
            let entry = &mut self.0[usize::from(entry)];
            let change = (step - i32::from(*entry) / MEMORY) * rate / FULL_RATE;
            *entry = entry.saturating_add(change as i16);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Position, Rules};
    use crate::search::engine::square::Square;

    fn after(moves: &str) -> Likenesses {
        let mut board = Board::new(&Position::new(Rules::GOMOKU));
        moves.split(' ').for_each(|cell| board.play(Square::of(cell.parse().unwrap())));
        Likenesses::of(&board)
    }

    #[test]
    fn an_error_carries_over_to_like_positions_only_and_never_makes_a_result() {
        let (mut corrections, seen) = (Corrections::new(), after("h8 h9 j8 g7"));
        for _ in 0..10_000 {
            corrections.learn(seen, &Constants::NETWORK, Score::win_at(3).0, 9 * PLY);
        }
        let [same, alike, other] = [seen, after("h8 a1 j8 a3"), after("b2 c3 e5 k9")]
            .map(|position| corrections.apply(position, Score::DRAW));
        assert!(same > alike && alike > other, "{same:?} {alike:?} {other:?}");
        assert_eq!(other, Score::DRAW);
        assert!(!corrections.apply(seen, Score::estimated(i32::MAX)).is_decisive());
    }
}
