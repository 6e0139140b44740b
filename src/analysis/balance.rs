//! Finds the move, or the pair of moves, after which neither side is better.

use super::mirror::Mirrors;
use super::searcher::Searcher;
use crate::game::Estimate;
use crate::rules::{Cell, GameState, Mark, Position, Variant};
use crate::search::engine::{Engine, Purpose, RootOptions};
use crate::search::{Budget, Limits};

/// How many candidates enter each round, and the nodes that each gets.
const ROUNDS: [(usize, u64); 4] = [(usize::MAX, 400), (60, 6_000), (15, 40_000), (5, 200_000)];
/// A pair's stones are within this of some stone, since all pairs would be too many.
const REACH: usize = 3;
const TABLE_BYTES: usize = 16 << 20;

/// Moves that leave a position near to even.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct EvenLine {
    /// One move or two.
    pub line: Vec<Cell>,
    /// The share of the side that makes the first of them. It is never a proof.
    pub estimate: Estimate,
}

/// The best move under `options`, and X's share of the point.
pub(super) fn look(
    engine: &mut Engine,
    position: &Position,
    options: RootOptions,
    budget: Budget,
) -> (Option<Cell>, f32) {
    let report = engine.best(position, RootOptions { purpose: Purpose::Score, ..options }, budget);
    let for_x =
        if position.turn() == Mark::X { report.estimate } else { report.estimate.flipped() };
    (report.best, for_x.share())
}

/// Thins `candidates` out in `rounds`, and returns the last round's with their shares, the most
/// even first. Those within `tolerance` tie, and keep their order. With no share, it ends early.
pub(super) fn most_even<Candidate>(
    candidates: Vec<Candidate>,
    rounds: &[(usize, u64)],
    tolerance: f32,
    mut share: impl FnMut(&Candidate, u64) -> Option<f32>,
) -> Vec<(Candidate, f32)> {
    let mut ranked = Vec::from_iter(candidates.into_iter().map(|it| (tolerance, it, None)));
    for &(count, nodes) in rounds {
        ranked.truncate(count);
        for (imbalance, candidate, latest) in &mut ranked {
            let Some(share) = share(candidate, nodes) else { break };
            // Estimates swing in a sharp position, so a candidate counts as its most lopsided one.
            (*imbalance, *latest) = (imbalance.max((share - 0.5).abs()), Some(share));
        }
        ranked.retain(|it| it.2.is_some());
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    }
    ranked.into_iter().filter_map(|(_, candidate, share)| Some((candidate, share?))).collect()
}

impl Searcher {
    /// Up to five moves that leave `state` the most even, or with `is_pair` a move and its reply,
    /// as Swap2 asks for. Only k in a row has any.
    pub fn even_lines(
        &mut self,
        state: &GameState,
        is_pair: bool,
        limits: Limits,
    ) -> Vec<EvenLine> {
        let Some(position) = state.position() else { return Vec::new() };
        let distinct = |state: &GameState| -> Vec<Cell> {
            let (mirrors, centre) = (Mirrors::of(state), position.rules().centre());
            let is_near = |cell: Cell| {
                let stones = position.marks().map(|(stone, _)| stone);
                stones.map(|it| it.distance(cell)).min().unwrap_or(cell.distance(centre)) <= REACH
            };
            let cells = state.legal_cells();
            cells
                .filter(|&it| mirrors.representative(it) == it && (!is_pair || is_near(it)))
                .collect()
        };
        let lines = distinct(state).into_iter().flat_map(|first| match is_pair {
            true => distinct(&state.after(first)).into_iter().map(|it| vec![first, it]).collect(),
            false => vec![vec![first]],
        });
        let after =
            |line: &Vec<Cell>| line.iter().fold(position.clone(), |it, &cell| it.after(cell));
        let lines = lines.filter(|line| after(line).outcome().is_none()).collect();
        let mut engine = Engine::new(TABLE_BYTES.min(limits.memory));
        let mut found = self.within(limits, |_, budget| {
            most_even(lines, &ROUNDS, 0.0, |line, nodes| {
                let stage = (!budget.is_spent()).then(|| budget.stage(nodes))?;
                Some(look(&mut engine, &after(line), RootOptions::default(), stage).1)
            })
        });
        found.sort_by(|a, b| (a.1 - 0.5).abs().total_cmp(&(b.1 - 0.5).abs()));
        let even_line = |(line, share)| {
            let for_x = Estimate::new(share).short_of_proof();
            EvenLine {
                line,
                estimate: if position.turn() == Mark::X { for_x } else { for_x.flipped() },
            }
        };
        found.into_iter().map(even_line).collect()
    }
}
