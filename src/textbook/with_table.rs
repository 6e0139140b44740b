//! Alpha-beta with a transposition table: the next step after the paper.

use std::collections::HashMap;

use super::choice::Choice;
use super::observer::Unobserved;
use super::score::{Score, Window};
use super::search::Search;
use crate::board::Position;
use crate::search::Interrupted;

/// What is known of each position met so far, by its digest.
///
/// Within one search a position always has the same depth left, since every move adds a mark.
pub(super) struct Table {
    known: HashMap<u64, Range>,
    capacity: usize,
}

/// The true value lies between these scores, both included.
#[derive(Clone, Copy)]
struct Range {
    lower: Score,
    upper: Score,
}

impl Table {
    pub fn within(bytes: usize) -> Self {
        // A growing map briefly holds its old and new storage, each partly empty.
        Self { known: HashMap::new(), capacity: bytes / (4 * size_of::<(u64, Range)>()) }
    }
}

/// As `alpha_beta`, but a position is searched again only if what is known does not settle it.
pub(super) fn alpha_beta_with_table(
    search: &mut Search<Unobserved>,
    table: &mut Table,
    position: &mut Position,
    depth: usize,
    asked: Window,
) -> Result<Choice, Interrupted> {
    search.enter(asked)?;
    if let Some(score) = search.leaf_score(position, depth) {
        return Ok(Choice { score, cell: None });
    }
    let key = position.digest();
    let unknown = Range { lower: Score::MINUS_INFINITY, upper: Score::PLUS_INFINITY };
    let mut range = table.known.get(&key).copied().unwrap_or(unknown);
    if range.lower >= asked.beta || range.lower == range.upper {
        return Ok(Choice { score: range.lower, cell: None });
    }
    if range.upper <= asked.alpha {
        return Ok(Choice { score: range.upper, cell: None });
    }

    let mover = position.turn();
    let (mut best, mut window) = (Choice::worst_for(mover), asked);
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
        range.lower = best.score;
    }
    if best.score < asked.beta {
        range.upper = best.score;
    }
    if table.known.len() < table.capacity {
        table.known.insert(key, range);
    }
    Ok(best)
}
