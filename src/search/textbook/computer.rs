//! A textbook search as an opponent.

use web_time::Instant;

use super::boards::{likeliest_move, plies_left};
use super::heuristic::heuristic_move;
use super::options::{MoveOrder, Options, Scoring};
use super::run::run;
use crate::game::{Algorithm, Computer, Value};
use crate::rules::{GameState, with_game};
use crate::search::{Control, Limits, Report};

/// Without a limit, iterative deepening takes so many nodes.
const DEEPENING_NODES: u64 = 500_000;

/// A textbook player's move in an unfinished game; `None` for any other player.
/// The `seed` picks among equal moves.
pub(crate) fn choose(
    state: &GameState,
    computer: Computer,
    seed: Option<u64>,
    limits: Limits,
    control: &Control,
) -> Option<Report> {
    let options = Options { shuffle: seed, scoring: Scoring::Distance, ..Options::new() };
    let is_limited = limits.time.is_some() || limits.nodes.is_some();
    let (algorithm, options) = match computer {
        Computer::Textbook(Algorithm::Mcts, playouts) => {
            let playouts =
                playouts.unwrap_or(if is_limited { usize::MAX } else { Computer::USUAL_PLAYOUTS });
            (Algorithm::Mcts, options.with_playouts(playouts, seed.unwrap_or(0)))
        }
        // A sooner win must not outweigh a likelier one, so the order takes a win at once.
        Computer::Textbook(Algorithm::Expectimax, depth) => {
            let options = options.with_scoring(Scoring::Paper).with_order(MoveOrder::BestFirst);
            (Algorithm::Expectimax, options.with_depth(depth))
        }
        Computer::Textbook(algorithm, depth) => (algorithm, options.with_depth(depth)),
        Computer::Weighted(depth, weights) => {
            (Algorithm::AlphaBeta, options.with_depth(Some(depth)).with_weights(weights))
        }
        Computer::Deepening => {
            let limits = if is_limited { limits } else { limits.with_nodes(DEEPENING_NODES) };
            return Some(deepen(state, options.with_order(MoveOrder::BestFirst), limits, control));
        }
        Computer::Level(_) | Computer::Rated(_) => return None,
    };
    Some(search(state, algorithm, options, limits, control))
}

/// Alpha-beta to depth 1, 2 and so on. The deepest pass that ends within the limits decides.
fn deepen(state: &GameState, options: Options, mut limits: Limits, control: &Control) -> Report {
    let mut report =
        search(state, Algorithm::AlphaBeta, options.with_depth(Some(1)), limits, control);
    for depth in 2.. {
        let (start, options) = (Instant::now(), Options { first: report.best, ..options });
        if report.value != Value::Unknown || report.depth + 1 < depth {
            break;
        }
        let pass =
            search(state, Algorithm::AlphaBeta, options.with_depth(Some(depth)), limits, control);
        limits = limits.less(start.elapsed(), pass.nodes);
        let nodes = report.nodes + pass.nodes;
        report = Report { nodes, ..if pass.depth == depth { pass } else { report } };
    }
    report
}

fn search(
    state: &GameState,
    algorithm: Algorithm,
    options: Options,
    limits: Limits,
    control: &Control,
) -> Report {
    let (answer, depth) = (run(algorithm, state, options, limits, control), options.depth);
    let most =
        with_game!(&state.0, position => position.free_count(), game => plies_left(game, depth));
    let points = answer
        .score
        .filter(|_| matches!(answer.value, Value::Win | Value::Loss))
        .and_then(|it| it.points());
    let plies = points.map(|points| most + 1 - points.abs() as usize);
    // Against two threats every move scores the same, but blocking one is not giving up.
    let block = state.position().filter(|_| plies == Some(2)).and_then(|position| {
        position.winning_cells(position.turn().opponent()).find(|&it| !position.is_forbidden(it))
    });
    // An interrupted depth-first search has seen one corner of the tree, which says little.
    let best = block.or(answer.best).or_else(
        || with_game!(&state.0, position => heuristic_move(position), game => likeliest_move(game)),
    );
    let depth = answer.score.map_or(0, |_| depth.map_or(most, |depth| depth.max(1).min(most)));
    Report { plies, depth, nodes: answer.nodes, ..Report::new(best, answer.value) }
}
