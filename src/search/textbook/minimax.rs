use super::game_tree::GameTree;
use super::observer::Observer;
use super::score::{Choice, Window};
use super::search::Search;
use crate::search::Interrupted;

/// Returns the score of the position under best play by both sides, and a move that reaches it.
pub(super) fn minimax<Game: GameTree>(
    search: &mut Search<Game, impl Observer<Game::Move>>,
    depth: usize,
) -> Result<Choice<Game::Move>, Interrupted> {
    search.enter(Window::FULL)?;
    if let Some(score) = search.leaf_score(depth) {
        return Ok(search.leave(Choice { score, played: None }));
    }

    let mover = search.game.turn();
    let mut best = Choice::worst_for(mover);
    for played in search.game.moves() {
        let undo = search.play(played);
        let score = minimax(search, depth - 1)?.score;
        search.game.take_back(undo);

        best.weigh(mover, played, score);
        search.observer.backed_up(best.score, Window::FULL);
    }
    Ok(search.leave(best))
}
