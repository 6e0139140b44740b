//! The entry points: set up a search, run it, and say what it proved.

use std::time::Duration;

use web_time::Instant;

use super::boards::with_tree;
use super::game_tree::GameTree;
use super::mcts::{Grown, MonteCarlo, Round};
use super::observer::{NoObserver, Observer};
use super::options::Options;
use super::score::{Score, Window};
use super::search::{CHECK_INTERVAL, Search};
use super::with_table::{TranspositionTable, alpha_beta_with_table};
use crate::game::{Algorithm, Value};
use crate::rules::{Cell, GameState, Mark, Variant};
use crate::search::{Control, Limits, Meter};

/// The result of a textbook search.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Answer {
    /// The score from X's side; `None` if the search did not finish.
    pub score: Option<Score>,
    /// The move that reaches the score; `None` if the game is over or the search did not finish,
    /// and in an abstract tree.
    pub best: Option<Cell>,
    /// What the score proves for the side to move. A guess or an average proves nothing.
    pub value: Value,
    /// The nodes visited, the root included.
    pub nodes: u64,
    /// The time taken.
    pub elapsed: Duration,
}

/// Runs minimax to its end, however long that takes. [`run`] takes limits.
pub fn minimax(state: &GameState, options: Options) -> Answer {
    run(Algorithm::Minimax, state, options, Limits::new(), &Control::new())
}

/// Runs alpha-beta to its end, however long that takes. [`run`] takes limits.
pub fn alpha_beta(state: &GameState, options: Options) -> Answer {
    run(Algorithm::AlphaBeta, state, options, Limits::new(), &Control::new())
}

/// Runs `algorithm` until it finishes, reaches a limit of time or nodes, or is stopped.
pub fn run(
    algorithm: Algorithm,
    state: &GameState,
    options: Options,
    limits: Limits,
    control: &Control,
) -> Answer {
    if algorithm == Algorithm::Mcts {
        let playouts = options.playouts;
        return with_tree!(state, sampling(options), game => sample(game, playouts, limits, control, |_| {}).1);
    }
    let random = Some(state.turn().opponent());
    with_tree!(state, options, game => run_observed(algorithm, game, random, limits, control, NoObserver))
}

/// A game's options for playouts, which go on as long as they may.
pub(super) fn sampling(options: Options) -> Options {
    options.used_by(Algorithm::Mcts).with_depth(Some(usize::MAX))
}

/// Runs Monte Carlo tree search. It has an answer whenever it stops, and proves nothing.
pub(super) fn sample<Game: GameTree>(
    game: Game,
    playouts: usize,
    limits: Limits,
    control: &Control,
    on_round: impl FnMut(Round<Game::Move>),
) -> (Vec<Grown<Game::Move>>, Answer) {
    let (mut search, start) = (MonteCarlo::new(game), Instant::now());
    let meter = &mut Meter::new(limits, control, CHECK_INTERVAL);
    search.run(playouts, limits.memory, meter, on_round);
    let (played, score) = search.verdict();
    let (best, nodes) = (played.and_then(|it| it.into().cell()), meter.nodes().max(1));
    (search.nodes, Answer { score, best, value: Value::Unknown, nodes, elapsed: start.elapsed() })
}

/// Runs a depth-first search. Under expectimax, the `random` side moves by chance.
pub(super) fn run_observed<Game: GameTree>(
    algorithm: Algorithm,
    game: Game,
    random: Option<Mark>,
    limits: Limits,
    control: &Control,
    observer: impl Observer<Game::Move>,
) -> Answer {
    let (options, mover) = (game.options(), game.turn());
    let search = &mut Search::new(game, limits, control, observer);
    let depth = options.depth.unwrap_or(usize::MAX).max(1);
    let start = Instant::now();
    let choice = match algorithm {
        Algorithm::Minimax => super::minimax::minimax(search, depth),
        Algorithm::Expectimax => super::expectimax::expectimax(search, depth, random),
        Algorithm::Mcts => unreachable!("it is not depth first"),
        Algorithm::AlphaBeta if options.table => {
            let table = &mut TranspositionTable::within(limits.memory);
            alpha_beta_with_table(search, table, depth, Window::FULL)
        }
        Algorithm::AlphaBeta => super::alpha_beta::alpha_beta(search, depth, Window::FULL),
    }
    .ok();
    let elapsed = start.elapsed();
    let value = match choice.map(|choice| choice.score.winner()) {
        _ if algorithm == Algorithm::Expectimax => Value::Unknown,
        Some(Some(winner)) if winner == mover => Value::Win,
        Some(Some(_)) => Value::Loss,
        Some(None) if !search.used_heuristic => Value::Draw,
        _ => Value::Unknown,
    };
    Answer {
        score: choice.map(|choice| choice.score),
        best: choice.and_then(|choice| choice.played?.into().cell()),
        value,
        nodes: search.meter.nodes(),
        elapsed,
    }
}
