//! What the levels play and prove, within the budget of a call.

use crate::game::{Level, Value};
use crate::rules::{Cell, GameState};
use crate::search::{Budget, Interrupted, Limits, Report};

/// Master's nodes for a move.
const MOVE_NODES: u64 = 1_500;

/// The move that `level` plays; `None` once the game is over.
pub(super) fn move_of(
    state: &GameState,
    level: Level,
    seed: u64,
    budget: Budget,
) -> Result<Option<Cell>, Interrupted> {
    Ok(search(state, level, seed, MOVE_NODES, budget)?.best)
}

/// What Master can prove in `nodes`.
pub(super) fn proof(state: &GameState, nodes: u64, budget: Budget) -> Result<Report, Interrupted> {
    search(state, Level::Master, 0, nodes, budget)
}

/// A search that the budget cuts short gives no answer, so a seed repeats all that is found.
fn search(
    state: &GameState,
    level: Level,
    seed: u64,
    nodes: u64,
    budget: Budget,
) -> Result<Report, Interrupted> {
    let limits = Limits::new().with_nodes(nodes).with_memory(1 << 20).within(budget.check()?);
    let report = state.choose(level.into(), Some(seed), limits, budget.control);
    let is_cut =
        level == Level::Master && limits.nodes < Some(nodes) && report.value == Value::Unknown;
    if is_cut || budget.is_spent() { Err(Interrupted) } else { Ok(report) }
}
