//! The paper's algorithms as players.

use crate::rules::{GameState, Position, Searchable, with_game};
use crate::search::textbook::{self, Algorithm, Options, Score, Scoring};
use crate::search::{Control, Limits, Report};

/// The move in an unfinished game. Without a seed to `shuffle` them, moves are tried row by row.
pub(super) fn choose(
    state: &GameState,
    algorithm: Algorithm,
    depth: Option<usize>,
    shuffle: Option<u64>,
    limits: Limits,
    control: &Control,
) -> Report {
    let options =
        Options { shuffle, ..Options::new().with_scoring(Scoring::Distance).with_depth(depth) };
    with_game!(&state.0,
        position => in_a_row(algorithm, position, options, limits, control),
        game => in_other_game(game, algorithm, options, limits, control))
}

fn in_a_row(
    algorithm: Algorithm,
    position: &Position,
    options: Options,
    limits: Limits,
    control: &Control,
) -> Report {
    let answer = textbook::run(algorithm, position, options, limits, control);
    // An interrupted depth-first search has seen one corner of the tree, which says little.
    let best = answer.best.or_else(|| textbook::heuristic_move(position));
    let blocks =
        position.winning_cells(position.turn().opponent()).find(|&it| !position.is_forbidden(it));
    let points = answer.score.filter(|score| score.winner().is_some()).and_then(Score::points);
    let plies = points.map(|points| position.free_count() + 1 - points.abs() as usize);
    // Against two threats every move scores the same, but blocking one is not giving up.
    let best = blocks.filter(|_| plies == Some(2)).or(best);
    let free = position.free_count();
    Report {
        plies,
        depth: answer.score.map_or(0, |_| options.depth.map_or(free, |depth| depth.clamp(1, free))),
        nodes: answer.nodes,
        ..Report::new(best, answer.value)
    }
}

fn in_other_game(
    game: &impl Searchable,
    algorithm: Algorithm,
    options: Options,
    limits: Limits,
    control: &Control,
) -> Report {
    let tree = textbook::OtherGame::new(game, options);
    let (horizon, room) = (tree.horizon(), tree.room());
    let answer = textbook::run_on(algorithm, tree, limits, control);
    let points = answer.score.filter(|score| score.winner().is_some()).and_then(|it| it.points());
    // An interrupted depth-first search has seen one corner of the tree, which says little.
    let best = answer.best.or_else(|| game.moves().max_by_key(|&cell| game.priority(cell)));
    Report {
        plies: points.map(|points| room + 1 - points.abs() as usize),
        depth: answer.score.map_or(0, |_| horizon),
        nodes: answer.nodes,
        ..Report::new(best, answer.value)
    }
}
