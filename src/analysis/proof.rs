use std::io::Write;
use std::time::Instant;

use super::budget::{engine_for, is_solvable};
use super::winning_line::{LineFinder, Proof};
use crate::game::Value;
use crate::rules::{Cell, Mark, Position};
use crate::search::solver::{CertifyError, Goal, Prover, Snapshot, Solution, Store};
use crate::search::{Control, Limits};

/// On a large board the engine goes first, with this much: it proves forcing wins far sooner.
const ENGINE_SHARE: f64 = 0.4;
const ENGINE_NODES: u64 = 5_000_000;
/// The solver's first try on such a board, which settles the easy draws.
const FIRST_TRY_NODES: u64 = 3_000;
/// Where only the solver has a table, the line's engine gets one for this many nodes.
const LINE_TABLE_NODES: u64 = 500_000;

/// Proves the value of `position`. What is not proven within `limits` is left unknown.
///
/// ```
/// use tictactree::rules::Position;
/// use tictactree::{Control, Goal, Limits, Value, solve};
///
/// let position = Position::new("4x3k3".parse()?);
/// let solution = solve(&position, Goal::VALUE.with_distance(true), Limits::new(), &Control::new());
/// assert_eq!((solution.value, solution.plies), (Value::Win, Some(7)));
/// # Ok::<(), tictactree::rules::RulesError>(())
/// ```
pub fn solve(position: &Position, goal: Goal, limits: Limits, control: &Control) -> Solution {
    prove(position, goal, limits, control, None).0
}

/// As [`solve`], and then writes the proof to `out` as a certificate, which [`verify`](crate::verify)
/// checks. The limits cover both. After an error, what was written proves nothing.
///
/// ```
/// use tictactree::rules::Position;
/// use tictactree::{Control, Goal, Limits, Value, certify, verify};
///
/// let (position, mut text) = (Position::new("4x4k4".parse()?), Vec::new());
/// certify(&position, Goal::VALUE, Limits::new(), &Control::new(), &mut text).1?;
/// assert_eq!(verify(&text[..])?.value, Value::Draw);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn certify(
    position: &Position,
    goal: Goal,
    limits: Limits,
    control: &Control,
    out: &mut dyn Write,
) -> (Solution, Result<(), CertifyError>) {
    certify_resuming(position, goal, limits, control, None, out)
}

/// What an earlier run proved, and where this run's results go.
pub(super) type Resumption<'a> = Option<(&'a Snapshot, Store<'a>)>;

pub(super) fn certify_resuming(
    position: &Position,
    goal: Goal,
    limits: Limits,
    control: &Control,
    resumption: Resumption,
    out: &mut dyn Write,
) -> (Solution, Result<(), CertifyError>) {
    let (solution, mut prover) = prove(position, goal, limits, control, resumption);
    prover.extend(limits);
    let written = match CertifyError::foreseen(position) {
        Some(error) => Err(error),
        None => prover.certify(position, solution.value, out),
    };
    (solution, written)
}

pub(super) fn prove<'a>(
    position: &Position,
    goal: Goal,
    limits: Limits,
    control: &'a Control,
    resumption: Resumption<'a>,
) -> (Solution, Prover<'a>) {
    let start = Instant::now();
    let at_most = |nodes: u64, fraction| limits.share(fraction).at_most(nodes);
    let mut prover = Prover::new(position, at_most(FIRST_TRY_NODES, 0.1), control);
    if let Some((snapshot, store)) = resumption {
        prover.resume(snapshot, store);
    }
    let mut known = None;
    let mut engine_nodes = 0;
    let mut engine = None;
    if !is_solvable(position) && prover.value(position).is_err() {
        let share = at_most(ENGINE_NODES, ENGINE_SHARE).with_memory(limits.memory / 2);
        let report = engine.insert(engine_for(share)).search(position, share, control);
        // The solver needs the memory, unless it has nothing left to do.
        engine.take_if(|_| report.value == Value::Unknown);
        known = (report.value != Value::Unknown).then_some((report.value, report.best));
        engine_nodes = report.nodes;
    }
    prover.extend(limits);
    let solution = prover.solve_knowing(known, position, goal);
    prover.save();
    let solution =
        Solution { nodes: solution.nodes + engine_nodes, elapsed: start.elapsed(), ..solution };
    let solution = with_line(solution, position.turn(), goal, |proof| {
        let engine = engine.get_or_insert_with(|| {
            engine_for(limits.with_nodes(LINE_TABLE_NODES).with_memory(limits.memory / 16))
        });
        LineFinder { engine, prover: &mut prover, control }.line(position, proof)
    });
    (solution, prover)
}

/// `solution` with the line that `find` gives, if `goal` asks for one.
pub(super) fn with_line(
    solution: Solution,
    mover: Mark,
    goal: Goal,
    find: impl FnOnce(Proof) -> Option<Vec<Cell>>,
) -> Solution {
    // Without the distance, the best move of a lost game is any move.
    let first = solution.best.filter(|_| solution.value == Value::Win || solution.plies.is_some());
    let proof = Proof::of(mover, solution.value, first, solution.plies).filter(|_| goal.line);
    let line =
        proof.and_then(|proof| find(Proof { nodes: solution.nodes, ..proof })).unwrap_or_default();
    Solution { best: line.first().copied().or(solution.best), line, ..solution }
}
