//! Puts the moves most likely to be best first.

use super::board::Board;
use super::spot::{Spot, SpotSet};
use super::tunables::*;
use super::weights::{Pressure, Weights, offset_class};
use crate::search::accelerated;

/// A move under its appeal, in one number so that the best is a plain maximum.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ranked(i32);

impl Ranked {
    #[inline]
    fn new(spot: Spot, appeal: i32) -> Self {
        Self(appeal * Spot::COUNT as i32 + spot.index() as i32)
    }

    #[inline]
    pub fn spot(self) -> Spot {
        Spot::from_index(self.0 as usize)
    }

    #[inline]
    pub fn appeal(self) -> i32 {
        self.0 >> Spot::COUNT.ilog2()
    }
}

/// Ranks moves by the weights, and by what has caused cut-offs in this search.
pub(super) struct Ordering<'a> {
    weights: &'a Weights,
    history: [[i16; Spot::COUNT]; 2],
    /// The latest refutation at each ply.
    killers: [Spot; Spot::COUNT],
}

impl<'a> Ordering<'a> {
    pub fn new(weights: &'a Weights) -> Self {
        Self { weights, history: [[0; Spot::COUNT]; 2], killers: [Spot::NONE; Spot::COUNT] }
    }

    /// Appends `spots` to `moves`, unsorted, and returns the highest appeal among them.
    #[inline]
    pub fn rank(&self, board: &Board, spots: SpotSet, moves: &mut Vec<Ranked>) -> i32 {
        let weights = &self.weights.appeal[Pressure::on(board) as usize];
        let (mover, recent) = (board.turn(), [board.recent_move(0), board.recent_move(1)]);
        let (history, killer) = (&self.history[mover.index()], self.killers[board.ply()]);
        let mut highest = i32::MIN;
        for spot in spots.iter() {
            let appeal = i32::from(weights.patterns[0][board.pattern(spot, mover).index()])
                + i32::from(weights.patterns[1][board.pattern(spot, mover.opponent()).index()])
                + i32::from(weights.offsets[0][offset_class(spot, recent[0])])
                + i32::from(weights.offsets[1][offset_class(spot, recent[1])])
                + ((i32::from(history[spot.index()]) * HISTORY_WEIGHT.get()) >> 14)
                + if spot == killer { KILLER_BONUS.get() } else { 0 };
            highest = highest.max(appeal);
            moves.push(Ranked::new(spot, appeal));
        }
        highest
    }

    /// Notes that `best` caused a cut-off after the moves in `failed` had not.
    pub fn reward(&mut self, board: &Board, best: Spot, failed: &[Spot], depth: i32) {
        const LIMIT: i32 = 1 << 14;
        let history = &mut self.history[board.turn().index()];
        let bonus = (depth * HISTORY_RATE.get() / PLY).min(LIMIT / 4);
        let mut nudge = |spot: Spot, change: i32| {
            let old = i32::from(history[spot.index()]);
            history[spot.index()] = (old + change - old * change.abs() / LIMIT) as i16;
        };
        nudge(best, bonus);
        failed.iter().for_each(|&spot| nudge(spot, -bonus / 2));
        self.killers[board.ply()] = best;
    }
}

/// Removes and returns the best of the moves from `start` on.
#[inline]
pub(super) fn take_best(moves: &mut Vec<Ranked>, start: usize) -> Option<Ranked> {
    let untried = &moves[start..];
    let best = accelerated(
        #[inline(always)]
        || untried.iter().fold(i32::MIN, |best, next| best.max(next.0)),
    );
    let place = untried.iter().position(|ranked| ranked.0 == best)?;
    Some(moves.swap_remove(start + place))
}
