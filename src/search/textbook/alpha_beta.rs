use super::game_tree::GameTree;
use super::observer::Observer;
use super::score::{Choice, Window};
use super::search::Search;
use crate::search::Interrupted;

/// Minimax that stops trying moves once the opponent would never allow this position.
///
/// A score strictly inside `window` is exact. At or below alpha it is an upper bound on the true
/// value, and at or above beta a lower bound.
pub(super) fn alpha_beta<Game: GameTree>(
    search: &mut Search<Game, impl Observer<Game::Move>>,
    depth: usize,
    mut window: Window,
) -> Result<Choice<Game::Move>, Interrupted> {
    search.enter(window)?;
    if let Some(score) = search.leaf_score(depth) {
        return Ok(search.leave(Choice { score, played: None }));
    }

    let mover = search.game.turn();
    let mut best = Choice::worst_for(mover);
    let mut moves = search.game.moves().into_iter();
    while let Some(played) = moves.next() {
        let undo = search.play(played);
        let score = alpha_beta(search, depth - 1, window)?.score;
        search.game.take_back(undo);

        best.weigh(mover, played, score);
        window.narrow(mover, score);
        search.observer.backed_up(best.score, window);
        // In the paper, this is alpha >= beta.
        if search.ties.cuts(window) {
            search.observer.cut(moves.as_slice());
            break;
        }
    }
    Ok(search.leave(best))
}
