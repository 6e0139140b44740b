//! What each move in a position is worth.

use std::time::{Duration, Instant};

use super::budget::{engine_for, is_solvable, solver_share};
use super::winning_line::Proof;
use crate::game::{Estimate, Value};
use crate::rules::{Cell, GameState, Position, Variant};
use crate::search::engine::{Engine, RootOptions};
use crate::search::solver::{Goal, MoveValue, Prover};
use crate::search::{Control, Interrupted, Limits, Report};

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
    /// What `report` says of its best move.
    pub(super) fn of(Report { best, value, plies, estimate, line, .. }: Report) -> Option<Self> {
        Some(Self { cell: best?, value, plies, estimate, line })
    }

    /// What the solver has proven of a move, without a line.
    pub(super) fn proven(MoveValue { cell, value, plies }: MoveValue) -> Self {
        Self { cell, value, plies, estimate: Estimate::of(value), line: vec![cell] }
    }

    /// Replaces the line of a win or a loss in `state` with one that `find` gives, unless it is whole.
    pub(super) fn finish_line(
        &mut self,
        state: &GameState,
        find: impl FnOnce(Proof) -> Option<Vec<Cell>>,
    ) {
        let is_whole = self.plies == Some(self.line.len()) && state.is_ended_by(&self.line);
        let proof =
            Proof::of(state.turn(), self.value, Some(self.cell), self.plies).filter(|_| !is_whole);
        if let Some(line) = proof.and_then(find) {
            self.plies = self.plies.map(|plies| plies.max(line.len()));
            self.line = line;
        }
    }

    /// Higher is better: by estimate, then a sooner win or a later loss.
    fn rank(&self) -> (f32, i64) {
        let plies = self.plies.map_or(i64::from(u16::MAX), |plies| plies as i64);
        (self.estimate.share(), if self.value == Value::Win { -plies } else { plies })
    }
}

/// Rates every move where the solver finishes, and otherwise the best few. The best come first.
///
/// It takes a second if `limits` bound neither time nor nodes. The lines of the best five wins run to
/// the end of the game, which can take a little longer than the limits.
pub fn analyse(position: &Position, limits: Limits, control: &Control) -> Vec<Assessment> {
    let limits = limits.or_time(DEFAULT_TIME);
    let start = Instant::now();
    let mut rated =
        if is_solvable(position) { proven(position, limits, control) } else { Vec::new() };
    let mut engine = None;
    if position.outcome().is_none() && rated.len() < position.allowed_cells().count() {
        let limits = limits.less(start.elapsed(), 0);
        add_estimates(&mut rated, engine.insert(engine_for(limits)), position, limits, control);
    }
    let mut rated = best_first(rated);
    let state = GameState::from(position.clone());
    finish_wins(&mut rated, &state, |proof| state.line_of(proof, engine.as_mut(), control));
    rated
}

/// Gives the best few wins their lines to the end.
pub(super) fn finish_wins(
    rated: &mut [Assessment],
    state: &GameState,
    mut find: impl FnMut(Proof) -> Option<Vec<Cell>>,
) {
    for win in rated.iter_mut().take(ESTIMATED_MOVES).filter(|it| it.value == Value::Win) {
        win.finish_line(state, &mut find);
    }
}

pub(super) fn best_first(mut rated: Vec<Assessment>) -> Vec<Assessment> {
    rated.sort_by(|a, b| b.rank().partial_cmp(&a.rank()).unwrap_or(std::cmp::Ordering::Equal));
    rated
}

fn proven(position: &Position, limits: Limits, control: &Control) -> Vec<Assessment> {
    let mut prover =
        Prover::new(position, solver_share(position.rules(), limits, SOLVER_SHARE), control);
    let solution = prover.solve(position, Goal::VALUE.with_all_moves(true).with_distance(true));
    let known = solution.moves.into_iter().filter(|entry| entry.value != Value::Unknown);
    let assess = |entry: MoveValue| {
        let mut rated = Assessment::proven(entry);
        // Out of time, the line is merely shorter.
        let _ = extend_line(&mut prover, position.after(entry.cell), &mut rated.line);
        rated
    };
    known.map(assess).collect()
}

pub(super) fn extend_line(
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
    engine: &mut Engine,
    position: &Position,
    limits: Limits,
    control: &Control,
) {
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
