//! Alpha-beta with a transposition table: the next step after the paper.

use std::collections::HashMap;

use super::choice::Choice;
use super::observer::NoObserver;
use super::score::{Score, Window};
use super::search::Search;
use crate::board::Position;
use crate::search::Interrupted;

/// What is known of each position met so far, by its digest.
///
/// Within one search a position always has the same depth left, since every move adds a mark.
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
pub(super) fn alpha_beta_with_table(
    search: &mut Search<NoObserver>,
    table: &mut TranspositionTable,
    position: &mut Position,
    depth: usize,
    asked: Window,
) -> Result<Choice, Interrupted> {
    search.enter(asked)?;
    if let Some(score) = search.leaf_score(position, depth) {
        return Ok(Choice { score, cell: None });
    }
    let key = position.digest();
    let unknown = Bounds { lower: Score::MINUS_INFINITY, upper: Score::PLUS_INFINITY };
    let mut bounds = table.entries.get(&key).copied().unwrap_or(unknown);
    if bounds.lower >= asked.beta || bounds.lower == bounds.upper {
        return Ok(Choice { score: bounds.lower, cell: None });
    }
    if bounds.upper <= asked.alpha {
        return Ok(Choice { score: bounds.upper, cell: None });
    }

    let mover = position.turn();
    let mut best = Choice::worst_for(mover);
    let mut window = asked;
    for cell in search.moves(position) {
        search.play(position, cell);
        let score = alpha_beta_with_table(search, table, position, depth - 1, window)?.score;
        position.take_back(cell);
        if score.is_better_for(mover, best.score) {
            best = Choice { score, cell: Some(cell) };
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
    if table.entries.len() < table.capacity {
        table.entries.insert(key, bounds);
    }
    Ok(best)
}
