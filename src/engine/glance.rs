//! Chooses a move as a person does: by what looks good, checked against the threats in sight.

use super::board::Board;
use super::pattern::Threat;
use super::shape::Shape;
use super::spot::Spot;
use super::weights::worth;
use crate::board::{Cell, Position};
use crate::search::{Report, Value};

/// How much of a position a player takes in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sight {
    /// How far it follows threats. 1 sees its own win, 2 a four to block, 3 its own fork,
    /// 4 an open three to block, 5 its own double threat, and 6 the opponent's.
    pub plies: usize,
    /// By what share its sense of a cell's worth may be off.
    pub blur: f32,
}

/// Follows forcing moves, and counts the positions that it visits.
struct Eye {
    board: Board,
    nodes: u64,
}

impl Eye {
    fn after(&mut self, spot: Spot, look: impl FnOnce(&mut Self) -> bool) -> bool {
        self.nodes += 1;
        self.board.play(spot);
        let seen = look(self);
        self.board.undo();
        seen
    }

    /// Whether playing `spot` wins within `plies`, by threats alone.
    fn wins_by(&mut self, spot: Spot, plies: usize) -> bool {
        let needed = if plies >= 5 { Threat::Three } else { Threat::Fork };
        match self.board.threat(spot, self.board.turn()) {
            Threat::Win => true,
            threat => {
                plies >= 3 && threat >= needed && self.after(spot, |eye| eye.loses(plies - 1))
            }
        }
    }

    fn wins(&mut self, plies: usize) -> bool {
        let mover = self.board.turn();
        let spots = if plies >= 5 { self.board.free() } else { self.board.fours(mover) };
        // A quicker win is far cheaper to find, so it is looked for first.
        self.board.tally(mover).wins() > 0
            || (plies >= 5 && self.wins(plies - 2))
            || spots.iter().any(|spot| self.wins_by(spot, plies))
    }

    fn loses(&mut self, plies: usize) -> bool {
        let mover = self.board.turn();
        if self.board.tally(mover).wins() > 0 {
            false
        } else if let Some(block) = self.board.forced_block() {
            self.after(block, |eye| eye.wins(plies - 1))
        } else {
            plies >= 4
                && self.board.is_threatened()
                && self
                    .board
                    .defences()
                    .iter()
                    .all(|spot| self.after(spot, |eye| eye.wins(plies - 1)))
        }
    }
}

/// The free cells, those that look best first. Lines beyond a player's sight look like any other.
fn by_appeal(
    board: &Board,
    position: &Position,
    sight: Sight,
    rng: &mut fastrand::Rng,
) -> Vec<Spot> {
    let (own_cap, other_cap) = match sight.plies {
        ..=2 => (Shape::ClosedFour, Shape::ClosedTwo),
        3 => (Shape::Win, Shape::OpenTwo),
        _ => (Shape::Win, Shape::Win),
    };
    let marks: Vec<Cell> = position.marks().map(|(cell, _)| cell).collect();
    let mut appeal = |spot: Spot| {
        let seen = |mark, cap: Shape| {
            f32::from(worth(board.shapes(spot, mark).map(|shape| shape.min(cap))))
        };
        let lines = seen(board.turn(), own_cap) + 0.8 * seen(board.turn().opponent(), other_cap);
        let nearest = marks.iter().map(|mark| mark.distance(spot.cell())).min();
        let distance = nearest.unwrap_or(1 + spot.cell().distance(position.rules().centre()));
        // Two draws make small errors common and large ones rare.
        let error = 1.0 + sight.blur * (rng.f32() + rng.f32() - 1.0);
        (distance <= 2, (lines * error * 100.0) as i32 - 20 * distance as i32 + rng.i32(0..10))
    };
    let mut spots: Vec<Spot> = board.free().iter().collect();
    spots.sort_by_cached_key(|&spot| std::cmp::Reverse(appeal(spot)));
    spots
}

/// The free cells, wins and blocks first, then as they look to a careful player.
pub(crate) fn moves_by_appeal(position: &Position, rng: &mut fastrand::Rng) -> Vec<Cell> {
    let board = Board::new(position);
    let mut spots = by_appeal(&board, position, Sight { plies: 6, blur: 0.1 }, rng);
    let sides = [board.turn(), board.turn().opponent()];
    spots.sort_by_key(|&spot| sides.map(|mark| board.threat(spot, mark) != Threat::Win));
    spots.into_iter().map(Spot::cell).collect()
}

/// The most appealing move that wins soonest, or else that is safe for longest, within `sight`.
pub(crate) fn glance(position: &Position, sight: Sight, rng: &mut fastrand::Rng) -> Report {
    let mut eye = Eye { board: Board::new(position), nodes: 1 };
    let spots = by_appeal(&eye.board, position, sight, rng);
    let win = (1..=sight.plies).step_by(2).find_map(|plies| {
        spots.iter().find(|&&spot| eye.wins_by(spot, plies)).map(|&spot| (spot, plies))
    });
    let best = win.map(|(spot, _)| spot).or_else(|| {
        let safe = (1..=sight.plies / 2).rev().find_map(|moves| {
            spots.iter().copied().find(|&spot| !eye.after(spot, |eye| eye.wins(2 * moves - 1)))
        });
        // Facing two fours, block one: the opponent may overlook the other.
        safe.or(eye.board.forced_block().filter(|_| sight.plies >= 2)).or(spots.first().copied())
    });
    let value = if win.is_some() { Value::Win } else { Value::Unknown };
    Report {
        plies: win.map(|(_, plies)| plies),
        depth: sight.plies,
        nodes: eye.nodes,
        ..Report::new(best.map(Spot::cell), value)
    }
}
