//! The tuned search for large boards. `docs/engine.md` describes it.

mod board;
mod constants;
mod evaluation;
mod heuristic;
mod move_loop;
mod multi_pv;
mod network;
mod opening;
mod ordering;
mod pace;
mod pattern;
mod reason;
mod referee;
mod root;
mod score;
mod search;
mod shallow;
mod shape;
mod square;
mod table;
mod tactics;
#[cfg(any(test, feature = "tuning"))]
pub mod tuning;
mod vcf;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use evaluation::Knowledge;
pub(crate) use multi_pv::Ranking;
pub(crate) use network::weights::has_network;
pub use opening::balanced_opening;
use ordering::MoveOrdering;
use pace::Pace;
pub use reason::Reason;
use root::Root;
pub(crate) use root::RootOptions;
use search::Searcher;
pub(crate) use shallow::{Lookahead, ordered_moves, shallow_search};
use table::TranspositionTable;

use crate::game::Value;
use crate::rules::Position;
use crate::search::{Control, Interrupted, Limits, Meter, Report};

/// Nodes between looks at the clock.
const CHECK_INTERVAL: u64 = 512;
/// The most nodes, and the share of its limits, that a search spends on continuous fours.
const VCF_NODES: u64 = 400_000;
const VCF_SHARE: f64 = 0.4;

/// Gets a report on each of the best moves, after each iteration.
type Observer<'a> = &'a mut dyn FnMut(&[Report]);

/// The alpha-beta engine, with a table and histories that last from move to move.
///
/// ```
/// use tictactree::rules::{Game, parse_moves};
/// use tictactree::search::Engine;
/// use tictactree::{Control, Limits, Rules, Value};
///
/// let game = Game::from_moves(Rules::GOMOKU, &parse_moves("h8 a1 i8 a3 j8 a5")?)?;
/// let limits = Limits::new().with_nodes(10_000);
/// let report = Engine::new(1 << 20).search(game.position(), limits, &Control::new());
/// assert_eq!((report.value, report.plies), (Value::Win, Some(3)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    table: TranspositionTable,
    /// One for each thread.
    orderings: Vec<MoveOrdering>,
}

impl std::fmt::Debug for Engine {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}

impl Engine {
    /// An engine whose table takes this many bytes.
    pub fn new(table_bytes: usize) -> Self {
        Self { table: TranspositionTable::within(table_bytes), orderings: Vec::new() }
    }

    /// The table, the first thread's move ordering, and those of the others.
    fn new_search(
        &mut self,
        threads: usize,
    ) -> (&TranspositionTable, &mut MoveOrdering, &mut [MoveOrdering]) {
        self.table.new_search();
        self.orderings.resize(threads, MoveOrdering::new());
        self.orderings.iter_mut().for_each(MoveOrdering::new_search);
        let (first, others) = self.orderings.split_at_mut(1);
        (&self.table, &mut first[0], others)
    }

    /// Searches until a limit is reached, `control` stops it, or the result is proven.
    ///
    /// The value is `Win` or `Loss` only if that holds against every reply. It is never `Draw`
    /// before the game is over: proving draws is the solver's job.
    pub fn search(&mut self, position: &Position, limits: Limits, control: &Control) -> Report {
        self.search_for(RootOptions::default(), position, limits, control)
    }

    /// As [`search`](Self::search), and tells `observer` of the best `lines` moves as it goes.
    #[doc(hidden)]
    pub fn search_observed(
        &mut self,
        position: &Position,
        lines: usize,
        limits: Limits,
        control: &Control,
        observer: Observer,
    ) -> Report {
        let (start, mut best) = (Instant::now(), None);
        if lines > 1 && position.outcome().is_none() {
            let mut ranking = Ranking::new(position, lines, limits.depth);
            let limits = limits.at_usual_pace();
            let _ = self.search_lines(&mut ranking, position, limits, control, |reports, _| {
                observer(&reports);
                best = reports.into_iter().next();
                ControlFlow::Continue(())
            });
        }
        let Some(best) = best else {
            let (knowledge, left) =
                (Knowledge::of(position.rules()), limits.less(start.elapsed(), 0));
            return self.search_root(
                knowledge,
                RootOptions::default(),
                position,
                left,
                control,
                Some(observer),
            );
        };
        Report { elapsed: start.elapsed(), ..best }
    }

    pub(crate) fn search_for(
        &mut self,
        options: RootOptions,
        position: &Position,
        limits: Limits,
        control: &Control,
    ) -> Report {
        self.search_root(Knowledge::of(position.rules()), options, position, limits, control, None)
    }

    /// Deepens `ranking` until it is settled, or `on_iteration` breaks off. It can then be resumed.
    pub(crate) fn search_lines(
        &mut self,
        ranking: &mut Ranking,
        position: &Position,
        limits: Limits,
        control: &Control,
        mut on_iteration: impl FnMut(Vec<Report>, usize) -> ControlFlow<()>,
    ) -> Result<(), Interrupted> {
        let (table, ordering, helpers) = self.new_search(limits.threads);
        let done = AtomicBool::new(false);
        let new_searcher = |ordering| {
            let meter = Meter::new(limits, control, CHECK_INTERVAL).until(&done);
            Searcher::new(position, Knowledge::of(position.rules()), table, ordering, meter, 0)
        };
        std::thread::scope(|scope| {
            // Lazy SMP, as for a move.
            for ordering in helpers {
                let mut own = ranking.clone();
                let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
                    let mut searcher = new_searcher(ordering);
                    while !own.is_settled() && own.deepen(&mut searcher).is_ok() {}
                });
            }
            let mut searcher = new_searcher(ordering);
            let mut iterate = || {
                while !ranking.is_settled() {
                    if ranking.awaits_vcf() {
                        let share = limits.share(VCF_SHARE).at_most(VCF_NODES);
                        ranking
                            .search_vcf(&mut searcher, Meter::new(share, control, CHECK_INTERVAL));
                    }
                    ranking.deepen(&mut searcher)?;
                    if on_iteration(ranking.lines(&mut searcher), ranking.depth()).is_break() {
                        break;
                    }
                }
                Ok(())
            };
            let result = iterate();
            done.store(true, Relaxed);
            result
        })
    }

    fn search_root(
        &mut self,
        knowledge: Knowledge,
        options: RootOptions,
        position: &Position,
        limits: Limits,
        control: &Control,
        mut observer: Option<Observer>,
    ) -> Report {
        if let Some(report) = Report::if_finished(position) {
            return report;
        }
        let start = Instant::now();
        let (table, ordering, helpers) = self.new_search(limits.threads);
        let done = AtomicBool::new(false);
        let new_root = |ordering| {
            let meter = Meter::new(limits.less(start.elapsed(), 0), control, CHECK_INTERVAL);
            let searcher = Searcher::new(
                position,
                knowledge,
                table,
                ordering,
                meter.until(&done),
                options.seed,
            );
            Root::new(searcher, position.rules().centre(), options)
        };
        let Some(mut root) = new_root(ordering) else { return Report::new(None, Value::Unknown) };
        let share = limits.at_usual_pace().share(VCF_SHARE).at_most(VCF_NODES);
        let mut nodes = root.search_vcf(Meter::new(share, control, CHECK_INTERVAL));

        // Lazy SMP: the other threads search the same root, and share only the table.
        let help = |ordering| {
            let mut root = new_root(ordering)?;
            root.iterative_deepening(limits, options, None, |_| {});
            Some((root.result, root.searcher.meter.nodes()))
        };
        std::thread::scope(|scope| {
            let spawn = |ordering| {
                std::thread::Builder::new().spawn_scoped(scope, move || help(ordering)).ok()
            };
            let helpers: Vec<_> = helpers.iter_mut().filter_map(spawn).collect();
            let pace =
                limits.usual_time.map(|usual| Pace::new(start, usual, position.mark_count()));
            root.iterative_deepening(limits, options, pace, |root| {
                control.set_depth(root.result.depth);
                if let Some(observer) = &mut observer {
                    observer(&[root.report()]);
                }
            });
            done.store(true, Relaxed);
            for (result, helped) in helpers.into_iter().filter_map(|helper| helper.join().ok()?) {
                nodes += helped;
                if result.is_better_than(&root.result) {
                    root.result = result;
                }
            }
        });

        Report {
            nodes: nodes + root.searcher.meter.nodes(),
            elapsed: start.elapsed(),
            ..root.report()
        }
    }
}
