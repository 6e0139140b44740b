//! Puts the moves most likely to be best first.

use super::board::Board;
use super::constants::{Constants, PLY};
use super::evaluation::{Evaluator, POLICY_SCALE};
use super::square::{Bitboard, Square};
use crate::search::accelerated;
use crate::support::hash::mix;

/// The places at which a move's history of replies can start.
const REPLY_STARTS: usize = 1 << 15;
/// No history counts for more than this.
const HISTORY_LIMIT: i32 = 1 << 14;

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

/// Scores moves by the policy, and by what has refuted others. It lasts from move to move.
#[derive(Clone)]
pub(super) struct MoveOrdering {
    /// By side, and by whether it is threatened.
    history: [[[i16; Square::COUNT]; 2]; 2],
    /// The history of the replies to each move. They overlap, since each uses few of its squares.
    replies: Vec<i16>,
    /// By side, the latest refutation of each move.
    counters: [[Square; Square::COUNT]; 2],
    /// The latest refutation at each ply.
    killers: [Square; Square::COUNT],
}

impl MoveOrdering {
    pub fn new() -> Self {
        let none = [Square::NONE; Square::COUNT];
        Self {
            history: [[[0; Square::COUNT]; 2]; 2],
            replies: vec![0; REPLY_STARTS + Square::COUNT],
            counters: [none; 2],
            killers: none,
        }
    }

    /// Prepares for another root, from which plies count anew.
    pub fn new_search(&mut self) {
        self.killers.fill(Square::NONE);
        self.history.as_flattened_mut().as_flattened_mut().iter_mut().for_each(|it| *it /= 2);
    }

    /// Appends `squares` to `moves`, unsorted, and returns the highest score among them.
    #[inline]
    pub fn score(
        &self,
        board: &Board,
        evaluator: &mut Evaluator,
        constants: &Constants,
        squares: Bitboard,
        moves: &mut Vec<ScoredMove>,
    ) -> i32 {
        let &Constants { history_weight, reply_weight, killer_bonus, counter_bonus, .. } =
            constants;
        let side = board.turn().index();
        let history = &self.history[side][usize::from(board.is_threatened())];
        let replies = &self.replies[reply_start(board)..][..Square::COUNT];
        let killer = self.killers[board.ply()];
        let counter = self.counters[side][board.recent_move(0).index()];
        let mut highest = i32::MIN;
        evaluator.rate(
            board,
            squares,
            #[inline(always)]
            |square, policy| {
                let score = policy
                    + ((i32::from(history[square.index()]) * history_weight) >> 14)
                    + ((i32::from(replies[square.index()]) * reply_weight) >> 14)
                    + if square == killer { killer_bonus } else { 0 }
                    + if square == counter { counter_bonus } else { 0 };
                highest = highest.max(score);
                moves.push(ScoredMove::new(square, score));
            },
        );
        highest
    }

    /// Notes that `best` caused a cut-off after the moves in `failed` had not.
    pub fn update_history(
        &mut self,
        board: &Board,
        constants: &Constants,
        best: Square,
        failed: &[Square],
        depth: i32,
    ) {
        let (side, threatened) = (board.turn().index(), board.is_threatened());
        let history = &mut self.history[side][usize::from(threatened)];
        let bonus = (depth * constants.history_rate / PLY).min(HISTORY_LIMIT / 4);
        let replies = &mut self.replies[reply_start(board)..];
        let mut update = |square: Square, change: i32| {
            nudge(&mut history[square.index()], change);
            // Replies are seen more rarely, so each counts for more.
            nudge(&mut replies[square.index()], 2 * change);
        };
        update(best, bonus);
        failed.iter().for_each(|&square| update(square, -bonus / 2));
        self.counters[side][board.recent_move(0).index()] = best;
        if !threatened {
            self.killers[board.ply()] = best;
        }
    }
}

/// Where the history of the replies to the latest move starts.
#[inline]
fn reply_start(board: &Board) -> usize {
    mix((2 * board.recent_move(0).index() + board.turn().index()) as u64) as usize % REPLY_STARTS
}

/// Adds `change`, less and less of it as `history` nears its limit.
#[inline]
fn nudge(history: &mut i16, change: i32) {
    let old = i32::from(*history);
    *history = (old + change - old * change.abs() / HISTORY_LIMIT) as i16;
}

/// The natural logarithm in sixteenths, with integers only so that every machine agrees.
pub(super) fn log(number: i32) -> i32 {
    let whole = number.max(1).ilog2();
    let sixteenths = 16 * whole as i32 + (number.max(1) << 4 >> whole) - 16;
    sixteenths * 45 / 64
}

/// How far the best of `moves` is from certain: minus the logarithm of its probability, as a score.
#[inline]
pub(super) fn doubt(moves: &[ScoredMove], highest: i32) -> i32 {
    const ONE: i32 = 1 << 12;
    let odds = accelerated(
        #[inline(always)]
        || {
            let odds = |scored: &ScoredMove| {
                // A power of two, straight between whole exponents. 369 / 256 is 1 / ln 2.
                let halvings = ((highest - scored.score()) * (369 * 64 / POLICY_SCALE)) >> 8;
                (ONE - halvings % 64 * (ONE / 128)) >> (halvings / 64).min(31)
            };
            moves.iter().fold(0, |sum, scored| sum + odds(scored))
        },
    );
    (log(odds) - log(ONE)).max(0) * POLICY_SCALE / 16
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
