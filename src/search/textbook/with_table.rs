//! Alpha-beta with a transposition table: the next step after the paper.

use std::collections::HashMap;

use super::game_tree::GameTree;
use super::observer::Observer;
use super::options::Ties;
use super::score::{Bound, Choice, Score, Window};
use super::search::Search;
use crate::search::Interrupted;

/// What is known of each position met so far, by its key.
pub(super) struct TranspositionTable {
    entries: HashMap<u64, Bounds>,
    capacity: usize,
}

/// The true value lies between these scores, both included.
#[derive(Clone, Copy)]
struct Bounds {
    lower: Score,
    upper: Score,
}

impl Bounds {
    const UNKNOWN: Self = Self { lower: Score::MINUS_INFINITY, upper: Score::PLUS_INFINITY };

    /// The score to return, if searching with `window` could not change what happens higher up.
    fn settle(self, window: Window, ties: Ties) -> Option<(Score, Bound)> {
        if self.lower == self.upper {
            Some((self.lower, Bound::Exact))
        } else if ties.cuts(Window { alpha: self.lower, ..window }) {
            Some((self.lower, Bound::Lower))
        } else if ties.cuts(Window { beta: self.upper, ..window }) {
            Some((self.upper, Bound::Upper))
        } else {
            None
        }
    }
}

impl TranspositionTable {
    pub fn within(bytes: usize) -> Self {
        // A growing map briefly holds its old and new storage, each partly empty.
        Self { entries: HashMap::new(), capacity: bytes / (4 * size_of::<(u64, Bounds)>()) }
    }
}

/// As `alpha_beta`, but a position is searched again only if what is known does not settle it.
pub(super) fn alpha_beta_with_table<Game: GameTree>(
    search: &mut Search<Game, impl Observer<Game::Move>>,
    table: &mut TranspositionTable,
    depth: usize,
    asked: Window,
) -> Result<Choice<Game::Move>, Interrupted> {
    search.enter(asked)?;
    if let Some(score) = search.leaf_score(depth) {
        return Ok(search.leave(Choice { score, played: None }));
    }
    let key = search.game.key(depth);
    let mut bounds =
        key.and_then(|key| table.entries.get(&key)).copied().unwrap_or(Bounds::UNKNOWN);
    if let Some((key, (score, bound))) = key.zip(bounds.settle(asked, search.ties)) {
        search.observer.recalled(key, bound);
        return Ok(search.leave(Choice { score, played: None }));
    }

    let mover = search.game.turn();
    let mut best = Choice::worst_for(mover);
    let mut window = asked;
    let mut moves = search.game.moves().into_iter();
    while let Some(played) = moves.next() {
        let undo = search.play(played);
        let score = alpha_beta_with_table(search, table, depth - 1, window)?.score;
        search.game.take_back(undo);
        best.weigh(mover, played, score);
        window.narrow(mover, score);
        search.observer.backed_up(best.score, window);
        if search.ties.cuts(window) {
            search.observer.cut(moves.as_slice());
            break;
        }
    }

    // A score that the window would not have cut is a bound on that side too.
    if !search.ties.cuts(Window { beta: best.score, ..asked }) {
        bounds.lower = best.score;
    }
    if !search.ties.cuts(Window { alpha: best.score, ..asked }) {
        bounds.upper = best.score;
    }
    if let Some(key) = key.filter(|_| table.entries.len() < table.capacity) {
        table.entries.insert(key, bounds);
        search.observer.stored(key);
    }
    Ok(search.leave(best))
}
