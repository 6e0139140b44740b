//! Proofs of a position's value, and their certificates.

use std::io::Write;

use super::forced_win;
use super::kept_engine::fresh_engine;
use super::schedule::{Searches, is_solvable};
use super::searcher::Searcher;
use super::winning_line::{KnownResult, LineFinder, TABLE_BYTES};
use crate::game::Value;
use crate::rules::{GameState, Outcome, Position, Variant, with_game};
use crate::search::engine::ThreatProver;
use crate::search::solver::{CertifyError, Goal, Prover, Snapshot, Solution, Store};
use crate::search::{Budget, Control, Limits, negamax};

/// The threat prover looks for a shorter line in this many nodes, and a part of those of its proof.
const SHORTENING_NODES: u64 = 1_000;
const SHORTENING_DIVISOR: u64 = 4;

/// Proves the value of `state`, as a new [`Searcher`] [does](Searcher::solve).
///
/// ```
/// use tictactree::{Control, GameState, Goal, Limits, Value, solve};
///
/// let state = GameState::new("4x3k3".parse()?);
/// let solution = solve(&state, Goal::VALUE.with_distance(true), Limits::new(), &Control::new());
/// assert_eq!((solution.value, solution.plies), (Value::Win, Some(7)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(state: &GameState, goal: Goal, limits: Limits, control: &Control) -> Solution {
    Searcher::new().with_control(control).solve(state, goal, limits)
}

/// As [`solve`], and then writes the proof to `out` as a certificate, which [`verify`](crate::verify)
/// checks. The limits cover both. After an error, what was written proves nothing.
///
/// ```
/// use tictactree::{Control, GameState, Goal, Limits, Value, certify, verify};
///
/// let (state, mut text) = (GameState::new("4x4k4".parse()?), Vec::new());
/// certify(&state, Goal::VALUE, Limits::new(), &Control::new(), &mut text).1?;
/// assert_eq!(verify(&text[..])?.value, Value::Draw);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn certify(
    state: &GameState,
    goal: Goal,
    limits: Limits,
    control: &Control,
    out: &mut dyn Write,
) -> (Solution, Result<(), CertifyError>) {
    Searcher::new().with_control(control).prove(state, goal, limits, None, Some(out))
}

/// What an earlier run proved, and where this run's results go.
type Resumption<'a> = Option<(&'a Snapshot, Store<'a>)>;

impl Searcher {
    /// Proves as much of `goal` as `limits` allow, and leaves the rest unknown.
    pub fn solve(&mut self, state: &GameState, goal: Goal, limits: Limits) -> Solution {
        self.prove(state, goal, limits, None, None).0
    }

    pub(super) fn prove(
        &mut self,
        state: &GameState,
        goal: Goal,
        limits: Limits,
        resumption: Resumption,
        certificate: Option<&mut dyn Write>,
    ) -> (Solution, Result<(), CertifyError>) {
        // A proof can use all of the memory.
        self.engine = Default::default();
        self.within(limits, |_, budget| {
            let refusal = certificate.as_ref().and_then(|_| CertifyError::foreseen(state));
            let certificate = certificate.filter(|_| refusal.is_none());
            let mut written = refusal.map_or(Ok(()), Err);
            let solution = match state.outcome() {
                Some(outcome) => Solution {
                    value: Value::for_mark(state.turn(), outcome),
                    plies: (goal.distance && outcome != Outcome::Draw).then_some(0),
                    ..Solution::default()
                },
                None => with_game!(&state.0,
                    position => {
                        let (solution, mut provers) = in_a_row(state, position, goal, budget, resumption);
                        if let Some(out) = certificate {
                            written = provers.certify(position, solution.value, budget, out);
                        }
                        solution
                    },
                    game => {
                        let table = &mut negamax::Table::new(budget.limits);
                        let solution = negamax::solve(game, table, goal, budget.limits, budget.control);
                        with_line(solution, state, goal, table, budget)
                    }),
            };
            (Solution { nodes: budget.nodes(), elapsed: budget.elapsed(), ..solution }, written)
        })
    }
}

/// The searches that hold the proof of a position of k in a row.
struct Provers<'a> {
    solver: Prover<'a>,
    threats: Option<ThreatProver>,
}

impl Provers<'_> {
    fn certify(
        &mut self,
        position: &Position,
        value: Value,
        budget: Budget,
        out: &mut dyn Write,
    ) -> Result<(), CertifyError> {
        let mover = position.turn();
        let winner = if value == Value::Win { mover } else { mover.opponent() };
        // The engine keeps no proof, so the threat prover has to find its win again.
        if self.threats.is_none()
            && !is_solvable(position)
            && matches!(value, Value::Win | Value::Loss)
        {
            let mut prover = ThreatProver::new(position, winner, budget.limits.memory / 2);
            self.threats = prover.prove(None, budget).map(|_| prover);
        }
        match &mut self.threats {
            Some(prover) => prover.certify(value, budget, out),
            None => {
                self.solver.allow(budget.left());
                self.solver.certify(position, value, out)
            }
        }
    }
}

fn in_a_row<'a>(
    state: &GameState,
    position: &Position,
    goal: Goal,
    budget: Budget<'a>,
    resumption: Resumption<'a>,
) -> (Solution, Provers<'a>) {
    let Budget { limits, control, .. } = budget;
    let mut solver = Prover::new(position, limits, control);
    if let Some((snapshot, store)) = resumption {
        solver.resume(snapshot, store);
    }
    // The solver needs the memory.
    let mut engine = fresh_engine(limits.with_memory(TABLE_BYTES.min(limits.memory / 16)));
    let found = (!is_solvable(position))
        .then(|| forced_win::search(position, &mut solver, &mut engine, budget))
        .flatten();
    let (known, mut threats) = found.map_or((None, None), |it| (Some(it.known), it.threats));
    let line = threats.as_mut().filter(|_| goal.line).and_then(|prover| {
        let nodes = SHORTENING_NODES + budget.nodes() / SHORTENING_DIVISOR;
        prover.shorten(Budget::new(budget.left().share(0.5).at_most(nodes), control));
        prover.line(budget)
    });
    solver.allow(budget.left());
    let known = known.or_else(|| solver.value(position).ok());
    let known = known.map(|(value, best)| (value, line.as_ref().map(|line| line[0]).or(best)));
    if let Some((value, _)) = known {
        solver.allow(goal.after_value(budget.left(), value));
    }
    let solution = solver.solve_knowing(known, position, goal);
    solver.save();
    // With the distance, the line has to be a quickest one.
    if let Some(line) = line.filter(|_| solution.plies.is_none()) {
        return (Solution { line, ..solution }, Provers { solver, threats });
    }
    let mut searches = Searches { engine: &mut engine, prover: solver };
    let solution = with_line(solution, state, goal, &mut searches, budget);
    (solution, Provers { solver: searches.prover, threats })
}

/// `solution` with its line, if `goal` asks for one.
fn with_line(
    solution: Solution,
    state: &GameState,
    goal: Goal,
    finder: &mut impl LineFinder,
    budget: Budget,
) -> Solution {
    // Without the distance, the best move of a lost game is any move.
    let first = solution.best.filter(|_| solution.value == Value::Win || solution.plies.is_some());
    let known =
        KnownResult::new(state.turn(), solution.value, first, solution.plies, budget.nodes());
    let line = known.filter(|_| goal.line).and_then(|it| finder.line(state, it, budget));
    let line = line.unwrap_or_default();
    Solution { best: line.first().copied().or(solution.best), line, ..solution }
}
