use super::choice::Choice;
use super::observer::Observer;
use super::score::Window;
use super::search::Search;
use crate::board::Position;
use crate::search::Interrupted;

/// Minimax that stops trying moves once the opponent would never allow this position.
///
/// A score strictly inside `window` is exact. At or below alpha it is an upper bound on the true
/// value, and at or above beta a lower bound.
pub(super) fn alpha_beta(
    search: &mut Search<impl Observer>,
    position: &mut Position,
    depth: usize,
    mut window: Window,
) -> Result<Choice, Interrupted> {
    search.enter(window)?;
    if let Some(score) = search.leaf_score(position, depth) {
        return Ok(search.leave(Choice { score, cell: None }));
    }

    let mover = position.turn();
    let mut best = Choice::worst_for(mover);
    let mut moves = search.moves(position).into_iter();
    while let Some(cell) = moves.next() {
        search.play(position, cell);
        let score = alpha_beta(search, position, depth - 1, window)?.score;
        position.take_back(cell);

        // Strictly better: a score that merely ties may be a bound on a worse move.
        if score.is_better_for(mover, best.score) {
            best = Choice { score, cell: Some(cell) };
        }
        window.narrow(mover, score);
        search.observer.backed_up(best.score, window);
        if window.alpha >= window.beta {
            search.observer.cut(moves.as_slice());
            break;
        }
    }
    Ok(search.leave(best))
}
