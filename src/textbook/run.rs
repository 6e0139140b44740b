//! The entry points: set up a search, run it, and say what it proved.

use std::time::{Duration, Instant};

use super::choice::Choice;
use super::observer::{NoObserver, Observer};
use super::options::{Algorithm, Options};
use super::score::{Score, Window};
use super::search::Search;
use super::with_table::{TranspositionTable, alpha_beta_with_table};
use crate::board::{Cell, Position};
use crate::search::{Control, Interrupted, Limits, Value};

/// The result of a textbook search.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    /// The score from X's side; `None` if the search did not finish.
    pub score: Option<Score>,
    /// The move that reaches the score; `None` if the game is over or the search did not finish.
    pub best: Option<Cell>,
    /// What the score proves for the side to move. A guess at the depth limit proves nothing.
    pub value: Value,
    /// The nodes visited, the root included.
    pub nodes: u64,
    /// The time taken.
    pub elapsed: Duration,
}

/// Runs minimax to its end, however long that takes. [`run`] takes limits.
pub fn minimax(position: &Position, options: Options) -> Answer {
    run(Algorithm::Minimax, position, options, Limits::new(), &Control::new())
}

/// Runs alpha-beta to its end, however long that takes. [`run`] takes limits.
pub fn alpha_beta(position: &Position, options: Options) -> Answer {
    run(Algorithm::AlphaBeta, position, options, Limits::new(), &Control::new())
}

/// Runs `algorithm` until it finishes, reaches a limit of time or nodes, or is stopped.
pub fn run(
    algorithm: Algorithm,
    position: &Position,
    options: Options,
    limits: Limits,
    control: &Control,
) -> Answer {
    let mut search = Search::new(position, options, limits, control, NoObserver);
    run_observed(algorithm, &mut search, position, options)
}

pub(super) fn run_observed(
    algorithm: Algorithm,
    search: &mut Search<impl Observer>,
    position: &Position,
    options: Options,
) -> Answer {
    measure(search, position, options, |search, root, depth| match algorithm {
        Algorithm::Minimax => super::minimax::minimax(search, root, depth),
        Algorithm::AlphaBeta => super::alpha_beta::alpha_beta(search, root, depth, Window::FULL),
    })
}

/// Runs alpha-beta with a transposition table that starts empty.
pub(crate) fn run_with_table(
    position: &Position,
    options: Options,
    limits: Limits,
    control: &Control,
) -> Answer {
    let mut search = Search::new(position, options, limits, control, NoObserver);
    let mut table = TranspositionTable::within(limits.memory);
    measure(&mut search, position, options, |search, root, depth| {
        alpha_beta_with_table(search, &mut table, root, depth, Window::FULL)
    })
}

fn measure<Watcher: Observer>(
    search: &mut Search<Watcher>,
    position: &Position,
    options: Options,
    algorithm: impl FnOnce(&mut Search<Watcher>, &mut Position, usize) -> Result<Choice, Interrupted>,
) -> Answer {
    let depth = options.depth.unwrap_or(usize::MAX).max(1);
    let mut root = position.clone();
    let start = Instant::now();
    let choice = algorithm(search, &mut root, depth).ok();
    let elapsed = start.elapsed();
    let value = match choice.map(|choice| choice.score.winner()) {
        Some(Some(winner)) if winner == position.turn() => Value::Win,
        Some(Some(_)) => Value::Loss,
        Some(None) if !search.used_heuristic => Value::Draw,
        _ => Value::Unknown,
    };
    Answer {
        score: choice.map(|choice| choice.score),
        best: choice.and_then(|choice| choice.cell),
        value,
        nodes: search.meter.nodes(),
        elapsed,
    }
}
