//! Playing a puzzle: whether a move is right, and what answers it.

use super::by_values;
use super::model::{Puzzle, Task};
use super::questions::{Prover, supports};
use super::verdict::{Miss, Verdict};
use crate::rules::{Cell, GameState, Variant};
use crate::search::{Budget, Control, Interrupted, Limits};

/// The nodes for each of the two questions about a wrong move: does it lose, and does it still win?
const EXPLAIN_NODES: u64 = 100_000;

impl Puzzle {
    /// Judges `attempt` after `played`, which is both sides' moves since the start. Every move that
    /// wins in the moves that are left is right.
    ///
    /// `None` if `control` stops it, if a move is illegal, or if `played` does not leave the solver
    /// a move to make.
    pub fn judge(&self, played: &[Cell], attempt: Cell, control: &Control) -> Option<Verdict> {
        let (state, task) = self.after(played).filter(|_| !control.is_stopped())?;
        let next = state.after(state.legal_cells().find(|&cell| cell == attempt)?);
        if !supports(state.rules()) {
            return by_values::judge(&state, task, attempt, control);
        }
        let control = &control.with_new_tally();
        let mut prover = Prover::new(&state, Budget::new(Limits::new(), control));
        let verdict = decide(&mut prover, task, attempt).ok()?;
        match verdict {
            Verdict::Wrong { .. } if next.result().is_some() => {
                Some(Verdict::Wrong { refutation: Vec::new(), miss: Miss::WinGone })
            }
            Verdict::Wrong { ref refutation, miss: Miss::NotInTime } => {
                let reply = *refutation.first()?;
                prover.after(attempt, |prover| explain(prover, task.moves(), reply)).ok()
            }
            _ => Some(verdict),
        }
    }

    /// A right move after `played`. `None` if there is none, and as for [`judge`](Self::judge).
    pub fn hint(&self, played: &[Cell], control: &Control) -> Option<Cell> {
        let (state, task) = self.after(played)?;
        match played {
            [] => self.solutions.first().copied(),
            _ if !supports(state.rules()) => {
                let values = by_values::values(&state, Limits::new(), control)?;
                by_values::solutions(&values, task).pop()
            }
            _ => Prover::new(&state, Budget::new(Limits::new(), control))
                .winning_move(task.moves())
                .ok()?,
        }
    }

    /// The position after `played`, and what is left of the task.
    fn after(&self, played: &[Cell]) -> Option<(GameState, Task)> {
        let task = match self.task {
            task if played.is_empty() => task,
            Task::Win { moves } if played.len().is_multiple_of(2) && played.len() / 2 < moves => {
                Task::Win { moves: moves - played.len() / 2 }
            }
            _ => return None,
        };
        let mut state = self.start.clone();
        played.iter().try_for_each(|&cell| state.apply(cell.into())).ok()?;
        state.outcome().is_none().then_some((state, task))
    }
}

/// The part of a verdict that must be exact, and so has no limit. A failed win is left as
/// [`Miss::NotInTime`].
pub(super) fn decide(prover: &mut Prover, task: Task, cell: Cell) -> Result<Verdict, Interrupted> {
    if prover.completes_line(cell) {
        return Ok(Verdict::Solved);
    }
    let is_right = matches!(task, Task::Win { moves } if prover.wins_by(cell, moves)?);
    prover.after(cell, |prover| match task {
        Task::Win { moves } if is_right => {
            let defence = prover.longest_defence(moves - 1)?;
            Ok(defence.map_or(Verdict::Solved, |(reply, _)| Verdict::Right { reply }))
        }
        Task::Win { moves } => {
            let refutation = prover.holding_move(moves - 1)?.into_iter().collect();
            Ok(Verdict::Wrong { refutation, miss: Miss::NotInTime })
        }
        Task::Defend { moves, .. } => Ok(opponents_win(prover, moves)?.unwrap_or(Verdict::Solved)),
    })
}

/// The verdict on the move just made, if the side to move now wins within `most`.
fn opponents_win(prover: &mut Prover, most: usize) -> Result<Option<Verdict>, Interrupted> {
    let Some(moves) = prover.quickest_win(most)? else { return Ok(None) };
    let refutation = prover.winning_line(moves)?;
    Ok(Some(Verdict::Wrong { refutation, miss: Miss::Loses { moves } }))
}

/// Finds out what it can about the move just made, which `reply` keeps from winning in `allowed`.
fn explain(prover: &mut Prover, allowed: usize, mut reply: Cell) -> Result<Verdict, Interrupted> {
    let loss = prover.within(EXPLAIN_NODES, |prover| opponents_win(prover, Puzzle::MAX_MOVES))?;
    if let Some(verdict) = loss.flatten() {
        return Ok(verdict);
    }
    let miss = prover.within(EXPLAIN_NODES, |prover| {
        for further in allowed..=Puzzle::MAX_MOVES.min(prover.horizon()) {
            match prover.holding_move(further)? {
                Some(cell) => reply = cell,
                None => return Ok(Miss::Slower { moves: further + 1 }),
            }
            if further >= prover.moves_left() {
                return Ok(Miss::WinGone);
            }
        }
        Ok(Miss::NotInTime)
    })?;
    Ok(Verdict::Wrong { refutation: vec![reply], miss: miss.unwrap_or(Miss::NotInTime) })
}
