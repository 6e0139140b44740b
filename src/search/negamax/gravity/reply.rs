//! What a move leads to, and how promising it looks.

use super::board::{Board, Essence, Margin};
use super::follow_up::holds_to;
use super::shape::{Shape, Word};
use crate::rules::Bits;

/// The weights of `Reply::features`: for the side that will not make the last move and for the one
/// that will, each when it has to hold out and when it has to win. They were fitted on 7×6 by
/// simultaneous perturbation, for the fewest nodes in random positions.
const WEIGHTS: [[[i32; 13]; 2]; 2] = [
    [
        [401, 236, 304, -556, 207, -25, 344, 24, 30, -98, -177, -11, 10],
        [464, 511, 234, -686, 108, -63, 367, -2, -119, -109, -204, -81, -12],
    ],
    [
        [354, 242, 389, -607, 227, -1, 728, 25, 61, -93, 87, -152, 15],
        [513, 366, 274, -851, 87, 92, 686, -8, 14, -89, -60, 68, 15],
    ],
];

/// The next position in which someone has a choice.
#[derive(Clone, Copy, Default)]
pub(super) struct Reply<Set> {
    pub board: Board<Set>,
    pub essence: Essence<Set>,
    /// Whether it is the same side's turn again, after forced moves.
    pub is_own: bool,
    pub cell: Set,
    /// The mover's threats right after the move.
    threats: Set,
    forced_moves: i32,
}

pub(super) enum Outlook<Set> {
    /// The move reaches the target, with at least this margin.
    Reaches(Margin),
    /// It does not, and has this margin at most.
    Misses(Margin),
    Open(Reply<Set>),
}

/// Plays the safe move `cell` and all forced moves after it. `free` counts the cells before it.
#[inline(always)]
pub(super) fn outlook<S: Shape>(
    shape: S,
    before: &Board<S::Set>,
    cell: S::Set,
    free: i32,
    target: Margin,
) -> Outlook<S::Set> {
    let mut board = before.after(shape, cell);
    let (threats, mut left, mut is_own) = (board.other_threats, free - 1, false);
    let mut moves = board.safe(shape);
    while moves.any() && !moves.is_several() {
        (board, left, is_own) = (board.after(shape, moves), left - 1, !is_own);
        moves = board.safe(shape);
    }
    // From here on, margins are those of the side that is to move on `board`.
    let target = if is_own { target } else { 1 - target };
    let settled = |margin: Margin| match (margin >= target, is_own) {
        (true, true) => Outlook::Reaches(margin),
        (false, true) => Outlook::Misses(margin),
        (true, false) => Outlook::Misses(-margin),
        (false, false) => Outlook::Reaches(-margin),
    };
    if !moves.any() {
        return settled(-(left - 1).max(0));
    }
    // It wins with its second move at best, and loses to the opponent's second at worst.
    let (least, most) = (-(left - 3).max(0), (left - 2).max(0));
    if least >= target || most < target {
        return settled(if most < target { most } else { least });
    }
    if holds_to(shape, &board, (target - 1).min(0)) {
        return settled((target - 1).min(0));
    }
    let essence = board.essence(shape);
    if !(if target > 0 { essence.own_lines } else { essence.other_lines }).any() {
        return settled(0);
    }
    Outlook::Open(Reply { board, essence, is_own, cell, threats, forced_moves: free - 1 - left })
}

impl<Set: Word> Reply<Set> {
    #[inline(always)]
    pub fn promise(
        &self,
        shape: impl Shape<Set = Set>,
        before: &Board<Set>,
        essence: &Essence<Set>,
        target: Margin,
    ) -> i32 {
        let moves_last = before.free(shape).count() % 2 == 1;
        let weights = &WEIGHTS[usize::from(moves_last)][usize::from(target > 0)];
        let own_rows = if moves_last { shape.top_rows() } else { !shape.top_rows() };
        let features = self.features(shape, before, essence, own_rows);
        let mut sum = 0;
        for (weight, feature) in weights.iter().zip(features) {
            sum += weight * feature;
        }
        sum
    }

    #[inline(always)]
    fn features(
        &self,
        shape: impl Shape<Set = Set>,
        before: &Board<Set>,
        essence: &Essence<Set>,
        own_rows: Set,
    ) -> [i32; 13] {
        let Self { board, cell, threats, .. } = *self;
        let playable = (before.playable(shape) ^ cell) | ((cell << 1) & shape.all());
        let lasting = threats & !playable & !shape.above(threats & before.other_threats);
        let (column, row) =
            (cell.first_index() / shape.stride(), cell.first_index() % shape.stride());
        let (own_threats, other_threats, other_lines) = match self.is_own {
            true => (board.own_threats, board.other_threats, self.essence.other_lines),
            false => (board.other_threats, board.own_threats, self.essence.own_lines),
        };
        [
            (lasting & own_rows).count(),
            (lasting & !own_rows).count(),
            (threats & playable).any().into(),
            // The opponent then blocks a threat that was there for good.
            (before.own_threats & (cell << 1)).any().into(),
            -((2 * column + 1).abs_diff(shape.width()) as i32) / 2,
            (cell & own_rows).any().into(),
            (threats & (threats >> 1)).any().into(),
            essence.other_lines.count() - other_lines.count(),
            self.forced_moves,
            if self.is_own { 0 } else { board.safe(shape).count() },
            (own_threats & own_rows).count(),
            (other_threats & !own_rows).count(),
            row as i32,
        ]
    }
}
