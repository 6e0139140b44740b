//! The values of the openings on 7×6 that are too slow to prove in the time of a move.
//!
//! The file is a sorted list of little-endian 32-bit entries: a position's code, then two bits of value.

use super::board::Board;
use super::shape::{Shape, Usual};
use crate::game::Value;
use crate::rules::{Rules, Searchable};
use crate::search::Limits;
use crate::support::assets::asset;

/// A code has room for no more.
pub(super) const MAX_MARKS: u32 = 12;
/// By the two bits that stand for each.
pub(super) const VALUES: [Value; 4] = [Value::Loss, Value::Draw, Value::Win, Value::Unknown];

/// A position that is not stored may take this many nodes.
pub(super) const HARD_NODES: u64 = 700_000;

/// Whether `limits` can prove what follows from the stored positions. If not, a stored value would
/// stand beside estimates that contradict it, and have no line.
pub fn affords_openings(limits: Limits) -> bool {
    limits.nodes.is_none_or(|nodes| nodes >= 2 * HARD_NODES)
}

/// The columns' heights in unary, then a bit for each mark. Mirror images share the lower code.
pub(super) fn code(board: &Board<u64>) -> u32 {
    let one_way = |own: u64, marks: u64| {
        let (mut heights, mut owners) = (0, 0);
        for column in 0..Usual.width() {
            let [own, marks] =
                [own, marks].map(|set| (set >> (column * Usual.stride())) as u32 & 63);
            heights = heights << (marks.count_ones() + 1) | marks;
            owners = owners << marks.count_ones() | own;
        }
        heights << MAX_MARKS | owners
    };
    let marks = board.own | board.other;
    one_way(board.own, marks).min(one_way(Usual.mirrored(board.own), Usual.mirrored(marks)))
}

/// What an unfinished game is worth to its mover, if the table has it.
pub fn stored_value(game: &impl Searchable) -> Value {
    if game.rules() != Rules::GRAVITY
        || game.free_count() + (MAX_MARKS as usize) < Rules::GRAVITY.area()
    {
        return Value::Unknown;
    }
    let wanted = code(&Board::of(Usual, game));
    let found = entries().binary_search_by_key(&wanted, |&entry| u32::from_le_bytes(entry) >> 2);
    found.map_or(Value::Unknown, |index| VALUES[usize::from(entries()[index][0] & 3)])
}

pub(super) fn entries() -> &'static [[u8; 4]] {
    asset!("gravity/openings.bin").as_chunks().0
}
