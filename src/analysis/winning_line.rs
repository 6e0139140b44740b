//! Plays a proven win out to its last move. A proof leaves no line behind: it refutes every defence,
//! and ranks none.

use super::budget::{is_solvable, solver_node_cost};
use crate::game::Value;
use crate::rules::{Cell, GameState, Mark, Outcome, Position, Searchable, Variant, with_game};
use crate::search::engine::{Engine, RootOptions};
use crate::search::solver::Prover;
use crate::search::{Control, Limits, negamax};

/// The nodes for the first try at each move of the line. Each further try gets four times as many.
const FIRST_TRY: u64 = 20_000;
/// After this many tries, a win will do that is not the quickest, or a defence that is not the longest.
const PATIENT_TRIES: usize = 3;
/// What a line may spend at least, and how many times the nodes of its proof.
const LEAST_NODES: u64 = 8_000_000;
const PROOF_FACTOR: u64 = 4;
/// What a proof may have cost, if its table is gone.
const UNKNOWN_PROOF_NODES: u64 = 10_000_000;
const TABLE_BYTES: usize = 16 << 20;
/// On a large board, a node of the solver takes about as long as this many of the engine's.
const LARGE_SOLVER_NODE_COST: u64 = 200;

/// A win that is known to be there.
#[derive(Clone, Copy)]
pub(super) struct Proof {
    pub winner: Mark,
    /// The move that the line has to begin with.
    pub first: Option<Cell>,
    /// The game ends within this many.
    pub plies: Option<usize>,
    /// What it took to find.
    pub nodes: u64,
}

impl Proof {
    /// `None` unless `value`, which is for `mover`, is a win or a loss.
    pub fn of(
        mover: Mark,
        value: Value,
        first: Option<Cell>,
        plies: Option<usize>,
    ) -> Option<Self> {
        let winner = match value {
            Value::Win => mover,
            Value::Loss => mover.opponent(),
            Value::Draw | Value::Unknown => return None,
        };
        Some(Self { winner, first, plies, nodes: 0 })
    }

    fn allowance(self) -> u64 {
        self.nodes.saturating_mul(PROOF_FACTOR).max(LEAST_NODES)
    }
}

fn tries() -> impl Iterator<Item = (usize, u64)> {
    (1..).zip(std::iter::successors(Some(FIRST_TRY), |nodes| nodes.checked_mul(4)))
}

/// Finds lines with the searches that found the proofs, whose tables know most of the way.
pub(super) struct LineFinder<'a, 'control> {
    pub engine: &'a mut Engine,
    pub prover: &'a mut Prover<'control>,
    pub control: &'a Control,
}

impl LineFinder<'_, '_> {
    /// `None` if it is stopped, or runs out of nodes.
    pub fn line(&mut self, start: &Position, mut proof: Proof) -> Option<Vec<Cell>> {
        let last_node = self.control.nodes().saturating_add(proof.allowance());
        let mut position = start.clone();
        let mut line = Vec::new();
        while position.outcome().is_none() {
            let next = proof.first.take().or_else(|| obvious_move(&position));
            let next = next.or_else(|| self.search(&position, &mut proof, last_node))?;
            position.play(next).ok()?;
            line.push(next);
            proof.plies = proof.plies.map(|plies| plies.saturating_sub(1));
        }
        (position.outcome() == Some(Outcome::Win(proof.winner))).then_some(line)
    }

    /// The winner's quickest win, or the loser's longest defence.
    fn search(&mut self, position: &Position, proof: &mut Proof, last_node: u64) -> Option<Cell> {
        let attacks = position.turn() == proof.winner;
        let expected = if attacks { Value::Win } else { Value::Loss };
        let mut second_best = None;
        for (count, nodes) in tries() {
            if is_solvable(position) {
                self.allow_solver(position, nodes);
                if let Ok((_, Some(best))) = self.prover.distance(position, proof.winner) {
                    return Some(best);
                }
            }
            let options = RootOptions { analyse: true, ..RootOptions::default() };
            let report = self.engine.search_for(
                options,
                position,
                Limits::new().with_nodes(nodes),
                self.control,
            );
            if report.value == expected
                && proof.plies.is_none_or(|plies| report.plies <= Some(plies))
            {
                proof.plies = report.plies;
                return report.best;
            }
            if report.value == expected || !attacks {
                second_best = report.best;
            } else if second_best.is_none() {
                self.allow_solver(position, nodes);
                if let Ok((Value::Win, best)) = self.prover.value(position) {
                    second_best = best.or(report.best);
                }
            }
            let is_spent = self.control.nodes() > last_node || nodes > proof.allowance();
            if is_spent
                || self.control.is_stopped()
                || (count >= PATIENT_TRIES && second_best.is_some())
            {
                break;
            }
        }
        second_best.filter(|_| !self.control.is_stopped())
    }

    fn allow_solver(&mut self, position: &Position, nodes: u64) {
        let cost = if is_solvable(position) {
            solver_node_cost(position.rules())
        } else {
            LARGE_SOLVER_NODE_COST
        };
        self.prover.extend(Limits::new().with_nodes(self.prover.nodes() + nodes / cost));
    }
}

/// A win at once, the only block, or one block of two.
fn obvious_move(position: &Position) -> Option<Cell> {
    let threats: Vec<Cell> = position.winning_cells(position.turn().opponent()).collect();
    let block = || match position.blocks(&threats)[..] {
        [] => threats.iter().copied().find(|&cell| !position.is_forbidden(cell)),
        [only] => Some(only),
        _ => None,
    };
    position.winning_cells(position.turn()).next().or_else(block)
}

/// The general search gives whole lines if it has the nodes, so it is asked again where one ends.
fn line_in_other_game(
    start: &impl Searchable,
    proof: Proof,
    control: &Control,
) -> Option<Vec<Cell>> {
    let mut game = start.clone();
    let mut line = Vec::from_iter(proof.first);
    line.iter().for_each(|&cell| _ = game.put(cell));
    while game.outcome().is_none() {
        let expected = if game.turn() == proof.winner { Value::Win } else { Value::Loss };
        let left = proof.plies.map(|plies| plies.saturating_sub(line.len()));
        let mut affordable =
            tries().take_while(|&(_, nodes)| nodes <= proof.allowance() && !control.is_stopped());
        let report = affordable.find_map(|(count, nodes)| {
            let report = negamax::master_move(&game, 0, Limits::new().with_nodes(nodes), control);
            let is_in_time = left.is_none_or(|left| report.plies <= Some(left));
            (report.value == expected && (is_in_time || count > PATIENT_TRIES)).then_some(report)
        })?;
        report.line.iter().for_each(|&cell| _ = game.put(cell));
        line.extend(report.line);
    }
    (game.outcome() == Some(Outcome::Win(proof.winner))).then_some(line)
}

impl GameState {
    /// Best play to the end of the game, beginning with `first`, against the longest defence found.
    ///
    /// `value` and `plies` are what a search has proven about `first`. Returns `None` if that is
    /// neither a win nor a loss, if `control` stops it, or if the proof cannot be found again in
    /// some forty million nodes.
    ///
    /// ```
    /// use tictactree::{Control, GameState, Rules, Value};
    ///
    /// let state = GameState::parse("xo./.../...", Rules::CLASSIC)?;
    /// let line = state.winning_line("b2".parse()?, Value::Win, None, &Control::new());
    /// assert_eq!(line.map(|line| line.len()), Some(5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winning_line(
        &self,
        first: Cell,
        value: Value,
        plies: Option<usize>,
        control: &Control,
    ) -> Option<Vec<Cell>> {
        let first = self.legal_cells().find(|&cell| cell == first)?;
        let proof = Proof::of(self.turn(), value, Some(first), plies)?;
        self.line_of(Proof { nodes: UNKNOWN_PROOF_NODES, ..proof }, None, control)
    }

    /// The same with the `engine` that found the proof, if it is still there.
    pub(super) fn line_of(
        &self,
        proof: Proof,
        engine: Option<&mut Engine>,
        control: &Control,
    ) -> Option<Vec<Cell>> {
        with_game!(&self.0,
            position => {
                let mut own = None;
                let engine = engine.unwrap_or_else(|| own.insert(Engine::new(TABLE_BYTES)));
                let prover = &mut Prover::new(position, Limits::new().with_memory(TABLE_BYTES), control);
                LineFinder { engine, prover, control }.line(position, proof)
            },
            game => line_in_other_game(game, proof, control))
    }

    /// Whether `line` is legal play from here to the end of the game.
    pub fn is_ended_by(&self, line: &[Cell]) -> bool {
        let mut state = self.clone();
        line.iter().all(|&cell| state.apply(cell.into()).is_ok()) && state.outcome().is_some()
    }
}
