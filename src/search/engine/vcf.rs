//! Searches for a victory by continuous fours (VCF), each of which the defender must block.

use std::collections::HashMap;

use super::board::Board;
use super::pattern::Threat;
use super::score::Score;
use super::square::{Bitboard, Square};
use crate::search::{Interrupted, Meter};

/// The fours that the side to move may play: any, or only the block if it faces a four itself.
#[inline]
fn playable_fours(board: &Board, among: Bitboard) -> Bitboard {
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
    mut search_on: impl FnMut(&mut Board, &mut Meter) -> Result<Option<Score>, Interrupted>,
) -> Result<Option<Score>, Interrupted> {
    if board.threat(four, board.turn()) == Threat::Fork {
        return Ok(Some(Score::win_at(board.ply() + 3)));
    }
    if board.rule.is_refereed() {
        return try_every_block(board, meter, four, &mut search_on);
    }
    let mut block = four;
    board.for_each_completion(four, board.turn(), |square| block = square);
    for square in [four, block] {
        meter.count_node()?;
        board.play(square);
    }
    let win = match board.static_result() {
        Some(score) => score.is_win().then_some(score),
        None => search_on(board, meter)?,
    };
    board.undo();
    board.undo();
    Ok(win)
}

type SearchOn<'a> = &'a mut dyn FnMut(&mut Board, &mut Meter) -> Result<Option<Score>, Interrupted>;

/// A four can have no legal block in Renju, and two in Caro. The slowest win counts.
#[inline(never)]
fn try_every_block(
    board: &mut Board,
    meter: &mut Meter,
    four: Square,
    search_on: SearchOn,
) -> Result<Option<Score>, Interrupted> {
    let mut slowest = Some(Score::win_at(board.ply() + 3));
    meter.count_node()?;
    board.play(four);
    for block in board.blocks().iter() {
        meter.count_node()?;
        board.play(block);
        // `None` is the least, so one block that holds decides.
        slowest = slowest.min(match board.static_result() {
            Some(score) => score.is_win().then_some(score),
            None => search_on(board, meter)?,
        });
        board.undo();
        if slowest.is_none() {
            break;
        }
    }
    board.undo();
    Ok(slowest)
}

/// A quick try for the leaves of the main search: each four must build on the one before.
pub(super) fn quick_vcf(
    board: &mut Board,
    meter: &mut Meter,
    among: Bitboard,
    fours_left: i32,
) -> Result<Option<Score>, Interrupted> {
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

/// The full search, for the root. It remembers failures, since fours can come in any order.
#[derive(Default)]
pub(super) struct VcfSearch {
    /// The most fours with which each position has been searched without a win.
    failed: HashMap<u64, usize>,
    /// Whether each four after the first must share a line with an earlier one.
    connected: bool,
    /// The best first move so far, and its score.
    pub found: Option<(Square, Score)>,
}

impl VcfSearch {
    /// The first move and the score of the shortest win that is found within `meter`'s limits.
    pub fn at_root(board: &mut Board, meter: &mut Meter) -> Option<(Square, Score)> {
        let wins = |mark| board.threat_counts(mark).wins();
        if wins(board.turn()) > 0 || wins(board.turn().opponent()) > 1 {
            return None;
        }
        let mut search = Self::default();
        if search.run(board, meter).is_err() {
            board.rewind();
        }
        search.found
    }

    /// Finds a win, and then ever shorter ones. Whatever is in `found` stays valid if interrupted.
    pub fn run(&mut self, board: &mut Board, meter: &mut Meter) -> Result<(), Interrupted> {
        for connected in [true, false] {
            self.connected = connected;
            self.failed.clear();
            loop {
                let fours = self.found.map_or(Square::COUNT, |(_, score)| score.plies() / 2 - 1);
                let best = self.found.map(|(_, score)| score);
                match self.attack(board, meter, Bitboard::EMPTY, fours)? {
                    Some((square, score)) if Some(score) > best => {
                        self.found = Some((square, score))
                    }
                    _ => break,
                }
            }
        }
        Ok(())
    }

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
        let among = if self.connected && board.ply() > 0 { lines } else { Bitboard::ALL };
        let latest = if board.ply() > 0 {
            board.lines_through(board.recent_move(1))
        } else {
            Bitboard::EMPTY
        };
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
