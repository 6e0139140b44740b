//! Searches for a victory by continuous fours (VCF), each of which the defender must block.

use std::collections::HashMap;

use super::board::Board;
use super::pattern::Threat;
use super::score::Score;
use super::square::{Bitboard, Square};
use crate::search::{Interrupted, Meter};

/// The score of the win, if one was found.
type VcfResult = Result<Option<Score>, Interrupted>;

/// The fours that the side to move may play: any, or only the block if it faces a four itself.
#[inline]
pub(super) fn playable_fours(board: &Board, among: Bitboard) -> Bitboard {
    let fours = board.fours(board.turn());
    match board.forced_block() {
        Some(_) if board.rule.is_refereed() => fours & board.blocks(),
        Some(block) => fours & Bitboard::from_iter([block]),
        None => board.allowed(fours & among),
    }
}

/// Plays a four and its block, and returns the win that this or `search_on` then proves.
#[inline]
fn try_four(
    board: &mut Board,
    meter: &mut Meter,
    four: Square,
    mut search_on: impl FnMut(&mut Board, &mut Meter) -> VcfResult,
) -> VcfResult {
    let mut win = Some(Score::win_at(board.ply() + 3));
    if board.threat(four, board.turn()) == Threat::Fork {
        return Ok(win);
    }
    let mut only_block = None;
    if !board.rule.is_refereed() {
        board.for_each_completion(four, board.turn(), |square| only_block = Some(square));
    }
    meter.count_node()?;
    board.play(four);
    if let Some(block) = only_block {
        win = try_block(board, meter, block, &mut search_on)?;
    } else {
        // A four can have no legal block in Renju, and two in Caro. The slowest win counts.
        for block in board.blocks().iter() {
            win = win.min(try_block(board, meter, block, &mut search_on)?);
            if win.is_none() {
                break;
            }
        }
    }
    board.undo();
    Ok(win)
}

#[inline(always)]
fn try_block(
    board: &mut Board,
    meter: &mut Meter,
    block: Square,
    search_on: &mut impl FnMut(&mut Board, &mut Meter) -> VcfResult,
) -> VcfResult {
    meter.count_node()?;
    board.play(block);
    let win = match board.static_result() {
        Some(score) => score.is_win().then_some(score),
        None => search_on(board, meter)?,
    };
    board.undo();
    Ok(win)
}

/// A quick try for the leaves of the main search: each four must build on the one before.
pub(super) fn quick_vcf(
    board: &mut Board,
    meter: &mut Meter,
    among: Bitboard,
    fours_left: i32,
) -> VcfResult {
    let mover = board.turn();
    let forced = board.threat_counts(mover.opponent()).wins() > 0;
    if board.threat_counts(mover).fours() == 0 || fours_left <= 0 {
        return Ok(None);
    }
    for four in playable_fours(board, among).iter() {
        if forced || board.threat(four, mover) >= Threat::FourPlus || board.forces_foul(four) {
            let next =
                if forced { among | board.lines_through(four) } else { board.lines_through(four) };
            let search_on = |board: &mut Board, meter: &mut Meter| {
                quick_vcf(board, meter, next, fours_left - 1)
            };
            if let Some(win) = try_four(board, meter, four, search_on)? {
                return Ok(Some(win));
            }
        }
    }
    Ok(None)
}

/// The first move and the score of the shortest win that is found within `meter`'s limits.
pub(super) fn shortest_vcf(board: &mut Board, meter: &mut Meter) -> Option<(Square, Score)> {
    let wins = |mark| board.threat_counts(mark).wins();
    if wins(board.turn()) > 0 || wins(board.turn().opponent()) > 1 {
        return None;
    }
    let mut found: Option<(Square, Score)> = None;
    for connected in [true, false] {
        let mut search = VcfSearch { failed: HashMap::new(), connected };
        // Each win that is found leaves fewer fours for the next search.
        loop {
            let best = found.map(|(_, score)| score);
            let fours = best.map_or(Square::COUNT, |score| score.plies() / 2 - 1);
            match search.attack(board, meter, Bitboard::EMPTY, fours) {
                Ok(Some((square, score))) if Some(score) > best => found = Some((square, score)),
                Ok(_) => break,
                Err(Interrupted) => {
                    board.rewind();
                    return found;
                }
            }
        }
    }
    found
}

/// The full search, for the root. It remembers failures, since fours can come in any order.
struct VcfSearch {
    /// The most fours with which each position has been searched without a win.
    failed: HashMap<u64, usize>,
    /// Whether each four after the first must share a line with an earlier one.
    connected: bool,
}

impl VcfSearch {
    fn attack(
        &mut self,
        board: &mut Board,
        meter: &mut Meter,
        lines: Bitboard,
        fours_left: usize,
    ) -> Result<Option<(Square, Score)>, Interrupted> {
        if fours_left == 0
            || self.failed.get(&board.key()).is_some_and(|&tried| tried >= fours_left)
        {
            return Ok(None);
        }
        let is_root = board.ply() == 0;
        let among = if self.connected && !is_root { lines } else { Bitboard::ALL };
        let latest =
            if is_root { Bitboard::EMPTY } else { board.lines_through(board.recent_move(1)) };
        let mut fours: Vec<Square> = playable_fours(board, among).iter().collect();
        fours.sort_by_key(|&four| (latest.contains(four), board.threat(four, board.turn())));
        for four in fours.into_iter().rev() {
            let lines = lines | board.lines_through(four);
            let search_on = |board: &mut Board, meter: &mut Meter| {
                Ok(self.attack(board, meter, lines, fours_left - 1)?.map(|(_, score)| score))
            };
            let limit = Score::win_at(board.ply() + 2 * fours_left + 1);
            if let Some(win) = try_four(board, meter, four, search_on)?.filter(|&win| win >= limit)
            {
                return Ok(Some((four, win)));
            }
        }
        self.failed.insert(board.key(), fours_left);
        Ok(None)
    }
}
