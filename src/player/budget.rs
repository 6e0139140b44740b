//! How limits are shared out between the solver and the engine, and how large a table they can fill.

use crate::board::Position;
use crate::engine::Engine;
use crate::search::Limits;

/// With more free cells than this, the solver seldom finishes in the time of a move.
const SOLVABLE_CELLS: usize = 64;
/// A node of the solver takes about as long as this many of the engine's.
pub(super) const SOLVER_NODE_COST: u64 = 3;

pub(super) fn is_solvable(position: &Position) -> bool {
    position.free_count() <= SOLVABLE_CELLS
}

/// The solver's part of `limits`, whose nodes are the engine's.
pub(super) fn solver_share(limits: Limits, fraction: f64) -> Limits {
    let share = limits.at_usual_pace().share(fraction);
    Limits { nodes: share.nodes.map(|nodes| nodes / SOLVER_NODE_COST), ..share }
}

/// The size of the largest table that a search within `limits` can fill.
pub(super) fn table_bytes(limits: Limits) -> usize {
    const BYTES_PER_NODE: f64 = 8.0;
    const NODES_PER_SECOND: f64 = 3e6;
    let timed = limits.time.map_or(f64::MAX, |time| time.as_secs_f64() * NODES_PER_SECOND);
    let nodes = limits.nodes.map_or(timed, |nodes| nodes as f64) * limits.threads as f64;
    ((nodes * BYTES_PER_NODE) as usize).max(1 << 16).min(limits.memory)
}

/// An engine for one search within `limits`.
pub(super) fn engine_for(limits: Limits) -> Engine {
    Engine::new(table_bytes(limits))
}
