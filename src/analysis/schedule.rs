//! How the solver and the engine share a budget in k in a row.

use crate::game::{Level, Review};
use crate::rules::{Position, Rules};
use crate::search::engine::{Engine, has_network};
use crate::search::solver::Prover;
use crate::search::{Budget, Limits};

/// With more free cells than this, the solver seldom finishes in the time of a move.
const SOLVABLE_CELLS: usize = 64;
/// The solver's part of a round.
const SOLVER_SHARE: f64 = 0.55;
/// A node of the solver, or of the engine with its network, takes about as long as this many plain ones.
const SLOW_NODE_COST: u64 = 3;
/// The same for a node of the solver on a large board.
const LARGE_SOLVER_NODE_COST: u64 = 200;

pub(super) fn is_solvable(position: &Position) -> bool {
    position.free_count() <= SOLVABLE_CELLS
}

/// About a second of Gravity's prover, which the table of openings counts on.
const GRAVITY_NODES: u64 = 4_000_000;

/// How many nodes the engine searches under `rules` in the time of `plain` ones without its network.
pub(super) fn engine_nodes(rules: Rules, plain: u64) -> u64 {
    if has_network(rules) { plain / SLOW_NODE_COST } else { plain }
}

/// A node of the solver takes about as long as this many of the engine's.
fn solver_node_cost(position: &Position) -> u64 {
    match is_solvable(position) {
        true => engine_nodes(position.rules(), SLOW_NODE_COST),
        false => LARGE_SOLVER_NODE_COST,
    }
}

/// `limits`, whose nodes are the engine's, as the solver's.
pub(super) fn for_solver(position: &Position, limits: Limits) -> Limits {
    let nodes = limits.nodes.map(|nodes| nodes / solver_node_cost(position));
    Limits { nodes, ..limits.at_soft_limit() }
}

/// The part of `limits` for each search's table: half the memory wherever both may run.
pub(super) fn for_each_table(position: &Position, limits: Limits) -> Limits {
    limits.with_memory(if is_solvable(position) { limits.memory / 2 } else { limits.memory })
}

/// Both searches, for one position and those that follow from it.
pub(super) struct Searches<'engine, 'a> {
    pub engine: &'engine mut Engine,
    pub prover: Prover<'a>,
}

impl<'engine, 'a> Searches<'engine, 'a> {
    pub fn new(position: &Position, engine: &'engine mut Engine, budget: Budget<'a>) -> Self {
        let limits = for_each_table(position, budget.limits);
        Self { engine, prover: Prover::new(position, limits, budget.control) }
    }

    /// One round. On a small board the solver goes first, and may `prove` the answer within its
    /// share of `budget`. Otherwise the error is the rest of the budget, which is the engine's.
    pub fn solver_first<'b, Proof>(
        &mut self,
        position: &Position,
        budget: Budget<'b>,
        prove: impl FnOnce(&mut Prover) -> Option<Proof>,
    ) -> Result<Proof, Budget<'b>> {
        if !is_solvable(position) {
            return Err(budget);
        }
        let before = self.prover.nodes();
        self.prover.allow(for_solver(position, budget.left().at_soft_limit().share(SOLVER_SHARE)));
        prove(&mut self.prover).ok_or_else(|| {
            let surcharge = (self.prover.nodes() - before) * (solver_node_cost(position) - 1);
            Budget::new(budget.left().less(Default::default(), surcharge), budget.control)
        })
    }
}

impl Level {
    /// [`master_nodes`](Self::master_nodes) on a board for which the engine has no network.
    pub const MASTER_NODES: u64 = 2_000_000;

    /// The nodes that stand in for Master's time where a seed must repeat a game.
    pub fn master_nodes(rules: Rules) -> u64 {
        if rules == Rules::GRAVITY {
            GRAVITY_NODES
        } else {
            engine_nodes(rules, Self::MASTER_NODES)
        }
    }
}

impl Review {
    /// [`nodes`](Self::nodes) on a board for which the engine has no network.
    pub const NODES: u64 = 400_000;

    /// The usual effort for each position. Counting nodes makes a second review agree with the first.
    pub fn nodes(rules: Rules) -> u64 {
        if rules == Rules::GRAVITY { GRAVITY_NODES } else { engine_nodes(rules, Self::NODES) }
    }
}
