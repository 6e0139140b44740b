//! Plays a proven win out to its last move. A proof leaves no line behind: it refutes every defence,
//! and ranks none.

use super::assessment::Assessment;
use super::kept_engine::fresh_engine;
use super::schedule::{Searches, for_each_table, for_solver};
use super::searcher::Searcher;
use crate::game::Value;
use crate::rules::{Cell, GameState, Mark, Outcome, Position, Variant, with_game};
use crate::search::engine::{Purpose, RootOptions};
use crate::search::solver::Goal;
use crate::search::{Budget, Limits, Report, negamax};

/// The nodes for the first try at each move of the line. Each further try gets four times as many.
const FIRST_TRY: u64 = 20_000;
/// After this many tries, a win will do that is not the quickest, or a defence that is not the longest.
const PATIENT_TRIES: usize = 3;
/// Without other limits, a line may spend this much, or this many times the nodes of its proof.
const LEAST_NODES: u64 = 8_000_000;
const PROOF_FACTOR: u64 = 4;
/// What a proof may have cost, if its table is gone.
const UNKNOWN_PROOF_NODES: u64 = 10_000_000;
/// The size of each table for a line alone.
pub(super) const TABLE_BYTES: usize = 16 << 20;
/// How much is shown of a drawn game, and what that may take.
const DRAWN_PLIES: usize = 12;
const DRAWN_NODES: u64 = 30_000;

/// A win that is known to be there.
#[derive(Clone, Copy)]
pub(super) struct KnownResult {
    winner: Mark,
    /// The move that the line has to begin with.
    first: Option<Cell>,
    /// The game ends within this many.
    plies: Option<usize>,
    /// What the line may take.
    nodes: u64,
}

impl KnownResult {
    /// `None` unless `value`, which is for `mover`, is a win or a loss. It took `nodes` to prove.
    pub fn new(
        mover: Mark,
        value: Value,
        first: Option<Cell>,
        plies: Option<usize>,
        nodes: u64,
    ) -> Option<Self> {
        let winner = match value {
            Value::Win => mover,
            Value::Loss => mover.opponent(),
            Value::Draw | Value::Unknown => return None,
        };
        Some(Self {
            winner,
            first,
            plies,
            nodes: nodes.saturating_mul(PROOF_FACTOR).max(LEAST_NODES),
        })
    }

    pub fn of_move(state: &GameState, it: &Assessment, nodes: u64) -> Option<Self> {
        Self::new(state.turn(), it.value, Some(it.cell), it.plies, nodes)
    }
}

/// The searches that found a proof, whose tables know most of the way.
pub(super) trait LineFinder {
    /// One try within `budget` at best play in `state`, which is `won`. It may give several moves.
    fn try_move(&mut self, state: &GameState, won: bool, budget: Budget) -> Report;

    /// Best play after a move that draws, if the search that proved it gave none.
    fn drawn_line(&mut self, _: &GameState, _first: Cell, _: Budget) -> Option<Vec<Cell>> {
        None
    }

    /// `None` if `budget` runs out first.
    fn line(
        &mut self,
        start: &GameState,
        mut known: KnownResult,
        budget: Budget,
    ) -> Option<Vec<Cell>> {
        let budget = budget.stage(known.nodes);
        let (mut state, mut line) = (start.clone(), Vec::new());
        while state.outcome().is_none() {
            let obvious = known.first.take().or_else(|| state.position().and_then(obvious_move));
            let moves = obvious
                .map(|it| vec![it])
                .or_else(|| self.best_play(&state, &mut known, budget))?;
            moves.iter().try_for_each(|&cell| state.apply(cell.into())).ok()?;
            known.plies = known.plies.map(|plies| plies.saturating_sub(moves.len()));
            line.extend(moves);
        }
        (state.outcome() == Some(Outcome::Win(known.winner))).then_some(line)
    }

    /// The winner's quickest win, or the loser's longest defence.
    fn best_play(
        &mut self,
        state: &GameState,
        known: &mut KnownResult,
        budget: Budget,
    ) -> Option<Vec<Cell>> {
        let won = state.turn() == known.winner;
        let expected = if won { Value::Win } else { Value::Loss };
        let mut second_best = None;
        for (count, nodes) in
            (1..).zip(std::iter::successors(Some(FIRST_TRY), |it| it.checked_mul(4)))
        {
            if budget.is_spent() || (count > PATIENT_TRIES && second_best.is_some()) {
                break;
            }
            let report = self.try_move(state, won, budget.stage(nodes));
            let is_in_time =
                report.plies.is_some_and(|it| known.plies.is_none_or(|left| it <= left));
            if report.value == expected && is_in_time {
                known.plies = report.plies;
                return Some(report.line);
            }
            second_best = report.best.filter(|_| report.value == expected || !won).or(second_best);
        }
        second_best.map(|cell| vec![cell])
    }
}

impl LineFinder for Searches<'_, '_> {
    fn try_move(&mut self, state: &GameState, won: bool, budget: Budget) -> Report {
        let position = state.position().expect("these are the searches of k in a row");
        let (winner, value) = match won {
            true => (position.turn(), Value::Win),
            false => (position.turn().opponent(), Value::Loss),
        };
        let rest =
            match self.solver_first(position, budget, |it| it.distance(position, winner).ok()) {
                Ok((plies, best @ Some(_))) => {
                    return Report { plies: Some(plies), ..Report::new(best, value) };
                }
                Ok(_) => budget,
                Err(rest) => rest,
            };
        let options = RootOptions::for_purpose(Purpose::Score);
        let mut report = self.engine.best(position, options, rest);
        report.line.truncate(1);
        if won && report.value != Value::Win {
            // The win may be one that only the solver sees, at whatever length.
            let nodes = budget.limits.nodes;
            self.prover.allow(for_solver(position, Limits { nodes, ..budget.left() }));
            if let Ok((Value::Win, best)) = self.prover.value(position) {
                return Report::new(best.or(report.best), Value::Win);
            }
        }
        report
    }

    fn drawn_line(&mut self, state: &GameState, first: Cell, budget: Budget) -> Option<Vec<Cell>> {
        self.prover.allow(budget.left().at_most(DRAWN_NODES));
        let (mut position, mut line) = (state.position()?.after(first), vec![first]);
        // Out of nodes, the line is merely shorter.
        while line.len() < DRAWN_PLIES
            && let Some(best) = self.prover.solve(&position, Goal::VALUE).best
        {
            position.put(best);
            line.push(best);
        }
        Some(line)
    }
}

impl LineFinder for negamax::Table {
    fn try_move(&mut self, state: &GameState, _: bool, budget: Budget) -> Report {
        with_game!(&state.0,
            _ => unreachable!("k in a row has its own searches"),
            game => negamax::master_move(game, self, 0, budget.limits, budget.control))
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

impl Searcher {
    /// A proven win or loss in `state`, with its line played to the end of the game against the
    /// longest defence that is found.
    ///
    /// `None` if the move is neither a win nor a loss, or if the proof cannot be found again within
    /// `limits` and some forty million nodes.
    ///
    /// ```
    /// use tictactree::analysis::Assessment;
    /// use tictactree::{Limits, Searcher, Value};
    ///
    /// let win = Assessment::proven("b2".parse()?, Value::Win, None);
    /// let whole = Searcher::new().winning_line(&"xo./.../...".parse()?, &win, Limits::new());
    /// assert_eq!(whole.map(|it| it.line.len()), Some(5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winning_line(
        &mut self,
        state: &GameState,
        proven: &Assessment,
        limits: Limits,
    ) -> Option<Assessment> {
        let known = KnownResult::of_move(state, proven, UNKNOWN_PROOF_NODES)?;
        if state.is_whole_line(proven) {
            return Some(proven.clone());
        }
        state.legal_cells().find(|&cell| cell == proven.cell)?;
        let line = self.within(limits, |this, budget| match state.position() {
            Some(position) => {
                let limits = budget.limits.with_memory(limits.memory.min(2 * TABLE_BYTES));
                let budget = budget.with_limits(limits.with_threads(1));
                let engine = this.engine.fork();
                let engine =
                    &mut engine.unwrap_or_else(|| fresh_engine(for_each_table(position, limits)));
                Searches::new(position, engine, budget).line(state, known, budget)
            }
            None => negamax::Table::new(budget.limits).line(state, known, budget),
        })?;
        Some(Assessment {
            same: Vec::new(),
            plies: proven.plies.map(|it| it.max(line.len())),
            line,
            ..proven.clone()
        })
    }
}

impl GameState {
    /// Whether `line` is legal play from here to the end of the game.
    pub fn is_ended_by(&self, line: &[Cell]) -> bool {
        let mut state = self.clone();
        line.iter().all(|&cell| state.apply(cell.into()).is_ok()) && state.outcome().is_some()
    }

    pub(super) fn is_whole_line(&self, it: &Assessment) -> bool {
        it.plies == Some(it.line.len()) && self.is_ended_by(&it.line)
    }
}
