//! Wins in two and three moves, read off the lines without playing. Not for Gravity.
//!
//! A fork is a square on two lines that need two marks each and have different other gaps.

use smallvec::SmallVec;

use super::board::Board;
use super::lines::Square;
use crate::rules::Mark;

/// The gaps of lines that need `N` marks.
type Gaps<const N: usize> = SmallVec<[[Square; N]; 32]>;
pub(super) type Squares = SmallVec<[Square; 8]>;

fn gaps<const N: usize>(board: &Board, mark: Mark) -> Gaps<N> {
    let mut all = Gaps::new();
    board.for_lines(mark, N, |line| {
        let mut gaps = [0; N];
        gaps.iter_mut().zip(board.gaps(line)).for_each(|(slot, gap)| *slot = gap);
        all.push(gaps);
    });
    all
}

/// The other gap of `pair`, if `square` is one of them.
#[inline]
fn partner(pair: [Square; 2], square: Square) -> Option<Square> {
    match pair {
        [first, second] if first == square => Some(second),
        [first, second] if second == square => Some(first),
        _ => None,
    }
}

/// The squares that each spoil every fork among `pairs`. `None` if there is no fork.
fn stoppers_of(pairs: &[[Square; 2]]) -> Option<Squares> {
    let mut stoppers: Option<Squares> = None;
    for (index, &pair) in pairs.iter().enumerate() {
        for [fork, first] in [pair, [pair[1], pair[0]]] {
            let others = pairs[index + 1..].iter().filter_map(|&other| partner(other, fork));
            for second in others.filter(|&second| second != first) {
                let these = [fork, first, second];
                stoppers
                    .get_or_insert_with(|| Squares::from_slice(&these))
                    .retain(|square| these.contains(square));
            }
        }
    }
    stoppers
}

/// The squares that each spoil every fork of `mark`. `None` if it has no fork.
#[inline]
pub(super) fn stoppers(board: &Board, mark: Mark) -> Option<Squares> {
    if board.count(mark, 2) < 2 { None } else { stoppers_of(&gaps(board, mark)) }
}

/// The moves that would win in three if the opponent could only block. `mark` must have neither
/// a win at once nor a fork.
pub(super) fn double_threats(board: &Board, mark: Mark) -> Squares {
    let pairs = gaps::<2>(board, mark);
    let triples = gaps::<3>(board, mark);
    let mut crossings = [0u8; crate::rules::Rules::MAX_SIDE.pow(2)];
    triples.iter().flatten().for_each(|&square| crossings[square] += 1);
    let mut found = Squares::new();
    for &square in triples.iter().flatten() {
        // Taking the count also keeps a square from being looked at twice.
        let crossing = usize::from(std::mem::take(&mut crossings[square]));
        let block = pairs.iter().find_map(|&pair| partner(pair, square));
        // Forks that no one mark stops take four pairs, of which two must be new.
        if crossing == 0 || (block.is_none() && (crossing < 2 || crossing + pairs.len() < 4)) {
            continue;
        }
        let mut after: Gaps<2> =
            pairs.iter().copied().filter(|pair| !pair.contains(&square)).collect();
        for &[first, second, third] in triples.iter().filter(|triple| triple.contains(&square)) {
            after.push(match square {
                _ if square == first => [second, third],
                _ if square == second => [first, third],
                _ => [first, second],
            });
        }
        let wins = stoppers_of(&after).is_some_and(|stoppers| match block {
            Some(block) => !stoppers.contains(&block),
            None => stoppers.is_empty(),
        });
        found.extend(wins.then_some(square));
    }
    found
}
