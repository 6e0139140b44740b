//! Turns recorded games into examples to learn from.

use std::io;

use crate::board::{Cell, Mark, Position, Rules};
use crate::engine::board::Board;
use crate::engine::pattern::Pattern;
use crate::engine::square::Square;
use crate::engine::weights::{ThreatLevel, offset_class};

/// How much the searches of later moves count towards a position's target.
const TD_LAMBDA: f32 = 0.75;

pub(super) struct Sample {
    /// For the mover and the other side: each pattern, and how many more cells have it than on
    /// the empty board.
    pub patterns: [Box<[(u16, i16)]>; 2],
    /// The mover's expected share of the point.
    pub target: f32,
    pub threat_level: usize,
    /// For each move, the chosen one first: its two patterns and its two offset classes.
    pub moves: Box<[([u16; 2], [u8; 2])]>,
}

fn count_patterns(board: &Board, mark: Mark, counts: &mut [i16], sign: i16) {
    board.free().iter().for_each(|square| counts[board.pattern(square, mark).index()] += sign);
}

fn sample(board: &Board, baseline: &[i16], best: Square, target: f32) -> Sample {
    let sides = [board.turn(), board.turn().opponent()];
    let patterns = sides.map(|mark| {
        let mut counts = baseline.to_vec();
        count_patterns(board, mark, &mut counts, 1);
        (0..).zip(counts).skip(1).filter(|&(_, count)| count != 0).collect()
    });
    let squares = if board.is_threatened() { board.defences() } else { board.near() };
    let others = squares.iter().filter(|&square| square != best);
    let describe = |square: Square| {
        let offsets = [0, 1].map(|plies| offset_class(square, board.recent_move(plies)) as u8);
        (sides.map(|mark| board.pattern(square, mark).index() as u16), offsets)
    };
    let moves = std::iter::once(best).chain(others).map(describe).collect();
    Sample { patterns, target, threat_level: ThreatLevel::on(board) as usize, moves }
}

/// Reads the games that `self_play` wrote, and keeps the positions that the search evaluates.
pub(super) fn read(games: &str) -> io::Result<Vec<Sample>> {
    let start = Position::new(Rules::GOMOKU);
    let mut board = Board::new(&start);
    let mut baseline = vec![0; Pattern::COUNT];
    count_patterns(&board, Mark::X, &mut baseline, -1);
    let mut samples = Vec::new();
    for (number, line) in (1..).zip(games.lines()) {
        let wrong = || io::Error::other(format!("line {number} is not a self-play game"));
        let (points, moves) = parse(line, &start).ok_or_else(wrong)?;
        // From X's side and from the end backwards, each estimate blended with those after it.
        let mut later = points;
        let mut targets = vec![0.0; moves.len()];
        for (ply, &(played, searched)) in moves.iter().enumerate().rev() {
            let Some((best, estimate)) = searched else { break };
            let flip = |share: f32| if ply % 2 == 0 { share } else { 1.0 - share };
            let lambda = if played == best { TD_LAMBDA } else { 0.0 };
            later = lambda * later + (1.0 - lambda) * flip(estimate);
            targets[ply] = flip(later);
        }
        for ((played, searched), target) in moves.into_iter().zip(targets) {
            let is_quiet = board.static_result().is_none() && board.forced_block().is_none();
            if let Some((best, _)) = searched.filter(|_| is_quiet) {
                samples.push(sample(&board, &baseline, Square::of(best), target));
            }
            board.play(Square::of(played));
        }
        board.rewind();
    }
    Ok(samples)
}

/// X's points, and each move with the search's choice and estimate unless it is an opening move.
fn parse(line: &str, start: &Position) -> Option<(f32, Vec<(Cell, Option<(Cell, f32)>)>)> {
    let mut words = line.split(' ');
    let mut position = start.clone();
    let points = words.next()?.parse().ok()?;
    let moves = words.map(|word| {
        let (played, searched) = match word.split(':').collect::<Vec<_>>()[..] {
            [played] => (played, None),
            [played, best, estimate] => {
                (played, Some((best.parse().ok()?, estimate.parse().ok()?)))
            }
            _ => return None,
        };
        let played = played.parse().ok()?;
        position.play(played).ok().map(|()| (played, searched))
    });
    Some((points, moves.collect::<Option<_>>()?))
}
