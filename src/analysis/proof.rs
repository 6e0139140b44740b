//! Proofs of a position's value, and their certificates.

use std::io::Write;

use super::kept_engine::fresh_engine;
use super::schedule::{Searches, is_solvable};
use super::searcher::Searcher;
use super::winning_line::{KnownResult, LineFinder, TABLE_BYTES};
use crate::game::Value;
use crate::rules::{GameState, Outcome, Position, Variant, with_game};
use crate::search::engine::RootOptions;
use crate::search::solver::{CertifyError, Goal, Prover, Snapshot, Solution, Store};
use crate::search::{Budget, Control, Limits, negamax};

/// On a large board the engine gets this much before the solver: it proves forcing wins far sooner.
const ENGINE_SHARE: f64 = 0.4;
const ENGINE_NODES: u64 = 5_000_000;
/// The solver's first try on such a board, which settles the easy draws.
const FIRST_TRY_SHARE: f64 = 0.1;
const FIRST_TRY_NODES: u64 = 3_000;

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
                        let (solution, mut prover) = in_a_row(state, position, goal, budget, resumption);
                        if let Some(out) = certificate {
                            prover.allow(budget.left());
                            written = prover.certify(position, solution.value, out);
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

fn in_a_row<'a>(
    state: &GameState,
    position: &Position,
    goal: Goal,
    budget: Budget<'a>,
    resumption: Resumption<'a>,
) -> (Solution, Prover<'a>) {
    let Budget { limits, control, .. } = budget;
    let mut prover = Prover::new(position, limits, control);
    if let Some((snapshot, store)) = resumption {
        prover.resume(snapshot, store);
    }
    // The solver needs the memory, so the engine keeps a large table only if it has the proof.
    let mut engine = fresh_engine(limits.with_memory(TABLE_BYTES.min(limits.memory / 16)));
    let mut known = None;
    if !is_solvable(position) {
        prover.allow(budget.left().share(FIRST_TRY_SHARE).at_most(FIRST_TRY_NODES));
        known = prover.value(position).ok();
        if known.is_none() {
            let share = budget.left().share(ENGINE_SHARE).at_most(ENGINE_NODES);
            let mut large = fresh_engine(share.with_memory(limits.memory / 2));
            let report = large.best(position, RootOptions::default(), Budget::new(share, control));
            if report.value != Value::Unknown {
                (known, engine) = (Some((report.value, report.best)), large);
            }
        }
    }
    prover.allow(budget.left());
    let known = known.or_else(|| prover.value(position).ok());
    if let Some((value, _)) = known {
        prover.allow(goal.after_value(budget.left(), value));
    }
    let solution = prover.solve_knowing(known, position, goal);
    prover.save();
    let mut searches = Searches { engine: &mut engine, prover };
    (with_line(solution, state, goal, &mut searches, budget), searches.prover)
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
