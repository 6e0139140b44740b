//! How limits are shared out between the solver and the engine, and how large a table they can fill.

use crate::game::Level;
use crate::rules::{Position, Rules};
use crate::search::Limits;
use crate::search::engine::{Engine, has_network};

/// With more free cells than this, the solver seldom finishes in the time of a move.
const SOLVABLE_CELLS: usize = 64;
/// A node of the solver, or of the engine with its network, takes about as long as this many plain ones.
const SLOW_NODE_COST: u64 = 3;

pub(super) fn is_solvable(position: &Position) -> bool {
    position.free_count() <= SOLVABLE_CELLS
}

/// How many nodes the engine searches under `rules` in the time of `plain` ones without its network.
pub(super) fn engine_nodes(rules: Rules, plain: u64) -> u64 {
    if has_network(rules) { plain / SLOW_NODE_COST } else { plain }
}

/// A node of the solver takes about as long as this many of the engine's.
pub(super) fn solver_node_cost(rules: Rules) -> u64 {
    engine_nodes(rules, SLOW_NODE_COST)
}

/// The solver's part of `limits`, whose nodes are the engine's.
pub(super) fn solver_share(rules: Rules, limits: Limits, fraction: f64) -> Limits {
    let share = limits.at_usual_pace().share(fraction);
    Limits { nodes: share.nodes.map(|nodes| nodes / solver_node_cost(rules)), ..share }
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

impl Level {
    /// [`master_nodes`](Self::master_nodes) on a board for which the engine has no network.
    pub const MASTER_NODES: u64 = 2_000_000;

    /// The nodes that stand in for Master's time where a seed must repeat a game.
    pub fn master_nodes(rules: Rules) -> u64 {
        engine_nodes(rules, Self::MASTER_NODES)
    }
}
