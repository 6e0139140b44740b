//! What each move in a position is worth.

use std::time::{Duration, Instant};

use super::budget::{engine_for, is_solvable, solver_share};
use crate::board::{Cell, Position};
use crate::engine::RootOptions;
use crate::search::{Control, Estimate, Interrupted, Limits, Value};
use crate::solver::{Goal, MoveValue, Prover};

/// How many moves the engine rates where the solver cannot.
const ESTIMATED_MOVES: usize = 5;
const SOLVER_SHARE: f64 = 0.5;
const BEST_LINE_PLIES: usize = 12;
pub(super) const DEFAULT_TIME: Duration = Duration::from_secs(1);

/// What one move is worth to the side that plays it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Assessment {
    /// The move.
    pub cell: Cell,
    /// What is proven about it.
    pub value: Value,
    /// For a win or loss, a number of plies within which the game ends, this move included.
    pub plies: Option<usize>,
    /// The mover's expected share of the point.
    pub estimate: Estimate,
    /// Best play from here, beginning with this move.
    pub line: Vec<Cell>,
}

impl Assessment {
    /// Higher is better: by estimate, then a sooner win or a later loss.
    fn rank(&self) -> (f32, i64) {
        let plies = self.plies.map_or(i64::from(u16::MAX), |plies| plies as i64);
        (self.estimate.share(), if self.value == Value::Win { -plies } else { plies })
    }
}

/// Rates every move where the solver finishes, and otherwise the best few. The best come first.
///
/// It takes a second if `limits` bound neither time nor nodes.
pub fn analyse(position: &Position, limits: Limits, control: &Control) -> Vec<Assessment> {
    let limits = limits.or_time(DEFAULT_TIME);
    let start = Instant::now();
    let mut rated =
        if is_solvable(position) { proven(position, limits, control) } else { Vec::new() };
    if position.outcome().is_none() && rated.len() < position.allowed_cells().count() {
        add_estimates(&mut rated, position, limits.less(start.elapsed(), 0), control);
    }
    best_first(rated)
}

pub(super) fn best_first(mut rated: Vec<Assessment>) -> Vec<Assessment> {
    rated.sort_by(|a, b| b.rank().partial_cmp(&a.rank()).unwrap_or(std::cmp::Ordering::Equal));
    rated
}

fn proven(position: &Position, limits: Limits, control: &Control) -> Vec<Assessment> {
    let mut prover = Prover::new(position, solver_share(limits, SOLVER_SHARE), control);
    let solution = prover.solve(position, Goal::VALUE.with_all_moves(true).with_distance(true));
    let known = solution.moves.into_iter().filter(|entry| entry.value != Value::Unknown);
    let assess = |entry: MoveValue| {
        let mut line = vec![entry.cell];
        // Out of time, the line is merely shorter.
        let _ = extend_line(&mut prover, position.after(entry.cell), &mut line);
        let cell = entry.cell;
        let value = entry.value;
        let plies = entry.plies;
        Assessment { cell, value, plies, estimate: Estimate::of(value), line }
    };
    known.map(assess).collect()
}

fn extend_line(
    prover: &mut Prover,
    mut position: Position,
    line: &mut Vec<Cell>,
) -> Result<(), Interrupted> {
    while position.outcome().is_none() && line.len() < BEST_LINE_PLIES {
        let best =
            prover.solve(&position, Goal::VALUE.with_distance(true)).best.ok_or(Interrupted)?;
        position.put(best);
        line.push(best);
    }
    Ok(())
}

/// Searches again and again, each time without the moves that are already rated.
fn add_estimates(
    rated: &mut Vec<Assessment>,
    position: &Position,
    limits: Limits,
    control: &Control,
) {
    let mut engine = engine_for(limits);
    let each = limits.share(1.0 / ESTIMATED_MOVES as f64);
    for _ in 0..ESTIMATED_MOVES {
        let excluded: Vec<Cell> = rated.iter().map(|assessment| assessment.cell).collect();
        let options = RootOptions { excluded: &excluded, analyse: true, ..RootOptions::default() };
        let report = engine.search_for(options, position, each, control);
        let Some(cell) = report.best.filter(|_| report.depth > 0) else { break };
        let value = report.value;
        let plies = report.plies;
        let estimate = report.estimate;
        rated.push(Assessment { cell, value, plies, estimate, line: report.line });
        if value == Value::Loss {
            // The best of the rest loses, so they all do, and no later.
            let rest = position
                .allowed_cells()
                .filter(|other| *other != cell && !excluded.contains(other));
            rated.extend(rest.map(|cell| Assessment {
                cell,
                value,
                plies: None,
                estimate,
                line: vec![cell],
            }));
            break;
        }
    }
}
