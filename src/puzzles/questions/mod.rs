//! The questions that puzzles ask, all made of one: does a side win within n of its moves?
//!
//! The threat prover's exact search answers it for k in a row, and the general search for Gravity.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use crate::rules::{Cell, GameState, Mark, Outcome, Position, Rule, Rules, Variant, with_game};
use crate::search::engine::ExactSearch;
use crate::search::{Budget, Interrupted, Limits, negamax};

const GRAVITY_TABLE: Limits = Limits::new().with_memory(8 << 20);

/// Whether the questions can be asked under the rule in force.
pub(super) fn supports(rules: Rules) -> bool {
    rules.rule().is_in_a_row() || rules.rule() == Rule::Gravity
}

enum Search {
    InARow(Box<ExactSearch>),
    Gravity(negamax::Table),
}

/// Answers exactly, or not at all. Counts of moves are always the winner's own.
pub(super) struct Prover<'a> {
    state: GameState,
    search: Search,
    budget: Budget<'a>,
    horizon: usize,
}

impl<'a> Prover<'a> {
    /// A prover at `state`, which nobody has won, under a rule that it [`supports`].
    pub fn new(state: &GameState, budget: Budget<'a>) -> Self {
        let search = match state.position() {
            Some(position) => Search::InARow(Box::new(ExactSearch::new(position))),
            None => Search::Gravity(negamax::Table::new(GRAVITY_TABLE)),
        };
        let horizon = state.position().map_or(usize::MAX, Position::moves_without_trap);
        Self { state: state.clone(), search, budget, horizon }
    }

    /// Makes the next question cost, and answer, what it would with a new prover.
    pub fn forget(&mut self) {
        match &mut self.search {
            Search::InARow(search) => search.forget(),
            Search::Gravity(table) => *table = negamax::Table::new(GRAVITY_TABLE),
        }
    }

    /// The answer to `question`, or `None` if it takes more than `nodes`.
    pub fn within<T>(
        &mut self,
        nodes: u64,
        question: impl FnOnce(&mut Self) -> Result<T, Interrupted>,
    ) -> Result<Option<T>, Interrupted> {
        let outer = self.budget;
        self.budget = outer.stage(nodes);
        let answer = question(self);
        self.budget = outer;
        outer.check().map(|_| answer.ok())
    }

    /// Asks `question` after `cell`, which must be legal.
    pub fn after<T>(&mut self, cell: Cell, question: impl FnOnce(&mut Self) -> T) -> T {
        let next = self.state.after(cell);
        let before = std::mem::replace(&mut self.state, next);
        if let Search::InARow(search) = &mut self.search {
            search.play(cell);
        }
        let answer = question(self);
        if let Search::InARow(search) = &mut self.search {
            search.undo();
        }
        self.state = before;
        answer
    }

    /// The most moves that the side to move can still make.
    pub fn moves_left(&self) -> usize {
        self.state.free_count().div_ceil(2)
    }

    /// The longest win that it can be asked about. Beyond it, X might run out of legal moves.
    pub fn horizon(&self) -> usize {
        self.horizon
    }

    /// Every legal move, the likeliest first.
    pub fn legal_moves(&self) -> Vec<Cell> {
        if let Search::InARow(search) = &self.search {
            return search.moves();
        }
        let (mut cells, threats) = (Vec::from_iter(self.state.legal_cells()), self.threats());
        let centre = self.state.rules().centre().column();
        cells.sort_by_cached_key(|&cell| {
            let urgency = (self.completes_line(cell), threats.contains(&cell));
            (Reverse(urgency), cell.column().abs_diff(centre))
        });
        cells
    }

    /// Whether `cell` makes a winning line.
    pub fn completes_line(&self, cell: Cell) -> bool {
        self.state.after(cell).outcome() == Some(Outcome::Win(self.state.turn()))
    }

    /// The cells in which the opponent threatens to win at once.
    fn threats(&self) -> Vec<Cell> {
        let other = self.state.turn().opponent();
        if let Some(position) = self.state.position() {
            return position.winning_cells(other).collect();
        }
        let Ok(passed) = GameState::set_up(self.state.rules(), self.state.marks(), other) else {
            return Vec::new();
        };
        let wins = |&cell: &Cell| passed.after(cell).outcome() == Some(Outcome::Win(other));
        passed.legal_cells().filter(wins).collect()
    }

    pub fn is_threatened(&self) -> bool {
        !self.threats().is_empty()
    }

    fn wins_within(&mut self, attacker: Mark, moves: usize) -> Result<bool, Interrupted> {
        if self.budget.is_spent() {
            return Err(Interrupted);
        }
        if let Some(outcome) = self.state.outcome() {
            return Ok(outcome == Outcome::Win(attacker));
        }
        let moves = moves.min(self.moves_left());
        match &mut self.search {
            _ if moves == 0 => Ok(false),
            Search::InARow(search) => search.wins(attacker, moves, self.budget),
            Search::Gravity(table) => with_game!(&self.state.0,
                _ => unreachable!("k in a row has its own search"),
                game => negamax::wins_within(game, table, attacker, moves, self.budget)),
        }
    }

    /// Whether the side to move wins within `moves`.
    pub fn wins(&mut self, moves: usize) -> Result<bool, Interrupted> {
        self.wins_within(self.state.turn(), moves)
    }

    /// Whether `cell` is the first of at most `moves` that win. `moves` is at least 1.
    pub fn wins_by(&mut self, cell: Cell, moves: usize) -> Result<bool, Interrupted> {
        let mover = self.state.turn();
        self.after(cell, |prover| prover.wins_within(mover, moves - 1))
    }

    /// Whether the opponent, after `cell`, cannot win within `moves`.
    pub fn holds_by(&mut self, cell: Cell, moves: usize) -> Result<bool, Interrupted> {
        Ok(!self.after(cell, |prover| prover.wins(moves))?)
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
                Ok::<_, Interrupted>(())
            })?;
        }
        Ok(line)
    }
}
