//! The analysis of one position of k in a row. The engine and, on a small board, the solver take turns.

use std::ops::ControlFlow;
use std::time::Instant;

use super::assessment::{Assessment, best_first, extend_line};
use super::budget::{is_solvable, solver_node_cost};
use super::winning_line::{LineFinder, Proof};
use crate::game::{Estimate, Value};
use crate::rules::{GameState, Position};
use crate::search::engine::{Engine, Ranking};
use crate::search::solver::{Goal, Prover};
use crate::search::{Control, Limits};

/// The nodes of each search's first turn. They double from turn to turn.
const FIRST_TURN: u64 = 10_000;
/// What the line of a drawn move may take.
const DRAWN_LINE_NODES: u64 = 30_000;
/// In a position that is proven drawn, no open move can be expected to bring more.
const SHORT_OF_A_DRAW: Estimate = Estimate::new(0.49);

/// All that is known of the moves.
#[derive(Default)]
struct Findings {
    wanted: usize,
    /// Each with its line, once it has been among the best.
    proven: Vec<Assessment>,
    estimated: Vec<Assessment>,
    is_drawn: bool,
}

impl Findings {
    /// Returns whether that is news.
    fn add_proof(&mut self, new: Assessment) -> bool {
        let known = self.proven.iter().position(|known| known.cell == new.cell);
        let is_shorter = |known: &Assessment| {
            new.plies.is_some_and(|plies| known.plies.is_none_or(|it| plies < it))
        };
        let is_news = known.is_none_or(|index| is_shorter(&self.proven[index]));
        if is_news {
            known.inspect(|&index| _ = self.proven.remove(index));
            self.proven.push(new);
        }
        is_news
    }

    fn best(&self) -> Vec<Assessment> {
        let is_open = |it: &&Assessment| self.proven.iter().all(|proven| proven.cell != it.cell);
        let open = self.estimated.iter().filter(is_open).cloned().map(|it| {
            match self.is_drawn && it.estimate > SHORT_OF_A_DRAW {
                true => Assessment { estimate: SHORT_OF_A_DRAW, ..it },
                false => it,
            }
        });
        let proven = self.proven.iter().map(|it| Assessment {
            plies: it.plies.map(|plies| plies.max(it.line.len())),
            ..it.clone()
        });
        let mut best = best_first(proven.chain(open).collect());
        best.truncate(self.wanted);
        best
    }
}

pub(super) struct Deliberation<'a> {
    engine: &'a mut Engine,
    prover: Prover<'a>,
    position: &'a Position,
    ranking: Ranking,
    findings: Findings,
    /// The proofs that have their lines.
    finished: Vec<Assessment>,
    limits: Limits,
    control: &'a Control,
    start: Instant,
    first_node: u64,
}

impl<'a> Deliberation<'a> {
    pub fn new(
        engine: &'a mut Engine,
        position: &'a Position,
        wanted: usize,
        limits: Limits,
        control: &'a Control,
    ) -> Self {
        Self {
            engine,
            prover: Prover::new(position, limits, control),
            position,
            ranking: Ranking::new(position, wanted, limits.depth),
            findings: Findings { wanted, ..Findings::default() },
            finished: Vec::new(),
            limits,
            control,
            start: Instant::now(),
            first_node: control.nodes(),
        }
    }

    fn nodes(&self) -> u64 {
        self.control.nodes() - self.first_node
    }

    fn progress(&self) -> (u64, usize, usize) {
        (self.nodes(), self.ranking.depth(), self.findings.proven.len())
    }

    pub fn run(mut self, publish: &mut dyn FnMut(Vec<Assessment>, usize)) {
        let mut has_solver = is_solvable(self.position);
        let mut nodes = FIRST_TURN;
        loop {
            let progress = self.progress();
            self.engines_turn(if has_solver { nodes } else { u64::MAX }, publish);
            has_solver = has_solver && !self.solvers_turn(nodes);
            // Several long wins take a while to play out, and nothing has been shown yet.
            if self.ranking.depth() == 1 && !is_solvable(self.position) {
                self.publish_best(1, publish);
            }
            self.publish_best(self.findings.wanted, publish);
            let is_solved = is_solvable(self.position) && !has_solver;
            let is_done = is_solved
                || (self.ranking.is_settled() && (!has_solver || self.limits.depth.is_some()));
            // What is left of a limit can be too little for either search.
            if is_done
                || self.progress() == progress
                || self.control.is_stopped()
                || self.limits.is_spent(self.start.elapsed(), self.nodes())
            {
                return;
            }
            nodes = nodes.saturating_mul(2);
        }
    }

    fn publish_best(&mut self, count: usize, publish: &mut dyn FnMut(Vec<Assessment>, usize)) {
        self.finish_lines(count);
        let mut best = self.findings.best();
        best.truncate(count);
        if !self.is_misleading(&best) {
            publish(best, self.ranking.depth());
        }
    }

    /// Whether the solver has refuted all of the engine's leaders, so that a loss would pass
    /// for the position's value.
    fn is_misleading(&self, best: &[Assessment]) -> bool {
        let is_refuted = |cell| self.findings.proven.iter().any(|it| it.cell == cell);
        let has_open_leader = self.findings.estimated.iter().any(|it| !is_refuted(it.cell));
        best.first().is_some_and(|it| it.value == Value::Loss)
            && !has_open_leader
            && !self.ranking.is_lost()
    }

    /// It ends after the iteration that passes `nodes`, or that brings a proof: that needs its line.
    fn engines_turn(&mut self, nodes: u64, publish: &mut dyn FnMut(Vec<Assessment>, usize)) {
        let left = self.limits.less(self.start.elapsed(), self.nodes());
        let last_node = self.control.nodes().saturating_add(nodes);
        let Self { engine, ranking, findings, control, position, .. } = self;
        // At a limit, the findings are those of the last whole iteration.
        let _ = engine.search_lines(ranking, position, left, control, |reports, depth| {
            let (open, proven): (Vec<_>, Vec<_>) = reports
                .into_iter()
                .filter_map(Assessment::of)
                .partition(|it| it.value == Value::Unknown);
            findings.estimated = open;
            let new_proofs = proven
                .into_iter()
                .map(|it| findings.add_proof(it))
                .filter(|&is_news| is_news)
                .count();
            if new_proofs > 0 || control.nodes() >= last_node {
                return ControlFlow::Break(());
            }
            publish(findings.best(), depth);
            ControlFlow::Continue(())
        });
    }

    /// Returns whether every move is proven, with its distance.
    fn solvers_turn(&mut self, nodes: u64) -> bool {
        let nodes = self
            .limits
            .less(Default::default(), self.nodes())
            .at_most(nodes)
            .nodes
            .unwrap_or(nodes);
        let nodes = nodes / solver_node_cost(self.position.rules());
        self.prover.extend(self.limits.with_nodes(self.prover.nodes() + nodes));
        let goal = Goal::VALUE.with_all_moves(true);
        let mut solution = self.prover.solve(self.position, goal);
        if solution.moves.iter().all(|it| it.value != Value::Unknown) {
            let timed = self.prover.solve(self.position, goal.with_distance(true)).moves;
            let timed =
                timed.into_iter().zip(&mut solution.moves).filter(|(it, _)| it.plies.is_some());
            timed.for_each(|(timed, known)| *known = timed);
        }
        self.findings.is_drawn |= solution.value == Value::Draw;
        for &entry in solution.moves.iter().filter(|it| it.value != Value::Unknown) {
            self.findings.add_proof(Assessment::proven(entry));
            self.ranking.remove(entry.cell);
        }
        solution.moves.iter().all(|it| it.value == Value::Draw || it.plies.is_some())
    }

    fn finish_lines(&mut self, count: usize) {
        let state = GameState::from(self.position.clone());
        let nodes = self.nodes();
        for best in self.findings.best().into_iter().take(count) {
            let Some(proven) = self
                .findings
                .proven
                .iter_mut()
                .find(|it| it.cell == best.cell && !self.finished.contains(it))
            else {
                continue;
            };
            if proven.value == Value::Draw {
                self.prover
                    .extend(Limits::new().with_nodes(self.prover.nodes() + DRAWN_LINE_NODES));
                // Out of nodes, the line is merely shorter.
                let _ = extend_line(
                    &mut self.prover,
                    self.position.after(proven.cell),
                    &mut proven.line,
                );
            }
            let mut finder =
                LineFinder { engine: self.engine, prover: &mut self.prover, control: self.control };
            let plies = proven.plies;
            proven
                .finish_line(&state, |proof| finder.line(self.position, Proof { nodes, ..proof }));
            // With a raised bound, the same proof would be news again.
            proven.plies = plies;
            self.finished.push(proven.clone());
        }
    }
}
