//! Results that need no search, because the opponent can answer every move by a fixed rule.
//!
//! The follower answers on top of each move, and so gets every second row (Allis's claimeven). Two
//! columns whose lowest free cell is one of its own are paired: it answers in the other (baseinverse).

use super::board::{Board, Margin};
use super::shape::{Shape, Word};
use crate::rules::Bits;

/// Whether following up holds the mover to `margin` or less. That is 0 or a loss.
#[inline(always)]
pub(super) fn holds_to<S: Shape>(shape: S, board: &Board<S::Set>, margin: Margin) -> bool {
    let (mut free, playable) = (board.free(shape), board.playable(shape));
    let mut followers = shape.top_rows();
    if free.count() % 2 == 1 {
        // One column must end with the mover's cell, so the follower has to win in it before then.
        let threat = (board.other_threats & !followers & !playable).lowest();
        if !threat.any() {
            return false;
        }
        followers = followers ^ (shape.support(threat) | shape.above(threat));
        free = free & !shape.above(threat);
    }
    let paired = playable & followers;
    let claimed = free & followers & !playable;
    // The cells over the one that completes the follower's line stay free.
    let wins_in_time = |spare: usize| {
        spare < shape.height()
            && shape.has_line(board.other | (claimed & shape.rows(shape.height() - spare)))
    };
    if margin < 0 && !wins_in_time((-margin - 1) as usize) {
        return false;
    }
    let movers = board.own | (free & !claimed);
    for step in shape.steps() {
        for start in shape.line_starts(movers, step).members() {
            let line = shape.lines_from(start, step) & free;
            // By the time that the line is filled, the follower has its cells beneath it (aftereven).
            if !has_a_pair(line, paired)
                && !shape.has_line(board.other | (claimed & shape.support(line)))
            {
                return false;
            }
        }
    }
    true
}

/// The `paired` cells go together two by two, from the left.
#[inline(always)]
fn has_a_pair<Set: Word>(line: Set, paired: Set) -> bool {
    let mut cells = paired.members();
    (line & paired).is_several()
        && std::iter::from_fn(|| Some(cells.next()? | cells.next()?))
            .any(|pair| line & pair == pair)
}
