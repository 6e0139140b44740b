//! Searches for a win by continuous fours, each of which leaves the defender one reply.

use std::collections::HashMap;

use super::board::Board;
use super::pattern::Threat;
use super::score::Score;
use super::spot::{Spot, SpotSet};
use crate::search::{Interrupted, Meter};

/// The fours that the side to move may play: any, or only the block if it faces a four itself.
#[inline]
fn playable_fours(board: &Board, among: SpotSet) -> SpotSet {
    let fours = board.fours(board.turn());
    match board.forced_block() {
        Some(block) => fours & SpotSet::from_iter([block]),
        None => fours & among,
    }
}

/// Plays a four and its block, and returns the win that this or `go_on` then proves.
#[inline]
fn try_four(
    board: &mut Board,
    meter: &mut Meter,
    four: Spot,
    go_on: impl FnOnce(&mut Board, &mut Meter) -> Result<Option<Score>, Interrupted>,
) -> Result<Option<Score>, Interrupted> {
    if board.threat(four, board.turn()) == Threat::Fork {
        return Ok(Some(Score::win_at(board.ply() + 3)));
    }
    let mut block = four;
    board.for_each_completion(four, board.turn(), |spot| block = spot);
    for spot in [four, block] {
        meter.count_node()?;
        board.play(spot);
    }
    let win = match board.verdict() {
        Some(score) => score.is_win().then_some(score),
        None => go_on(board, meter)?,
    };
    board.undo();
    board.undo();
    Ok(win)
}

/// A quick try for the leaves of the main search: each four must build on the one before.
pub(super) fn quick_win(
    board: &mut Board,
    meter: &mut Meter,
    among: SpotSet,
    fours_left: i32,
) -> Result<Option<Score>, Interrupted> {
    let mover = board.turn();
    let forced = board.tally(mover.opponent()).wins() > 0;
    if board.tally(mover).fours() == 0 || fours_left <= 0 {
        return Ok(None);
    }
    for four in playable_fours(board, among).iter() {
        if forced || board.threat(four, mover) >= Threat::FourPlus {
            let next = if forced { among | board.star(four) } else { board.star(four) };
            let go_on = |board: &mut Board, meter: &mut Meter| {
                quick_win(board, meter, next, fours_left - 1)
            };
            if let Some(win) = try_four(board, meter, four, go_on)? {
                return Ok(Some(win));
            }
        }
    }
    Ok(None)
}

/// The full search, for the root. It remembers failures, since fours can come in any order.
#[derive(Default)]
pub(super) struct FourSearch {
    /// The most fours with which each position has been tried in vain.
    failed: HashMap<u64, usize>,
    /// Whether each four after the first must share a line with an earlier one.
    connected: bool,
    /// The best first move so far, and its score.
    pub found: Option<(Spot, Score)>,
}

impl FourSearch {
    /// Finds a win, and then ever shorter ones. Whatever is in `found` stays valid if interrupted.
    pub fn run(&mut self, board: &mut Board, meter: &mut Meter) -> Result<(), Interrupted> {
        for connected in [true, false] {
            self.connected = connected;
            self.failed.clear();
            loop {
                let fours = self.found.map_or(Spot::COUNT, |(_, score)| score.plies() / 2 - 1);
                let best = self.found.map(|(_, score)| score);
                match self.attack(board, meter, SpotSet::EMPTY, fours)? {
                    Some((spot, score)) if Some(score) > best => self.found = Some((spot, score)),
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
        lines: SpotSet,
        fours_left: usize,
    ) -> Result<Option<(Spot, Score)>, Interrupted> {
        if fours_left == 0
            || self.failed.get(&board.key()).is_some_and(|&tried| tried >= fours_left)
        {
            return Ok(None);
        }
        let among = if self.connected && board.ply() > 0 { lines } else { SpotSet::ALL };
        let latest =
            if board.ply() > 0 { board.star(board.recent_move(1)) } else { SpotSet::EMPTY };
        let mut fours: Vec<Spot> = playable_fours(board, among).iter().collect();
        fours.sort_by_key(|&four| (latest.contains(four), board.threat(four, board.turn())));
        for four in fours.into_iter().rev() {
            let lines = lines | board.star(four);
            let go_on = |board: &mut Board, meter: &mut Meter| {
                Ok(self.attack(board, meter, lines, fours_left - 1)?.map(|(_, score)| score))
            };
            let limit = Score::win_at(board.ply() + 2 * fours_left + 1);
            if let Some(win) = try_four(board, meter, four, go_on)?.filter(|&win| win >= limit) {
                return Ok(Some((four, win)));
            }
        }
        self.failed.insert(board.key(), fours_left);
        Ok(None)
    }
}
