//! The weaker levels' search: moves in a noisy heuristic order, checked by a short threat search.

use super::board::Board;
use super::heuristic::heuristic_value;
use super::pattern::Threat;
use super::shape::Shape;
use super::square::Square;
use crate::game::Value;
use crate::rules::{Cell, Position};
use crate::search::Report;

/// How far and how accurately a weak level looks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lookahead {
    /// How far it follows threats. 1 sees its own win, 2 a four to block, 3 its own fork,
    /// 4 an open three to block, 5 its own double threat, and 6 the opponent's. 0 takes a win
    /// too, but does not work towards one: a long line looks no better than a pair.
    pub plies: usize,
    /// The largest relative error that is added to a cell's heuristic value.
    pub noise: f32,
}

/// Follows forcing moves, and counts the positions that it visits.
struct ThreatSearch {
    board: Board,
    nodes: u64,
}

impl ThreatSearch {
    fn after(&mut self, square: Square, look: impl FnOnce(&mut Self) -> bool) -> bool {
        self.nodes += 1;
        self.board.play(square);
        let visible = look(self);
        self.board.undo();
        visible
    }

    /// Whether playing `square` wins within `plies`, by threats alone.
    fn wins_by(&mut self, square: Square, plies: usize) -> bool {
        let needed = if plies >= 5 { Threat::Three } else { Threat::Fork };
        match self.board.threat(square, self.board.turn()) {
            Threat::Win => true,
            threat => {
                plies >= 3
                    && (threat >= needed || self.board.forces_foul(square))
                    && !self.board.is_forbidden(square)
                    && self.after(square, |search| search.loses(plies - 1))
            }
        }
    }

    fn wins(&mut self, plies: usize) -> bool {
        let mover = self.board.turn();
        let squares = if plies >= 5 { self.board.free() } else { self.board.fours(mover) };
        // A quicker win is far cheaper to find, so it is looked for first.
        self.board.threat_counts(mover).wins() > 0
            || (plies >= 5 && self.wins(plies - 2))
            || squares.iter().any(|square| self.wins_by(square, plies))
    }

    fn loses(&mut self, plies: usize) -> bool {
        let replies = if self.board.threat_counts(self.board.turn()).wins() > 0 {
            return false;
        } else if self.board.forced_block().is_some() {
            self.board.blocks()
        } else if plies >= 4 && self.board.is_threatened() {
            self.board.defences()
        } else {
            return false;
        };
        replies.iter().all(|reply| self.after(reply, |search| search.wins(plies - 1)))
    }
}

/// The legal moves, best first by the noisy heuristic. Shapes are capped at what the lookahead can
/// follow, so that a weak level does not block a threat by accident.
fn by_heuristic(
    board: &Board,
    position: &Position,
    lookahead: Lookahead,
    rng: &mut fastrand::Rng,
) -> Vec<Square> {
    let (own_cap, other_cap) = match lookahead.plies {
        0 => (Shape::ClosedTwo, Shape::ClosedTwo),
        1 | 2 => (Shape::ClosedFour, Shape::ClosedTwo),
        3 => (Shape::Win, Shape::OpenTwo),
        _ => (Shape::Win, Shape::Win),
    };
    let marks: Vec<Cell> = position.marks().map(|(cell, _)| cell).collect();
    let mut sort_key = |square: Square| {
        let visible = |mark, cap: Shape| {
            f32::from(heuristic_value(board.shapes(square, mark).map(|shape| shape.min(cap))))
        };
        let lines =
            visible(board.turn(), own_cap) + 0.8 * visible(board.turn().opponent(), other_cap);
        let nearest = marks.iter().map(|mark| mark.distance(square.cell())).min();
        let distance = nearest.unwrap_or(1 + square.cell().distance(position.rules().centre()));
        // Two draws make small errors common and large ones rare.
        let error = 1.0 + lookahead.noise * (rng.f32() + rng.f32() - 1.0);
        (distance <= 2, (lines * error * 100.0) as i32 - 20 * distance as i32 + rng.i32(0..10))
    };
    let mut squares: Vec<Square> = board.allowed(board.free()).iter().collect();
    squares.sort_by_cached_key(|&square| std::cmp::Reverse(sort_key(square)));
    squares
}

/// The legal moves, wins and blocks first, then by the heuristic with little noise.
pub(crate) fn ordered_moves(position: &Position, rng: &mut fastrand::Rng) -> Vec<Cell> {
    let board = Board::new(position);
    let mut squares = by_heuristic(&board, position, Lookahead { plies: 6, noise: 0.1 }, rng);
    let sides = [board.turn(), board.turn().opponent()];
    squares.sort_by_key(|&square| sides.map(|mark| board.threat(square, mark) != Threat::Win));
    squares.into_iter().map(Square::cell).collect()
}

/// The best-looking move that wins soonest, or else is safe for longest, within `lookahead`.
pub(crate) fn shallow_search(
    position: &Position,
    lookahead: Lookahead,
    rng: &mut fastrand::Rng,
) -> Report {
    let mut search = ThreatSearch { board: Board::new(position), nodes: 1 };
    let squares = by_heuristic(&search.board, position, lookahead, rng);
    let depth = lookahead.plies.max(1);
    let win = (1..=depth).step_by(2).find_map(|plies| {
        squares.iter().find(|&&square| search.wins_by(square, plies)).map(|&square| (square, plies))
    });
    let best = win.map(|(square, _)| square).or_else(|| {
        let safe = (1..=lookahead.plies / 2).rev().find_map(|moves| {
            squares.iter().find(|&&it| !search.after(it, |search| search.wins(2 * moves - 1)))
        });
        // Facing two fours, block one: the opponent may overlook the other.
        let block =
            search.board.forced_block().filter(|it| lookahead.plies >= 2 && squares.contains(it));
        safe.copied().or(block).or(squares.first().copied())
    });
    let value = if win.is_some() { Value::Win } else { Value::Unknown };
    Report {
        plies: win.map(|(_, plies)| plies),
        depth,
        nodes: search.nodes,
        ..Report::new(best.map(Square::cell), value)
    }
}
