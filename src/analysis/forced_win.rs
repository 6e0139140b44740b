//! The search for either side's forced win on a large board, where the solver is slow to find one.

use crate::game::Value;
use crate::rules::Position;
use crate::search::Budget;
use crate::search::engine::{Engine, RootOptions, ThreatProver, has_network};
use crate::search::solver::{ProvenValue, Prover};

/// The threat prover's nodes in each round. Most published problems fall in the first.
const ROUNDS: [u64; 6] = [30_000, 100_000, 300_000, 900_000, 2_700_000, 8_000_000];
/// The less likely attacker and the engine get these fractions of them.
const UNLIKELY_DIVISOR: u64 = 16;
const ENGINE_DIVISOR: u64 = 4;
/// So does a fresh prover without pruning, for a win that the mover's has left out.
const UNPRUNED_DIVISOR: u64 = 8;
/// The solver's first try, which settles the easy draws, and its part of the limits.
const SOLVER_NODES: u64 = 3_000;
const SOLVER_SHARE: f64 = 0.1;
/// Five in a row has few easy draws, so there that try waits for this round.
const SOLVER_ROUND: usize = 4;
/// With more free cells than this, the solver has little hope, and the rounds take most of the limits.
const HOPELESS_CELLS: usize = 128;

/// A value, and the threat prover if that holds its proof.
pub(super) struct Found {
    pub known: ProvenValue,
    pub threats: Option<ThreatProver>,
}

/// Rounds of the threat prover for each side and of the engine, which sees more wins by quiet moves.
pub(super) fn search(
    position: &Position,
    solver: &mut Prover,
    engine: &mut Engine,
    budget: Budget,
) -> Option<Found> {
    let share = if position.free_count() > HOPELESS_CELLS { 0.9 } else { 0.5 };
    let budget = Budget::new(budget.left().share(share), budget.control);
    let part =
        |share, nodes| Budget::new(budget.left().share(share).at_most(nodes), budget.control);
    let solver_round = if has_network(position.rules()) { SOLVER_ROUND } else { 0 };
    let (mover, mut provers) = (position.turn(), [None, None]);
    let mut likelier = mover;
    for (round, nodes) in ROUNDS.into_iter().enumerate() {
        if round == solver_round {
            solver.allow(part(SOLVER_SHARE, SOLVER_NODES).limits);
            if let Ok(known) = solver.value(position) {
                return Some(Found { known, threats: None });
            }
        }
        for attacker in [likelier, likelier.opponent()] {
            let is_likelier = attacker == likelier;
            let stage =
                if is_likelier { part(0.7, nodes) } else { part(0.2, nodes / UNLIKELY_DIVISOR) };
            let kept: &mut Option<ThreatProver> = &mut provers[attacker.index()];
            let memory = budget.limits.memory / if attacker == mover { 2 } else { 4 };
            let prover = kept.get_or_insert_with(|| ThreatProver::new(position, attacker, memory));
            if prover.prove(None, stage).is_some() {
                let value = if attacker == mover { Value::Win } else { Value::Loss };
                return Some(Found { known: (value, prover.winning_move()), threats: kept.take() });
            }
        }
        let mut unpruned = ThreatProver::unpruned(position, mover, budget.limits.memory / 8);
        if unpruned.prove(None, part(0.2, nodes / UNPRUNED_DIVISOR)).is_some() {
            let known = (Value::Win, unpruned.winning_move());
            return Some(Found { known, threats: Some(unpruned) });
        }
        if budget.is_spent() {
            break;
        }
        let report =
            engine.best(position, RootOptions::default(), budget.stage(nodes / ENGINE_DIVISOR));
        if report.value != Value::Unknown {
            return Some(Found { known: (report.value, report.best), threats: None });
        }
        // A problem's win is often hidden from the engine, so the mover keeps its turn in any case.
        likelier =
            if round % 2 == 0 && report.estimate.share() < 0.25 { mover.opponent() } else { mover };
    }
    None
}
