use super::choice::Choice;
use super::observer::Observer;
use super::score::Window;
use super::search::Search;
use crate::board::Position;
use crate::search::Interrupted;

/// Returns the score of `position` under best play by both sides, and a move that reaches it.
pub(super) fn minimax(
    search: &mut Search<impl Observer>,
    position: &mut Position,
    depth: usize,
) -> Result<Choice, Interrupted> {
    search.enter(Window::FULL)?;
    if let Some(score) = search.leaf_score(position, depth) {
        return Ok(search.leave(Choice { score, cell: None }));
    }

    let mover = position.turn();
    let mut best = Choice::worst_for(mover);
    for cell in search.moves(position) {
        search.play(position, cell);
        let score = minimax(search, position, depth - 1)?.score;
        position.take_back(cell);

        if score.is_better_for(mover, best.score) {
            best = Choice { score, cell: Some(cell) };
        }
        search.observer.backed_up(best.score, Window::FULL);
    }
    Ok(search.leave(best))
}
