//! Works out as much of a solution as the limits allow, the easiest parts first.

use super::goal::{Goal, MoveValue, Solution};
use super::prover::Prover;
use super::value::ProvenValue;
use crate::game::Value;
use crate::rules::{Position, Symmetry};
use crate::search::Interrupted;

/// The nodes that each move gets in the first round, and how they grow from round to round.
const FIRST_MOVE_BUDGET: u64 = 32;
const MOVE_BUDGET_GROWTH: u64 = 4;

impl Prover<'_> {
    pub(crate) fn solve(&mut self, position: &Position, goal: Goal) -> Solution {
        self.solve_knowing(None, position, goal)
    }

    /// As `solve`, where the value may have been proven already by other means.
    pub(crate) fn solve_knowing(
        &mut self,
        known: Option<ProvenValue>,
        position: &Position,
        goal: Goal,
    ) -> Solution {
        let listed = goal.all_moves && position.outcome().is_none();
        let unknown = |cell| MoveValue { cell, value: Value::Unknown, plies: None };
        let moves = position.allowed_cells().filter(|_| listed).map(unknown).collect();
        let mut solution = Solution { moves, ..Solution::default() };
        // At a limit, the solution holds what has been proven so far.
        let _ = self.fill_in(&mut solution, known, position, goal);
        solution
    }

    fn fill_in(
        &mut self,
        solution: &mut Solution,
        known: Option<ProvenValue>,
        position: &Position,
        goal: Goal,
    ) -> Result<(), Interrupted> {
        let mover = position.turn();
        let any_move = || crate::search::textbook::heuristic_move(position);
        let winner = |value| match value {
            Value::Win => Some(mover),
            Value::Loss => Some(mover.opponent()),
            _ => None,
        };
        let (value, best) = known.map_or_else(|| self.value(position), Ok)?;
        solution.value = value;
        solution.best = best.or_else(any_move).filter(|_| position.outcome().is_none());
        let firsts = first_equivalents(position, &solution.moves);
        let best = solution.moves.iter().position(|entry| Some(entry.cell) == solution.best);
        for (entry, &first) in solution.moves.iter_mut().zip(&firsts) {
            if value == Value::Loss || best.is_some_and(|best| firsts[best] == first) {
                entry.value = value;
            }
        }
        // The easy moves come before the distance, which can take longer than all the rest.
        let mut budget = FIRST_MOVE_BUDGET;
        self.rate_moves(solution, position, &firsts, budget)?;
        if let Some(winner) = winner(value).filter(|_| goal.distance) {
            let (plies, best) = self.distance(position, winner)?;
            (solution.plies, solution.best) = (Some(plies), best.or(solution.best));
            for entry in solution.moves.iter_mut().filter(|entry| Some(entry.cell) == best) {
                (entry.value, entry.plies) = (value, Some(plies));
            }
        }
        while solution.moves.iter().any(|entry| entry.value == Value::Unknown) {
            budget = budget.saturating_mul(MOVE_BUDGET_GROWTH);
            self.rate_moves(solution, position, &firsts, budget)?;
        }
        for (index, &first) in firsts.iter().enumerate().filter(|_| goal.distance) {
            let MoveValue { cell, value, .. } = solution.moves[index];
            solution.moves[index].plies = match winner(value) {
                _ if first != index => solution.moves[first].plies,
                Some(winner) => Some(1 + self.distance(&position.after(cell), winner)?.0),
                None => None,
            };
        }
        Ok(())
    }

    /// Gives each unproven move the same budget, so that a hard one does not hold up the others.
    fn rate_moves(
        &mut self,
        solution: &mut Solution,
        position: &Position,
        firsts: &[usize],
        budget: u64,
    ) -> Result<(), Interrupted> {
        // In a drawn position no move wins, so the opponent cannot be lost after it.
        let possible =
            &[Value::Win, Value::Loss][..if solution.value == Value::Draw { 1 } else { 2 }];
        for (index, &first) in firsts.iter().enumerate() {
            let MoveValue { cell, value, .. } = solution.moves[index];
            solution.moves[index].value = match value {
                Value::Unknown if first != index => solution.moves[first].value,
                Value::Unknown => self
                    .value_within(&position.after(cell), possible, [budget])?
                    .map_or(Value::Unknown, |(value, _)| value.flipped()),
                proven => proven,
            };
        }
        Ok(())
    }
}

/// For each move, the index of the first that a symmetry makes equal to it. Only that is searched.
fn first_equivalents(position: &Position, moves: &[MoveValue]) -> Vec<usize> {
    let symmetries: Vec<_> = Symmetry::preserving(position).collect();
    let first = |(index, entry): (usize, &MoveValue)| {
        let images = symmetries.iter().map(|symmetry| symmetry.apply(entry.cell));
        let earlier =
            images.filter_map(|image| moves[..index].iter().position(|it| it.cell == image));
        earlier.min().unwrap_or(index)
    };
    moves.iter().enumerate().map(first).collect()
}
