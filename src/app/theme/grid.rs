//! Where a board and its cells lie.

use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};
use tictactree::{Cell, Rule, Rules};

/// The radius of a hole in Gravity's frame, in cells.
pub const HOLE: f32 = 0.4;

/// How far the main board reaches beyond its cells, in cells.
pub fn border(rules: Rules) -> f32 {
    match rules.rule() {
        Rule::Gravity => 0.1,
        Rule::Ultimate => 0.05,
        _ => 0.0,
    }
}

/// The height of the coordinates of the main board in `room`.
pub fn coordinate_size(room: Rect) -> f32 {
    (room.size().min_elem() / 48.0).clamp(11.0, 14.0).round()
}

/// Where a board's cells lie, in the overlay's points.
#[derive(Clone, Copy)]
pub struct Grid {
    pub rules: Rules,
    pub rect: Rect,
    pub cell_size: f32,
}

impl Grid {
    /// The largest grid that is centred in `room`.
    pub fn filling(room: Rect, rules: Rules) -> Self {
        let cells = vec2(rules.width() as f32, rules.height() as f32);
        let cell_size = (room.size() / cells).min_elem().max(0.01);
        Self { rules, rect: Rect::from_center_size(room.center(), cells * cell_size), cell_size }
    }

    /// The main board. In a phone's room it leaves only what its coordinates need, on the left and
    /// below. In a larger one it has an even margin.
    pub fn of_board(room: Rect, rules: Rules) -> Self {
        let side = room.size().min_elem();
        let air = (0.1 * (side - 330.0)).min(0.055 * side).max(3.0);
        let (text, digits) = (coordinate_size(room), if rules.height() < 10 { 1.0 } else { 2.0 });
        let (left, below) = (0.6 * text * digits + 5.0, text + 4.0);
        let inner = Rect::from_min_max(
            room.min + vec2(left.max(air), air),
            room.max - vec2(air, below.max(air)),
        );
        let cells = vec2(rules.width() as f32, rules.height() as f32);
        let cell_size = (inner.size() / (cells + Vec2::splat(2.0 * border(rules)))).min_elem();
        Self::filling(Rect::from_center_size(inner.center(), cells * cell_size), rules)
    }

    /// The main board with its border.
    pub fn outline(&self) -> Rect {
        self.rect.expand(border(self.rules) * self.cell_size)
    }

    pub fn centre(&self, cell: Cell) -> Pos2 {
        self.rect.min
            + self.cell_size
                * vec2(cell.column() as f32 + 0.5, self.rules.row_from_top(cell) as f32 + 0.5)
    }

    pub fn square(&self, cell: Cell) -> Rect {
        Rect::from_center_size(self.centre(cell), vec2(self.cell_size, self.cell_size))
    }

    pub fn cell_at(&self, point: Pos2) -> Option<Cell> {
        let place = (point - self.rect.min) / self.cell_size;
        self.rules
            .cell_from_top(place.x as usize, place.y as usize)
            .filter(|_| self.rect.contains(point))
    }
}

/// The middle cell of one of Ultimate's small boards, which are named a1 to c3.
pub fn middle_of_small_board(board: Cell) -> Option<Cell> {
    Rules::ULTIMATE.cell(3 * board.column() + 1, 3 * board.row() + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_a_phone_the_board_takes_all_but_its_coordinates() {
        let room = Rect::from_min_size(Pos2::ZERO, Vec2::splat(360.0));
        for rules in [Rules::CLASSIC, Rules::GRAVITY, Rules::ULTIMATE, Rules::GOMOKU] {
            let board = Grid::of_board(room, rules).outline();
            assert!(room.contains_rect(board) && board.width() >= 338.0, "{rules:?}: {board}");
            assert!(board.left().min(room.bottom() - board.bottom()) >= coordinate_size(room));
        }
    }
}
