//! The depth-first proof. The attacker is the side whose win is asked about.

use super::board::Board;
use super::forks;
use super::lines::Square;
use super::moves::{self, Horizon, Moves};
use super::prover::Prover;
use crate::search::Interrupted;
use crate::support::hash::mix;

/// Whose turn it is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Attacker,
    Defender,
}

/// What the lines alone say about a position.
enum StaticResult {
    /// Whether the attacker wins in time.
    Settled(bool),
    /// No other move can help the side to move.
    Only(Moves),
    Open,
}

impl Prover<'_> {
    /// Asks `question` after a move that does not win. The board is restored in any case.
    #[inline]
    pub(super) fn after_square<T>(
        &mut self,
        square: Square,
        question: impl FnOnce(&mut Self) -> Result<T, Interrupted>,
    ) -> Result<T, Interrupted> {
        self.meter.count_node()?;
        if self.meter.nodes() > self.last_node {
            return Err(Interrupted);
        }
        self.board.play(square);
        let answer = question(self);
        self.board.undo(square);
        answer
    }

    /// Whether the side to move wins within `moves` of its own.
    pub fn wins(&mut self, moves: usize) -> Result<bool, Interrupted> {
        let moves = moves.min(self.moves_left());
        match attacker_static_result(&self.board, moves) {
            StaticResult::Settled(wins) => Ok(wins),
            // Renju and Caro have no static test for forks, so a cheap win in two is tried first.
            StaticResult::Open if self.board.referee.is_some() && self.wins(2)? => Ok(true),
            seen => self.expand(Role::Attacker, moves, seen),
        }
    }

    /// Whether the side to move loses within `moves` of the opponent's.
    pub(super) fn loses(&mut self, moves: usize) -> Result<bool, Interrupted> {
        let moves = moves.min(self.board.free / 2);
        match defender_static_result(&self.board, moves) {
            StaticResult::Settled(loses) => Ok(loses),
            seen => self.expand(Role::Defender, moves, seen),
        }
    }

    /// Whether the attacker wins within `moves`, from the table or else by trying moves.
    fn expand(
        &mut self,
        role: Role,
        moves: usize,
        seen: StaticResult,
    ) -> Result<bool, Interrupted> {
        let salt = mix(!(2 * role as u64 + self.board.turn.index() as u64));
        let key = self.board.key ^ (u128::from(salt) << 64 | u128::from(salt));
        let mut known = self.table.get(key);
        if moves <= known.too_few.into() || moves >= known.enough.into() {
            return Ok(moves >= known.enough.into());
        }
        let best = self.good_move(role, moves, seen, known.best)?;
        let attacker_wins = best.is_some() == (role == Role::Attacker);
        *(if attacker_wins { &mut known.enough } else { &mut known.too_few }) = moves as u8;
        known.best = best.or(known.best);
        self.table.set(key, known);
        Ok(attacker_wins)
    }

    /// A move that wins in time for the attacker, or one that holds for the defender.
    fn good_move(
        &mut self,
        role: Role,
        moves: usize,
        seen: StaticResult,
        tt_move: Option<Square>,
    ) -> Result<Option<Square>, Interrupted> {
        let horizon = Horizon { own: moves, other: moves - usize::from(role == Role::Attacker) };
        // The defender's first try nearly always holds, so sorting the rest is put off.
        let first = match seen {
            StaticResult::Open if role == Role::Defender && !self.board.gravity => {
                tt_move.or_else(|| moves::likeliest(&self.board, horizon))
            }
            _ => tt_move,
        };
        let works = |prover: &mut Self, square| match role {
            Role::Attacker => prover.after_square(square, |prover| prover.loses(moves - 1)),
            Role::Defender => prover.after_square(square, |prover| Ok(!prover.wins(moves)?)),
        };
        if let Some(square) = first
            && works(self, square)?
        {
            return Ok(first);
        }
        let squares = match seen {
            StaticResult::Only(squares) => squares,
            _ => moves::distinct(&self.board, horizon),
        };
        for square in squares {
            if Some(square) != first && works(self, square)? {
                return Ok(Some(square));
            }
        }
        Ok(None)
    }
}

/// What is left for the side to move, in its `role`, if the opponent threatens to win at once.
#[inline]
fn under_threat(board: &Board, role: Role) -> Option<StaticResult> {
    let wins = board.winning_squares(board.turn.opponent());
    let blocks = (!wins.is_empty()).then(|| moves::blocks(board, &wins))?;
    Some(if blocks.is_empty() {
        StaticResult::Settled(role == Role::Defender)
    } else {
        StaticResult::Only(blocks)
    })
}

fn attacker_static_result(board: &Board, moves: usize) -> StaticResult {
    let attacker = board.turn;
    if !board.has_line_within(attacker, moves) {
        return StaticResult::Settled(false);
    }
    let wins_at_once = !board.winning_squares(attacker).is_empty();
    if wins_at_once || moves == 1 {
        return StaticResult::Settled(wins_at_once);
    }
    if let Some(seen) = under_threat(board, Role::Attacker) {
        return seen;
    }
    let horizon = Horizon { own: moves, other: moves - 1 };
    // With no move to spare, the next one must bring a line nearer.
    if board.referee.is_some() && (moves == 2 || (moves == 3 && board.count(attacker, 2) == 0)) {
        return StaticResult::Only(moves::on_lines(board, moves, horizon));
    }
    if board.referee.is_some() || board.gravity {
        return StaticResult::Open;
    }
    let has_fork = forks::stoppers(board, attacker).is_some();
    if has_fork || moves == 2 {
        return StaticResult::Settled(has_fork);
    }
    if moves == 3 {
        let squares = forks::double_threats(board, attacker);
        return match squares[..] {
            [] => StaticResult::Settled(false),
            _ => StaticResult::Only(Moves::from_slice(&squares)),
        };
    }
    forks::stoppers(board, attacker.opponent()).map_or(StaticResult::Open, |stoppers| {
        StaticResult::Only(moves::against_fork(board, &stoppers, horizon))
    })
}

fn defender_static_result(board: &Board, moves: usize) -> StaticResult {
    let attacker = board.turn.opponent();
    if !board.has_line_within(attacker, moves) || !board.winning_squares(board.turn).is_empty() {
        return StaticResult::Settled(false);
    }
    if let Some(seen) = under_threat(board, Role::Defender) {
        return seen;
    }
    if board.gravity || (board.referee.is_some() && moves > 1) {
        return StaticResult::Open;
    }
    if moves == 1 || forks::stoppers(board, board.turn).is_some() {
        return StaticResult::Settled(false);
    }
    let horizon = Horizon { own: moves, other: moves };
    match forks::stoppers(board, attacker) {
        Some(stoppers) => StaticResult::Only(moves::against_fork(board, &stoppers, horizon)),
        None if moves == 2 || (moves == 3 && forks::double_threats(board, attacker).is_empty()) => {
            StaticResult::Settled(false)
        }
        None => StaticResult::Open,
    }
}
