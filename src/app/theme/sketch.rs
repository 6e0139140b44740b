//! Small marks and boards, painted by egui.

use bevy_egui::egui::{Color32, Painter, Pos2, Stroke, StrokeKind, vec2};
use tictactree::{Cell, Mark};

use super::grid::Grid;
use super::palette::Palette;

/// Paints a mark as for a cell whose side is `size`.
pub fn mark(painter: &Painter, centre: Pos2, size: f32, mark: Mark, colour: Color32) {
    let pen = Stroke::new((0.115 * size).max(1.0), colour);
    match mark {
        // egui strokes a circle on its outside.
        Mark::O => _ = painter.circle_stroke(centre, 0.28 * size - pen.width / 2.0, pen),
        Mark::X => {
            for arm in [vec2(0.24, 0.24) * size, vec2(0.24, -0.24) * size] {
                painter.line_segment([centre - arm, centre + arm], pen);
                for tip in [centre - arm, centre + arm].into_iter().filter(|_| pen.width > 2.0) {
                    painter.circle_filled(tip, pen.width / 2.0, colour);
                }
            }
        }
    }
}

/// Paints a board, with a wash under the `last` move. The painter's opacity fades it.
pub fn board(
    painter: &Painter,
    palette: &Palette,
    grid: Grid,
    marks: impl Iterator<Item = (Cell, Mark)>,
    last: Option<Cell>,
    edge: Stroke,
) {
    let (rect, radius) = (grid.rect, 0.07 * grid.rect.size().min_elem());
    painter.rect_filled(rect, radius, palette.board);
    if grid.cell_size >= 4.0 {
        let line = Stroke::new(1.0, palette.grid);
        for column in 1..grid.rules.width() {
            painter.vline(rect.left() + column as f32 * grid.cell_size, rect.y_range(), line);
        }
        for row in 1..grid.rules.height() {
            painter.hline(rect.x_range(), rect.top() + row as f32 * grid.cell_size, line);
        }
    }
    for (cell, owner) in marks {
        let colour = palette.mark(owner);
        if last == Some(cell) {
            painter.rect_filled(
                grid.square(cell).shrink(0.5),
                radius / 2.0,
                palette.board.lerp_to_gamma(colour, 0.22),
            );
        }
        if grid.cell_size >= 6.0 {
            mark(painter, grid.centre(cell), grid.cell_size, owner, colour);
        } else {
            painter.circle_filled(grid.centre(cell), 0.36 * grid.cell_size, colour);
        }
    }
    painter.rect_stroke(rect, radius, edge, StrokeKind::Outside);
}
