//! Puzzles of misère, vanishing and ultimate. The prover does not know these games, so they are
//! set only where the general search can solve every move.

use super::model::Task;
use super::verdict::{Miss, Verdict};
use crate::game::Value;
use crate::rules::{Cell, GameState, Variant};
use crate::search::solver::{Goal, MoveValue};
use crate::search::{Control, Limits};

const DISTANCE: Goal = Goal::VALUE.with_distance(true);

/// Each move's value with its distance; `None` unless all are found within `limits`.
pub(super) fn values(
    state: &GameState,
    limits: Limits,
    control: &Control,
) -> Option<Vec<MoveValue>> {
    let moves = crate::analysis::solve(state, DISTANCE.with_all_moves(true), limits, control).moves;
    let is_known = |it: &MoveValue| it.value == Value::Draw || it.plies.is_some();
    moves.iter().all(is_known).then_some(moves)
}

/// The winner's own moves in the game that a move leads to. In misère the loser makes the last one.
fn length(played: &MoveValue) -> Option<usize> {
    played.plies.map(|plies| if played.value == Value::Win { plies.div_ceil(2) } else { plies / 2 })
}

fn does(played: &MoveValue, task: Task) -> bool {
    match task {
        Task::Win { moves } => played.value == Value::Win && length(played) <= Some(moves),
        Task::Defend { .. } => played.value != Value::Loss,
    }
}

pub(super) fn solutions(values: &[MoveValue], task: Task) -> Vec<Cell> {
    let mut cells: Vec<Cell> =
        values.iter().filter(|it| does(it, task)).map(|it| it.cell).collect();
    cells.sort_unstable();
    cells
}

/// The task that `played` failed, if it threw a win away or missed a defence.
pub(super) fn missed_task(values: &[MoveValue], played: Cell) -> Option<Task> {
    let value = values.iter().find(|it| it.cell == played)?.value;
    let is_missed = |task: &Task| {
        value == Value::Loss || (value == Value::Draw && matches!(task, Task::Win { .. }))
    };
    task(values).filter(is_missed)
}

/// To win if that can be done, or else to find a defence.
pub(super) fn task(values: &[MoveValue]) -> Option<Task> {
    let lengths = |value| values.iter().filter(move |it| it.value == value).filter_map(length);
    let draws = values.iter().filter(|it| it.value == Value::Draw).count();
    match lengths(Value::Win).min() {
        Some(moves) => Some(Task::Win { moves }),
        None if draws > 0 => {
            Some(Task::Defend { moves: lengths(Value::Loss).max()?.max(1), safe: true })
        }
        _ => None,
    }
}

/// Best play from `state` on, as far as it is asked for.
pub(super) fn best_play(mut state: GameState, control: &Control) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let best = crate::analysis::solve(&state, DISTANCE, Limits::new(), control).best?;
        state.apply(best.into()).ok().map(|()| best)
    })
}

pub(super) fn judge(
    state: &GameState,
    task: Task,
    attempt: Cell,
    control: &Control,
) -> Option<Verdict> {
    let played =
        values(state, Limits::new(), control)?.into_iter().find(|it| it.cell == attempt)?;
    let mut answers = best_play(state.after(attempt), control);
    let (miss, shown) = match (task, played.value) {
        (Task::Win { .. }, _) if does(&played, task) && length(&played) > Some(1) => {
            return Some(Verdict::Right { reply: answers.next()? });
        }
        _ if does(&played, task) => return Some(Verdict::Solved),
        (_, Value::Loss) => (Miss::Loses { moves: length(&played)? }, usize::MAX),
        (_, Value::Win) => (Miss::Slower { moves: length(&played)? }, 1),
        _ => (Miss::WinGone, 1),
    };
    let refutation = answers.take(shown).collect();
    (!control.is_stopped()).then_some(Verdict::Wrong { refutation, miss })
}
