use super::game_tree::GameTree;
use super::observer::Observer;
use super::odds::Odds;
use super::score::{Choice, Score, Window};
use super::search::Search;
use crate::rules::Mark;
use crate::search::Interrupted;

/// Minimax in which a chance node is worth the average of its outcomes, weighted by their odds.
///
/// A game has no chance nodes of its own, so there the `random` side moves by chance.
pub(super) fn expectimax<Game: GameTree>(
    search: &mut Search<Game, impl Observer<Game::Move>>,
    depth: usize,
    random: Option<Mark>,
) -> Result<Choice<Game::Move>, Interrupted> {
    search.enter(Window::FULL)?;
    if let Some(score) = search.leaf_score(depth) {
        return Ok(search.leave(Choice { score, played: None }));
    }

    let (mover, moves) = (search.game.turn(), search.game.moves());
    let is_chance = search.game.is_chance() || random == Some(mover);
    let (mut best, mut average) = (Choice::worst_for(mover), Score::DRAW);
    for &played in &moves {
        let undo = search.play(played);
        let score = expectimax(search, depth - 1, random)?.score;
        search.game.take_back(undo);

        if is_chance {
            let odds = search.game.odds(played).unwrap_or(Odds::one_in(moves.len()));
            average = average.plus_share(odds, score);
            search.observer.added(average);
        } else {
            best.weigh(mover, played, score);
            search.observer.backed_up(best.score, Window::FULL);
        }
    }
    Ok(search.leave(if is_chance { Choice { score: average, played: None } } else { best }))
}
