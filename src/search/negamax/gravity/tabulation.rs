//! Computes the table of openings.

use std::collections::BTreeMap;
use std::sync::Mutex;

use super::board::Board;
use super::openings::{HARD_NODES, MAX_MARKS, code};
use super::question::decide;
use super::shape::{Usual, Word};
use crate::rules::Bits;
use crate::search::negamax::table::TranspositionTable;
use crate::search::{Budget, Control, Limits};

/// The table has every position with up to this many marks, and then what follows from the hard ones.
const ALL_UP_TO: u32 = 8;

type Positions = BTreeMap<u32, Board<u64>>;

/// The positions that the moves lead to, but for a move that wins.
fn children(board: &Board<u64>) -> impl Iterator<Item = (u32, Board<u64>)> {
    let moves = (board.playable(Usual) & !board.own_threats).members();
    moves.map(|cell| board.after(Usual, cell)).map(|child| (code(&child), child))
}

/// The value, as 0 for a loss, 1 for a draw and 2 for a win, and the nodes that it took.
fn solve(board: &Board<u64>) -> (u32, u64) {
    let (limits, control) = (Limits::new(), Control::new());
    let (table, budget) = (&mut TranspositionTable::new(limits), Budget::new(limits, &control));
    let mut reaches =
        |target| decide(Usual, board, target, table, budget).expect("it has no limit").0 >= target;
    (if reaches(1) { 2 } else { reaches(0).into() }, budget.nodes())
}

/// The content of `assets/gravity/openings.bin`. It takes a core about an hour.
/// `progress` hears of each position that is solved: its marks, and how many of that many are left.
pub fn tabulate_gravity(threads: usize, progress: impl Fn(u32, usize) + Sync) -> Vec<u8> {
    let mut levels = vec![Positions::from([(code(&Board::default()), Board::default())])];
    for marks in 0..ALL_UP_TO as usize {
        levels.push(levels[marks].values().flat_map(children).collect());
    }
    let (mut values, mut open) = (BTreeMap::new(), levels.pop().unwrap_or_default());
    for marks in ALL_UP_TO..=MAX_MARKS {
        let work = Mutex::new((std::mem::take(&mut open), &mut values, &mut open));
        let lock = || work.lock().expect("no thread panics");
        let take = || lock().0.pop_first();
        let worker = || {
            while let Some((code, board)) = take() {
                let (value, nodes) = solve(&board);
                let (left, values, next) = &mut *lock();
                values.insert(code, value);
                next.extend(children(&board).filter(|_| nodes > HARD_NODES));
                progress(marks, left.len());
            }
        };
        std::thread::scope(|scope| (0..threads).for_each(|_| _ = scope.spawn(worker)));
    }
    for (code, board) in levels.into_iter().rev().flatten() {
        let wins = (board.own_threats & board.playable(Usual)).any().then_some(2);
        let best = children(&board).map(|(child, _)| 2 - values[&child]).chain(wins).max();
        values.insert(code, best.expect("the board is not full"));
    }
    values.into_iter().flat_map(|(code, value)| (code << 2 | value).to_le_bytes()).collect()
}
