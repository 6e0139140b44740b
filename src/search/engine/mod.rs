//! The tuned search for large boards. `docs/internals/engine.md` describes it.

mod board;
mod constants;
mod correction;
mod evaluation;
mod heuristic;
mod move_loop;
mod network;
mod opening;
mod ordering;
mod pattern;
mod proving;
mod referee;
mod root;
mod score;
mod search;
mod shallow;
mod shape;
mod square;
mod table;
mod tactics;
mod threats;
mod time_manager;
#[cfg(any(test, feature = "tuning"))]
pub mod tuning;
mod vcf;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use evaluation::Knowledge;
pub(crate) use network::weights::has_network;
pub use opening::balanced_opening;
use proving::Proving;
use root::{CHECK_INTERVAL, Root};
pub(crate) use root::{Purpose, RootOptions};
use search::{Histories, Worker};
pub(crate) use shallow::{Lookahead, ordered_moves, shallow_search};
use table::TranspositionTable;
pub(crate) use threats::{ExactSearch, ThreatProver};
use time_manager::TimeManager;

use crate::game::Value;
use crate::rules::{GameState, Position};
use crate::search::{Budget, Control, Limits, Meter, Report};

/// The alpha-beta engine, with a table and histories that last from move to move.
///
/// A [`Searcher`](crate::Searcher) uses it together with the solver.
///
/// ```
/// use tictactree::search::Engine;
/// use tictactree::{Control, GameState, Limits, Match, Move, Rules, Value};
///
/// let moves = Move::parse_list("h8 a1 i8 a3 j8 a5")?;
/// let game = Match::from_moves(GameState::new(Rules::GOMOKU), &moves)?;
/// let limits = Limits::new().with_nodes(10_000);
/// let report = Engine::new(1 << 20).search(game.state(), limits, &Control::new()).unwrap();
/// assert_eq!((report.value, report.plies), (Value::Win, Some(3)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    table: TranspositionTable,
    /// One for each thread.
    histories: Vec<Histories>,
}

impl std::fmt::Debug for Engine {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}

impl Engine {
    /// An engine whose table takes this many bytes.
    pub fn new(table_bytes: usize) -> Self {
        Self { table: TranspositionTable::within(table_bytes), histories: Vec::new() }
    }

    /// The part of `memory` that the threat prover leaves for the table.
    pub(crate) const fn table_share(memory: usize) -> usize {
        memory - memory / Proving::MEMORY_DIVISOR
    }

    /// An engine with the same table, for searches in the middle of one of this engine's.
    pub(crate) fn fork(&self) -> Self {
        Self { table: self.table.clone(), histories: Vec::new() }
    }

    /// Searches until a limit is reached, `control` stops it, or the result is proven. `None`
    /// unless the game is an unfinished one of k in a row.
    ///
    /// The value is `Win` or `Loss` only if that holds against every reply. It is never `Draw`:
    /// proving draws is the solver's job.
    pub fn search(
        &mut self,
        state: &GameState,
        limits: Limits,
        control: &Control,
    ) -> Option<Report> {
        let position = state.position().filter(|position| position.outcome().is_none())?;
        let control = control.with_new_tally();
        Some(self.best(position, RootOptions::default(), Budget::new(limits, &control)))
    }

    /// The best move that is not excluded.
    pub(crate) fn best(
        &mut self,
        position: &Position,
        options: RootOptions,
        budget: Budget,
    ) -> Report {
        let best = self.lines(position, options, budget, &mut |_| {}).into_iter().next();
        let value = position.outcome().map(|outcome| Value::for_mark(position.turn(), outcome));
        let best = best.unwrap_or_else(|| Report::new(None, value.unwrap_or_default()));
        Report { nodes: budget.nodes(), elapsed: budget.elapsed(), ..best }
    }

    /// A report on each of the lines that `options` ask for. If the last is lost, so is every move
    /// that has none and is not excluded. `on_iteration` gets the same on the way.
    pub(crate) fn lines(
        &mut self,
        position: &Position,
        options: RootOptions,
        budget: Budget,
        on_iteration: &mut dyn FnMut(Vec<Report>),
    ) -> Vec<Report> {
        if position.outcome().is_some() {
            return Vec::new();
        }
        self.table.new_search();
        self.histories.resize(budget.limits.threads, Histories::new());
        self.histories.iter_mut().for_each(Histories::new_search);
        let (table, mut histories) = (&self.table, self.histories.iter_mut());
        let knowledge = options.knowledge.unwrap_or_else(|| Knowledge::of(position.rules()));
        let done = AtomicBool::new(false);
        let new_root = |histories| {
            let meter = Meter::sharing(budget, CHECK_INTERVAL).until(&done);
            let worker = Worker::new(position, knowledge, table, histories, meter, options.seed);
            Root::new(worker, position.rules().centre(), options)
        };
        let Some(mut root) = histories.next().and_then(new_root) else { return Vec::new() };

        // Lazy SMP: the other threads search the same root, and share only the table.
        let help = |histories| {
            let mut root = new_root(histories)?;
            root.iterative_deepening(budget, None, None, None);
            Some(root)
        };
        std::thread::scope(|scope| {
            let spawn = |histories| {
                std::thread::Builder::new().spawn_scoped(scope, move || help(histories)).ok()
            };
            let helpers: Vec<_> = histories.filter_map(spawn).collect();
            let manager = |soft| TimeManager::new(budget.start, soft, position.mark_count());
            let observer = &mut |root: &mut Root| {
                let reports = root.reports();
                budget.control.set_depth(reports[0].depth);
                on_iteration(reports);
            };
            let proving = options.proves_threats.then(|| Proving::new(position, table));
            let manager = budget.limits.soft_time.map(manager);
            root.iterative_deepening(budget, manager, proving, Some(observer));
            done.store(true, Relaxed);
            for helper in helpers.into_iter().filter_map(|helper| helper.join().ok()?) {
                root.adopt_if_better(&helper);
            }
        });
        root.reports()
    }
}
