use std::collections::VecDeque;
use std::fmt;

use super::assessment::Analysis;
use super::kept_engine::KeptEngine;
use super::{ladder, master};
use crate::game::{Computer, Rating, Value};
use crate::rules::{GameState, Variant};
use crate::search::engine::{Purpose, RootOptions};
use crate::search::{Budget, Control, Limits, Report, textbook};
use crate::support::hash::mix;

/// Answers questions about any game, each with the searches that suit it.
///
/// It keeps the engine's table and its latest analyses from one question to the next, and its
/// memory does not grow with time. The [`Limits`] of a question cover all of its work, and the
/// answer's nodes and time count all of it. Only k in a row uses more than one thread.
///
/// ```
/// use tictactree::{GameState, Level, Limits, Rules, Searcher, Value};
///
/// let report = Searcher::new().best_move(&GameState::new(Rules::MISERE), Level::Master, Limits::new());
/// assert_eq!((report.best, report.value), (Some("b2".parse()?), Value::Draw));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Searcher {
    pub(super) engine: KeptEngine,
    /// The latest first.
    pub(super) analyses: VecDeque<(GameState, Analysis)>,
    pub(super) seed: Option<u64>,
    control: Control,
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher").field("seed", &self.seed).finish_non_exhaustive()
    }
}

impl Searcher {
    /// A searcher that allocates no table until a search needs one.
    pub fn new() -> Self {
        Self::default()
    }

    /// Lets `control` stop and watch the questions from now on.
    pub fn with_control(&mut self, control: &Control) -> &mut Self {
        self.control = control.clone();
        self
    }

    /// Lets `seed` pick among equal moves from now on. Without one, the paper's algorithms go row
    /// by row.
    pub fn with_seed(&mut self, seed: Option<u64>) -> &mut Self {
        self.seed = seed;
        self
    }

    /// Does the `work` of one question, with its clock and its count of nodes.
    pub(super) fn within<Output>(
        &mut self,
        limits: Limits,
        work: impl FnOnce(&mut Self, Budget) -> Output,
    ) -> Output {
        let control = self.control.with_new_tally();
        work(self, Budget::new(limits.sanitised(), &control))
    }

    /// The move that `computer` plays. Unless the game is over there is always one, even if the
    /// search is stopped at once.
    ///
    /// Master takes under a second if `limits` bound neither time nor nodes. Under a limit of nodes
    /// alone it starts with an empty table, so that a seed repeats a game. Lower ratings have their
    /// own limits in nodes, and heed only the limit on memory.
    pub fn best_move(
        &mut self,
        state: &GameState,
        computer: impl Into<Computer>,
        limits: Limits,
    ) -> Report {
        self.best_move_with_progress(state, computer.into(), limits, &mut |_| {})
    }

    /// As [`best_move`](Self::best_move). If Master uses the engine, `on_progress` gets the best
    /// line after each iteration.
    pub fn best_move_with_progress(
        &mut self,
        state: &GameState,
        computer: Computer,
        limits: Limits,
        on_progress: &mut dyn FnMut(&Analysis),
    ) -> Report {
        if let Some(outcome) = state.outcome() {
            return Report::new(None, Value::for_mark(state.turn(), outcome));
        }
        // Tied to the position, so that a choice does not depend on how the position came about.
        let seed = mix(self.seed.unwrap_or(0)) ^ state.key();
        self.within(limits, |this, budget| {
            let shuffle = this.seed.map(|_| seed);
            let by_the_book =
                textbook::choose(state, computer, shuffle, budget.limits, budget.control);
            let report = match (by_the_book, computer.rating()) {
                (Some(report), _) => report,
                (_, Some(rating)) if rating < Rating::MAX => {
                    ladder::choose(state, rating, seed, budget)
                }
                _ => {
                    let options = RootOptions { seed, ..RootOptions::for_purpose(Purpose::Move) };
                    master::choose(state, &mut this.engine, options, budget, &mut |report| {
                        on_progress(&Analysis::from(report).stamped(budget));
                    })
                }
            };
            Report { nodes: budget.nodes().max(1), elapsed: budget.elapsed(), ..report }
        })
    }
}

impl GameState {
    /// The move of `computer`, as a new [`Searcher`] [chooses](Searcher::best_move) it.
    pub fn choose(
        &self,
        computer: Computer,
        seed: Option<u64>,
        limits: Limits,
        control: &Control,
    ) -> Report {
        Searcher::new().with_control(control).with_seed(seed).best_move(self, computer, limits)
    }
}
