//! Judges a position of ultimate by each side's chance of taking each small board.

use std::sync::LazyLock;

use super::three::{FULL, completing, has_line, places};

/// The chance that a small board gets another mark before the game ends.
const GOES_ON: f32 = 0.9;
/// The chance that a mark goes on its best cell, and not on one that suits the larger game.
const WELL_PLACED: f32 = 0.5;
/// How much of the way to a won board a side has come when it is to move and can take it.
const TAKEABLE: f32 = 0.5;
/// Keeps the ratio of two tiny chances from looking decisive.
const DRAWISH: f32 = 0.05;
const SCALE: f32 = 300.0;
const FREE_CHOICE: i32 = 30;

const BOARDS: usize = 3_usize.pow(9);

/// A set of places, read as digits in base 3.
static TERNARY: [u16; 512] = {
    let mut table = [0; 512];
    let mut set = 1;
    while set < 512 {
        table[set] = 3 * table[set / 2] + set as u16 % 2;
        set += 1;
    }
    table
};

#[inline(always)]
fn index(own: u16, other: u16) -> usize {
    usize::from(TERNARY[usize::from(own & FULL)] + 2 * TERNARY[usize::from(other & FULL)])
}

/// For each small board, a side's chance of winning it if either side is as likely to add a mark.
static CHANCES: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let mut chances = vec![0.0; BOARDS];
    // Downwards, so that every board with one more mark is done first.
    for own in (0..=FULL).rev() {
        for other in (0..=FULL).rev().filter(|other| other & own == 0) {
            let free = FULL & !(own | other);
            let added = |side: u16| {
                places(free).map(move |place| (own | side << place, other | (1 - side) << place))
            };
            let after = |side| added(side).map(|(own, other)| chances[index(own, other)]);
            let best = after(1).fold(0.0, f32::max) + after(0).fold(1.0, f32::min);
            let mean = after(1).chain(after(0)).sum::<f32>() / free.count_ones() as f32;
            chances[index(own, other)] = match (has_line(own), has_line(other) || free == 0) {
                (true, _) => 1.0,
                (_, true) => 0.0,
                _ => GOES_ON * (WELL_PLACED * best + (1.0 - WELL_PLACED) * mean) / 2.0,
            };
        }
    }
    chances
});

/// The number of lines of small boards that a side can expect.
#[inline(always)]
fn expected_lines([a, b, c, d, e, f, g, h, i]: [f32; 9]) -> f32 {
    a * (b * c + d * g) + i * (c * f + g * h) + e * (d * f + b * h + a * i + c * g)
}

/// For the side that has the marks `own` and is to move on one of the boards `allowed`.
#[inline(always)]
pub(super) fn evaluate(own: &[u16; 9], other: &[u16; 9], allowed: u16) -> i32 {
    let table = CHANCES.as_slice();
    let mut ours: [f32; 9] = std::array::from_fn(|board| table[index(own[board], other[board])]);
    let mut theirs: [f32; 9] = std::array::from_fn(|board| table[index(other[board], own[board])]);
    let is_takeable = |&board: &usize| completing(own[board]) & !other[board] != 0;
    if let Some(board) = places(allowed).find(is_takeable) {
        ours[board] += TAKEABLE * (1.0 - ours[board]);
        theirs[board] *= 1.0 - TAKEABLE;
    }
    let (ours, theirs) = (expected_lines(ours), expected_lines(theirs));
    let lead = (ours - theirs) / (ours + theirs + DRAWISH);
    (SCALE * lead) as i32 + if allowed.is_power_of_two() { 0 } else { FREE_CHOICE }
}
