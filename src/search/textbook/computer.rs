//! A textbook search as an opponent.

use super::boards::{likeliest_move, plies_left};
use super::heuristic::heuristic_move;
use super::options::{Options, Scoring};
use super::run::run;
use crate::game::Algorithm;
use crate::rules::{GameState, with_game};
use crate::search::{Control, Limits, Report};

/// The move of `algorithm` in an unfinished game. The `seed` picks among equal moves.
pub(crate) fn choose(
    state: &GameState,
    algorithm: Algorithm,
    depth: Option<usize>,
    seed: Option<u64>,
    limits: Limits,
    control: &Control,
) -> Report {
    let options = Options { shuffle: seed, scoring: Scoring::Distance, depth, ..Options::new() };
    let answer = run(algorithm, state, options, limits, control);
    let most =
        with_game!(&state.0, position => position.free_count(), game => plies_left(game, depth));
    let points = answer.score.filter(|score| score.winner().is_some()).and_then(|it| it.points());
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
