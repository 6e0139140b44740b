//! The questions that puzzles ask, in cells and moves.

use super::board::{Board, supports};
use super::moves::{self, Horizon};
use super::table::BoundsTable;
use crate::rules::{Cell, GameState, Variant};
use crate::search::{Control, Interrupted, Limits, Meter};

const NODES_BETWEEN_CHECKS: u64 = 1024;

/// Answers exactly, or not at all. Counts of moves are always the winner's own.
pub(in crate::puzzles) struct Prover<'a> {
    pub(super) board: Board,
    pub(super) table: BoundsTable,
    pub(super) meter: Meter<'a>,
    /// The node at which the current question is given up.
    pub(super) last_node: u64,
}

impl<'a> Prover<'a> {
    /// A prover at `state`, which nobody has won, under a rule that it [`supports`].
    pub fn new(state: &GameState, limits: Limits, control: &'a Control) -> Self {
        debug_assert!(supports(state.rules()));
        let meter = Meter::new(limits, control, NODES_BETWEEN_CHECKS);
        Self { board: Board::new(state), table: BoundsTable::new(), meter, last_node: u64::MAX }
    }

    /// Starts afresh at `state`, with what is left of the limits.
    pub fn restart(&mut self, state: &GameState) {
        self.board = Board::new(state);
        self.forget();
    }

    /// Lowers its limit to the nodes that are `left`, since other searches spend them too.
    pub fn limit_to(&mut self, left: Limits) {
        let last_node = left.nodes.map(|nodes| nodes.saturating_add(self.meter.nodes()));
        self.last_node = self.last_node.min(last_node.unwrap_or(u64::MAX));
    }

    /// Makes the next question cost, and answer, what it would with a new prover.
    pub fn forget(&mut self) {
        self.table.forget();
    }

    /// The answer to `question`, or `None` if it takes more than `nodes`.
    pub fn within<T>(
        &mut self,
        nodes: u64,
        question: impl FnOnce(&mut Self) -> Result<T, Interrupted>,
    ) -> Result<Option<T>, Interrupted> {
        let outer = self.last_node;
        self.last_node = outer.min(self.meter.nodes() + nodes);
        let answer = question(self);
        self.last_node = outer;
        self.meter.check()?;
        if self.meter.nodes() > outer { Err(Interrupted) } else { Ok(answer.ok()) }
    }

    /// Asks `question` after `cell`, which must be legal and must not win.
    pub fn after<T>(
        &mut self,
        cell: Cell,
        question: impl FnOnce(&mut Self) -> Result<T, Interrupted>,
    ) -> Result<T, Interrupted> {
        self.after_square(self.board.lines.square(cell), question)
    }

    /// The most moves that the side to move can still make.
    pub fn moves_left(&self) -> usize {
        self.board.free.div_ceil(2)
    }

    /// The longest win that it can be asked about.
    pub fn horizon(&self) -> usize {
        self.board.horizon
    }

    /// Every legal move, the likeliest first.
    pub fn legal_moves(&self) -> Vec<Cell> {
        let board = &self.board;
        let horizon = Horizon { own: board.free, other: board.free };
        let squares = moves::ordered(board, board.playable(), horizon);
        squares.into_iter().map(|square| board.lines.cell(square)).collect()
    }

    /// Whether `cell` makes a winning line.
    pub fn completes_line(&self, cell: Cell) -> bool {
        self.board.winning_squares(self.board.turn).contains(&self.board.lines.square(cell))
    }

    /// Whether the opponent threatens to win at once.
    pub fn is_threatened(&self) -> bool {
        !self.board.winning_squares(self.board.turn.opponent()).is_empty()
    }

    /// Whether `cell` is the first of at most `moves` that win. `moves` is at least 1.
    pub fn wins_by(&mut self, cell: Cell, moves: usize) -> Result<bool, Interrupted> {
        Ok(self.completes_line(cell) || self.after(cell, |prover| prover.loses(moves - 1))?)
    }

    /// Whether the opponent, after `cell`, cannot win within `moves`.
    pub fn holds_by(&mut self, cell: Cell, moves: usize) -> Result<bool, Interrupted> {
        Ok(self.completes_line(cell) || !self.after(cell, |prover| prover.wins(moves))?)
    }

    /// The fewest moves in which the side to move wins, if that is at most `most`.
    pub fn quickest_win(&mut self, most: usize) -> Result<Option<usize>, Interrupted> {
        for moves in 1..=most.min(self.moves_left()).min(self.horizon()) {
            if self.wins(moves)? {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    /// Up to `count` moves that pass `test`, the likeliest first.
    pub fn moves_that(
        &mut self,
        count: usize,
        mut test: impl FnMut(&mut Self, Cell) -> Result<bool, Interrupted>,
    ) -> Result<Vec<Cell>, Interrupted> {
        let mut found = Vec::new();
        for cell in self.legal_moves() {
            if found.len() < count && test(self, cell)? {
                found.push(cell);
            }
        }
        Ok(found)
    }

    /// A move that wins within `moves`.
    pub fn winning_move(&mut self, moves: usize) -> Result<Option<Cell>, Interrupted> {
        Ok(self.moves_that(1, |prover, cell| prover.wins_by(cell, moves))?.pop())
    }

    /// A move after which the opponent cannot win within `moves`.
    pub fn holding_move(&mut self, moves: usize) -> Result<Option<Cell>, Interrupted> {
        Ok(self.moves_that(1, |prover, cell| prover.holds_by(cell, moves))?.pop())
    }

    /// For a side that loses within `moves`: the move that resists longest, and the moves that the
    /// winner then needs.
    pub fn longest_defence(&mut self, moves: usize) -> Result<Option<(Cell, usize)>, Interrupted> {
        for needed in (1..=moves).rev() {
            if let Some(cell) = self.holding_move(needed - 1)? {
                return Ok(Some((cell, needed)));
            }
        }
        Ok(None)
    }

    /// Both sides' best moves up to the winning one, for a side whose quickest win takes `moves`.
    pub fn winning_line(&mut self, moves: usize) -> Result<Vec<Cell>, Interrupted> {
        let Some(cell) = self.winning_move(moves)? else { return Ok(Vec::new()) };
        let mut line = vec![cell];
        if !self.completes_line(cell) {
            self.after(cell, |prover| {
                if let Some((reply, needed)) = prover.longest_defence(moves - 1)? {
                    line.push(reply);
                    line.extend(prover.after(reply, |prover| prover.winning_line(needed))?);
                }
                Ok(())
            })?;
        }
        Ok(line)
    }
}
