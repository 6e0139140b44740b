//! Turns yes-or-no questions into values and distances.

use super::prover::{Prover, Query};
use crate::game::Value;
use crate::rules::{Cell, Mark, Outcome, Position};
use crate::search::Interrupted;

/// The nodes that each question gets in the first round. They double from round to round.
const FIRST_BUDGET: u64 = 2_000;

/// The search for a short win gets this fraction of them.
const SHORT_WIN_DIVISOR: u64 = 8;

/// A proven value, and a move that keeps it; `None` if every move does.
pub(crate) type ProvenValue = (Value, Option<Cell>);

impl Prover<'_> {
    /// The value of `position` for the side to move.
    ///
    /// One side's quick win can be far easier to prove than the other's failure, so the questions
    /// take turns: for each side, whether it wins at all, and whether it wins within a few moves.
    pub fn value(&mut self, position: &Position) -> Result<ProvenValue, Interrupted> {
        self.value_among(position, &[Value::Win, Value::Loss])
    }

    /// The same for a position that is a draw unless it has one of the `possible` values.
    pub(super) fn value_among(
        &mut self,
        position: &Position,
        possible: &[Value],
    ) -> Result<ProvenValue, Interrupted> {
        let budgets =
            std::iter::successors(Some(FIRST_BUDGET), |budget| Some(budget.saturating_mul(2)));
        self.value_within(position, possible, budgets)?.ok_or(Interrupted)
    }

    /// As `value`, but with a round for each of `budgets` only, and testing only for the `possible`
    /// values: a position that has none of them is a draw.
    pub(super) fn value_within(
        &mut self,
        position: &Position,
        possible: &[Value],
        budgets: impl IntoIterator<Item = u64>,
    ) -> Result<Option<ProvenValue>, Interrupted> {
        if let Some(outcome) = position.outcome() {
            return Ok(Some((Value::for_mark(position.turn(), outcome), None)));
        }
        let mover = position.turn();
        let winner = |value| if value == Value::Win { mover } else { mover.opponent() };
        let mut open: Vec<_> = possible.iter().map(|&value| (winner(value), 1)).collect();
        let mut holding_move = None;
        for budget in budgets {
            for (attacker, mut moves) in std::mem::take(&mut open) {
                let ask = |moves| Query { position, attacker, moves };
                let short_budget = budget / SHORT_WIN_DIVISOR;
                let start = self.nodes();
                let mut answer = None;
                while answer.is_none() && 2 * moves <= position.free_count() {
                    let left = short_budget.saturating_sub(self.nodes() - start);
                    let Some(short) = self.ask_within(ask(Some(moves)), left)? else { break };
                    answer = short.attacker_wins.then_some(short);
                    moves += 1;
                }
                if answer.is_none() {
                    answer = self.ask_within(ask(None), budget)?;
                }
                match answer {
                    None => open.push((attacker, moves)),
                    Some(answer) if answer.attacker_wins && attacker == mover => {
                        return Ok(Some((Value::Win, answer.best)));
                    }
                    Some(answer) if answer.attacker_wins => return Ok(Some((Value::Loss, None))),
                    Some(answer) if attacker != mover => holding_move = answer.best,
                    Some(_) => {}
                }
            }
            if open.is_empty() {
                return Ok(Some((Value::Draw, holding_move)));
            }
        }
        Ok(None)
    }

    /// Whether `attacker` wins `position`, within `moves` of its own moves if that is given.
    pub fn wins(
        &mut self,
        position: &Position,
        attacker: Mark,
        moves: Option<usize>,
    ) -> Result<bool, Interrupted> {
        match position.outcome() {
            Some(outcome) => Ok(outcome == Outcome::Win(attacker)),
            None => Ok(self.ask(Query { position, attacker, moves })?.attacker_wins),
        }
    }

    /// The plies that `winner` needs if it hurries and the loser delays, and the mover's move.
    pub fn distance(
        &mut self,
        position: &Position,
        winner: Mark,
    ) -> Result<(usize, Option<Cell>), Interrupted> {
        if position.outcome().is_some() {
            return Ok((0, None));
        }
        let mut longest_defence = None;
        for moves in 1..=position.free_count() {
            let answer = self.ask(Query { position, attacker: winner, moves: Some(moves) })?;
            match (answer.attacker_wins, position.turn() == winner) {
                (true, true) => return Ok((2 * moves - 1, answer.best)),
                (true, false) => return Ok((2 * moves, longest_defence)),
                (false, _) => longest_defence = answer.best,
            }
        }
        Err(Interrupted)
    }
}
