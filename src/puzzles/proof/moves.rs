//! Which moves are worth trying, and in what order.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::board::Board;
use super::lines::Square;
use crate::rules::{Mark, Rule, Rules};

pub(super) type Moves = SmallVec<[Square; 16]>;

/// What a line through a square is worth, by the marks that it needs. Threats come first, since
/// they leave the opponent few answers.
const OWN_WORTH: [u32; Rules::MAX_K + 1] = [0, 1 << 24, 600, 60, 4, 1, 1, 1, 1];
const OTHER_WORTH: [u32; Rules::MAX_K + 1] = [0, 1 << 18, 200, 30, 3, 1, 1, 1, 1];

/// How many more marks the side to move and its opponent place before the question is settled.
#[derive(Clone, Copy)]
pub(super) struct Horizon {
    pub own: usize,
    pub other: usize,
}

impl Horizon {
    fn sides(self, board: &Board) -> [(Mark, usize); 2] {
        let k = board.rules.k();
        [(board.turn, self.own.min(k)), (board.turn.opponent(), self.other.min(k))]
    }
}

/// Zero only if `square` is on no line that can be filled in time.
#[inline]
fn worth(board: &Board, square: Square, horizon: Horizon) -> u32 {
    let [(own, own_marks), (other, other_marks)] = horizon.sides(board);
    let mut sum = 0;
    for line in board.lines.through(square) {
        let need = board.need(own, line);
        sum += if need <= own_marks { OWN_WORTH[need] } else { 0 };
        let need = board.need(other, line);
        sum += if need <= other_marks { OTHER_WORTH[need] } else { 0 };
    }
    sum
}

fn best_first(mut rated: SmallVec<[(Reverse<u32>, Square); 32]>) -> Moves {
    rated.sort_unstable();
    rated.into_iter().map(|(_, square)| square).collect()
}

/// `squares` without repeats, the likeliest first.
pub(super) fn ordered(
    board: &Board,
    squares: impl IntoIterator<Item = Square>,
    horizon: Horizon,
) -> Moves {
    let rate = |square| (Reverse(worth(board, square, horizon)), square);
    let mut moves = best_first(squares.into_iter().map(rate).collect());
    moves.dedup();
    moves
}

/// Every move, but only one of those that touch no line that can be filled in time. In Renju any
/// stone may change what is forbidden, so all are kept.
pub(super) fn distinct(board: &Board, horizon: Horizon) -> Moves {
    if board.gravity || board.rules.rule() == Rule::Renju {
        return ordered(board, board.playable(), horizon);
    }
    let is_guard = |square| {
        board.lines.guarded(square).any(|line| {
            horizon.sides(board).into_iter().any(|(mark, marks)| board.need(mark, line) <= marks)
        })
    };
    let mut has_idle = false;
    let rated = board.playable().filter_map(|square| {
        let worth = worth(board, square, horizon);
        let is_idle = worth == 0 && !is_guard(square);
        (!is_idle || !std::mem::replace(&mut has_idle, true)).then_some((Reverse(worth), square))
    });
    best_first(rated.collect())
}

/// The answers to a threatened fork: its `stoppers`, and the moves that threaten to win at once.
pub(super) fn against_fork(board: &Board, stoppers: &[Square], horizon: Horizon) -> Moves {
    let mut squares = Moves::from_slice(stoppers);
    board.for_lines(board.turn, 2, |line| squares.extend(board.gaps(line)));
    ordered(board, squares, horizon)
}

/// The mover's legal moves on its lines that need `need` marks.
pub(super) fn on_lines(board: &Board, need: usize, horizon: Horizon) -> Moves {
    let mut squares = Moves::new();
    board.for_lines(board.turn, need, |line| squares.extend(board.gaps(line)));
    let mut moves = ordered(board, squares, horizon);
    moves.retain(|square| board.is_playable(*square));
    moves
}

/// The legal moves that leave the opponent none of its `wins`, of which there is at least one.
pub(super) fn blocks(board: &Board, wins: &[Square]) -> Moves {
    let Some(position) = &board.referee else {
        return Moves::from_slice(if wins.len() == 1 { wins } else { &[] });
    };
    let cells: SmallVec<[_; 4]> = wins.iter().map(|&win| board.lines.cell(win)).collect();
    position.blocks(&cells).into_iter().map(|cell| board.lines.square(cell)).collect()
}

/// The likeliest move on the lines that are nearly full, which is far cheaper than sorting all.
pub(super) fn likeliest(board: &Board, horizon: Horizon) -> Option<Square> {
    let mut sums = [0u32; Rules::MAX_SIDE.pow(2)];
    let mut best = None;
    for ((mark, marks), worths) in horizon.sides(board).into_iter().zip([OWN_WORTH, OTHER_WORTH]) {
        for (need, worth) in worths.into_iter().enumerate().take(marks.min(3) + 1).skip(2) {
            board.for_lines(mark, need, |line| {
                for square in board.gaps(line) {
                    sums[square] += worth;
                    best = best.max(Some((sums[square], square)));
                }
            });
        }
    }
    best.map(|(_, square)| square).filter(|&square| board.is_playable(square))
}
