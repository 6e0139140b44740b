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
        self.step().judge(played, attempt, control)
    }

    /// A right move after `played`. `None` if there is none, and as for [`judge`](Self::judge).
    pub fn hint(&self, played: &[Cell], control: &Control) -> Option<Cell> {
        match played {
            [] => self.solutions.first().copied(),
            _ => self.step().solution(played, control)?.first().copied(),
        }
    }
}

impl Task {
    /// What is left of it after both sides' moves `played`.
    pub(super) fn after(self, played: &[Cell]) -> Option<Self> {
        match self {
            _ if played.is_empty() => Some(self),
            Self::Win { moves } if played.len().is_multiple_of(2) && played.len() / 2 < moves => {
                Some(Self::Win { moves: moves - played.len() / 2 })
            }
            _ => None,
        }
    }
}

/// `attempt` is legal.
pub(super) fn verdict(
    state: &GameState,
    task: Task,
    attempt: Cell,
    control: &Control,
) -> Option<Verdict> {
    if control.is_stopped() {
        return None;
    }
    if !supports(state.rules()) {
        return by_values::judge(state, task, attempt, control);
    }
    let control = &control.with_new_tally();
    let mut prover = Prover::new(state, Budget::new(Limits::new(), control));
    let verdict = decide(&mut prover, task, attempt).ok()?;
    match verdict {
        Verdict::Wrong { .. } if state.after(attempt).result().is_some() => {
            Some(Verdict::Wrong { refutation: Vec::new(), miss: Miss::WinGone })
        }
        Verdict::Wrong { ref refutation, miss: Miss::NotInTime } => {
            let reply = *refutation.first()?;
            prover.after(attempt, |prover| explain(prover, task.moves(), reply)).ok()
        }
        _ => Some(verdict),
    }
}

/// A defence, or a win against the longest resistance with both sides' moves.
pub(super) fn solution(state: &GameState, task: Task, control: &Control) -> Option<Vec<Cell>> {
    let control = &control.with_new_tally();
    let line: Vec<Cell> = match task {
        _ if state.outcome().is_some() => return None,
        _ if !supports(state.rules()) => {
            let length = if matches!(task, Task::Win { .. }) { usize::MAX } else { 1 };
            by_values::best_play(state.clone(), control).take(length).collect()
        }
        Task::Win { moves } => {
            Prover::new(state, Budget::new(Limits::new(), control)).winning_line(moves).ok()?
        }
        Task::Defend { moves, .. } => {
            let mut prover = Prover::new(state, Budget::new(Limits::new(), control));
            let mut holding =
                prover.moves_that(usize::MAX, |it, cell| it.holds_by(cell, moves)).ok()?;
            // A threat of one's own may only put the danger off.
            holding.sort_by_cached_key(|&cell| {
                state.tactic(cell).is_none_or(|it| !it.idea.is_defence())
            });
            holding.into_iter().take(1).collect()
        }
    };
    (!control.is_stopped() && !line.is_empty()).then_some(line)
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
