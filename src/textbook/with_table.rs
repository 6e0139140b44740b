//! Alpha-beta with a transposition table: the next step after the paper.

use std::collections::HashMap;

use super::choice::Choice;
use super::game_tree::GameTree;
use super::observer::NoObserver;
use super::score::{Score, Window};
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

impl TranspositionTable {
    pub fn within(bytes: usize) -> Self {
        // A growing map briefly holds its old and new storage, each partly empty.
        Self { entries: HashMap::new(), capacity: bytes / (4 * size_of::<(u64, Bounds)>()) }
    }
}

/// As `alpha_beta`, but a position is searched again only if what is known does not settle it.
pub(super) fn alpha_beta_with_table<Game: GameTree>(
    search: &mut Search<Game, NoObserver>,
    table: &mut TranspositionTable,
    depth: usize,
    asked: Window,
) -> Result<Choice<Game::Move>, Interrupted> {
    search.enter(asked)?;
    if let Some(score) = search.leaf_score(depth) {
        return Ok(Choice { score, played: None });
    }
    let key = search.game.key(depth);
    let unknown = Bounds { lower: Score::MINUS_INFINITY, upper: Score::PLUS_INFINITY };
    let mut bounds = key.and_then(|key| table.entries.get(&key)).copied().unwrap_or(unknown);
    if bounds.lower >= asked.beta || bounds.lower == bounds.upper {
        return Ok(Choice { score: bounds.lower, played: None });
    }
    if bounds.upper <= asked.alpha {
        return Ok(Choice { score: bounds.upper, played: None });
    }

    let mover = search.game.turn();
    let mut best = Choice::worst_for(mover);
    let mut window = asked;
    for played in search.game.moves() {
        let undo = search.play(played);
        let score = alpha_beta_with_table(search, table, depth - 1, window)?.score;
        search.game.take_back(undo);
        if score.is_better_for(mover, best.score) {
            best = Choice { score, played: Some(played) };
        }
        window.narrow(mover, score);
        if window.alpha >= window.beta {
            break;
        }
    }

    if best.score > asked.alpha {
        bounds.lower = best.score;
    }
    if best.score < asked.beta {
        bounds.upper = best.score;
    }
    if let Some(key) = key.filter(|_| table.entries.len() < table.capacity) {
        table.entries.insert(key, bounds);
    }
    Ok(best)
}
