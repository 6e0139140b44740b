use bevy_egui::egui::{Pos2, Rect, vec2};
use tictactree::{Cell, Rules};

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

    /// The main board, which leaves a margin for its coordinates.
    pub fn of_board(room: Rect, rules: Rules) -> Self {
        let margin = (0.055 * room.size().min_elem()).max(26.0);
        Self::filling(room.shrink(margin), rules)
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
