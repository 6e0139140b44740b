//! Small marks and boards, painted by egui.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use tictactree::game::Markup;
use tictactree::rules::Outcome;
use tictactree::{Cell, GameState, Mark, Rule, Rules, Value, Variant};

use super::grid::{Grid, HOLE, middle_of_small_board};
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

/// A side's sign in a panel: its stone if the board has stones, or else its mark.
pub fn piece(painter: &Painter, palette: &Palette, centre: Pos2, size: f32, side: Mark) {
    match palette.has_stones {
        true => {
            // The rim keeps a white stone apart from a light panel. A black one would look hollow.
            let radius = 0.36 * size;
            if side == Mark::O && !palette.is_dark {
                painter.circle_filled(centre, radius + 0.8, Color32::from_gray(140));
            }
            stone(painter, palette, centre, radius, side);
        }
        false => mark(painter, centre, size, side, palette.mark(side)),
    }
}

/// Paints a sign from a game's notes, as for a cell whose side is `size`.
pub fn markup(painter: &Painter, centre: Pos2, size: f32, markup: Markup, colour: Color32) {
    let pen = Stroke::new((0.06 * size).max(1.2), colour);
    let outline = |corners: &[(f32, f32)]| {
        let corners = corners.iter().map(|&(x, y)| centre + size * vec2(x, y));
        painter.add(Shape::closed_line(corners.collect(), pen));
    };
    match markup {
        Markup::Triangle => outline(&[(0.0, -0.28), (0.25, 0.16), (-0.25, 0.16)]),
        Markup::Square => outline(&[(-0.2, -0.2), (0.2, -0.2), (0.2, 0.2), (-0.2, 0.2)]),
        Markup::Circle => _ = painter.circle_stroke(centre, 0.2 * size, pen),
        _ => {
            for arm in [vec2(0.2, 0.2) * size, vec2(0.2, -0.2) * size] {
                painter.line_segment([centre - arm, centre + arm], pen);
            }
        }
    }
}

/// A ball that is lit from the upper left. A black one is lighter than a dark panel all over.
fn stone(painter: &Painter, palette: &Palette, centre: Pos2, radius: f32, side: Mark) {
    const SHADES: u8 = 6;
    let (edge, gleam) = match side {
        Mark::X if palette.is_dark => (62, 128),
        Mark::X => (22, 96),
        Mark::O => (222, 255),
    };
    for shade in 0..SHADES {
        let lit = f32::from(shade) / f32::from(SHADES - 1);
        let colour = Color32::from_gray(edge).lerp_to_gamma(Color32::from_gray(gleam), lit * lit);
        let inset = 0.8 * lit * radius;
        painter.circle_filled(centre - Vec2::splat(0.42 * inset), radius - inset, colour);
    }
}

/// Paints one of Gravity's discs, as for a cell whose side is `size`.
fn disc(painter: &Painter, centre: Pos2, size: f32, side: Mark) {
    let (face, sign) = Palette::disc(side);
    painter.circle_filled(centre, HOLE * size, face);
    if size >= 10.0 {
        mark(painter, centre, 0.62 * size, side, sign);
    }
}

/// A line of whole pixels, which is crisp at any scale.
fn hairline(painter: &Painter, colour: Color32) -> Stroke {
    let pixels = painter.pixels_per_point();
    Stroke::new(pixels.floor().max(1.0) / pixels, colour)
}

/// Paints a position as stones on wood, with a cross on each forbidden point.
pub fn stones(painter: &Painter, palette: &Palette, grid: Grid, state: &GameState) {
    let wood = palette.wood();
    painter.rect_filled(grid.rect, 0.07 * grid.rect.size().min_elem(), wood.board);
    let inner = grid.rect.shrink(grid.cell_size / 2.0);
    let line = hairline(painter, wood.grid.gamma_multiply(0.45));
    for column in 0..grid.rules.width() {
        painter.vline(inner.left() + column as f32 * grid.cell_size, inner.y_range(), line);
    }
    for row in 0..grid.rules.height() {
        painter.hline(inner.x_range(), inner.top() + row as f32 * grid.cell_size, line);
    }
    for (cell, side) in state.marks() {
        stone(painter, &wood, grid.centre(cell), 0.47 * grid.cell_size, side);
    }
    for (cell, _) in state.forbidden_cells() {
        mark(
            painter,
            grid.centre(cell),
            1.2 * grid.cell_size,
            Mark::X,
            Palette::signal(Value::Loss),
        );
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
    if grid.rules.rule() == Rule::Gravity {
        rack(painter, palette, grid, marks, last);
        painter.rect_stroke(rect, radius, edge, StrokeKind::Outside);
        return;
    }
    painter.rect_filled(rect, radius, palette.board);
    if grid.cell_size >= 4.0 {
        let line = hairline(painter, palette.grid);
        for column in 1..grid.rules.width() {
            painter.vline(rect.left() + column as f32 * grid.cell_size, rect.y_range(), line);
        }
        for row in 1..grid.rules.height() {
            painter.hline(rect.x_range(), rect.top() + row as f32 * grid.cell_size, line);
        }
    }
    if grid.rules.rule() == Rule::Ultimate {
        let bold = hairline(painter, palette.muted);
        for third in [1.0 / 3.0, 2.0 / 3.0] {
            let crossing = rect.lerp_inside(vec2(third, third));
            painter.vline(crossing.x, rect.y_range(), bold);
            painter.hline(rect.x_range(), crossing.y, bold);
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

/// Gravity's frame, with a ring around the `last` disc.
fn rack(
    painter: &Painter,
    palette: &Palette,
    grid: Grid,
    marks: impl Iterator<Item = (Cell, Mark)>,
    last: Option<Cell>,
) {
    let size = grid.cell_size;
    painter.rect_filled(grid.rect, 0.07 * grid.rect.size().min_elem(), palette.rack());
    for cell in grid.rules.cells().filter(|_| size >= 4.0) {
        painter.circle_filled(grid.centre(cell), (HOLE - 0.04) * size, palette.board);
    }
    for (cell, side) in marks {
        if last == Some(cell) {
            painter.circle_filled(grid.centre(cell), 0.5 * size, palette.text);
        }
        disc(painter, grid.centre(cell), size, side);
    }
}

/// The same for a whole position, with what its rule adds to the marks.
pub fn position(
    painter: &Painter,
    palette: &Palette,
    grid: Grid,
    state: &GameState,
    last: Option<Cell>,
    edge: Stroke,
) {
    board(painter, palette, grid, state.marks(), last, edge);
    let veil = palette.board.gamma_multiply(0.7);
    for cell in state.fading() {
        painter.rect_filled(grid.square(cell).shrink(1.0), 0.2 * grid.cell_size, veil);
    }
    for small in Rules::CLASSIC.cells().filter(|_| state.ultimate().is_some()) {
        let Some(middle) = middle_of_small_board(small) else { continue };
        let square = grid.square(middle).expand(grid.cell_size - 1.0);
        let is_open =
            state.ultimate().is_some_and(|it| it.playable_boards().any(|board| board == small));
        match state.ultimate().and_then(|it| it.result_of(small)) {
            Some(Outcome::Win(winner)) => {
                painter.rect_filled(square, 2, palette.board);
                mark(painter, square.center(), 1.2 * square.width(), winner, palette.mark(winner));
            }
            _ if is_open => {
                _ = painter.rect_filled(square, 2, palette.mark(state.turn()).gamma_multiply(0.2))
            }
            _ => {}
        }
    }
    let colour = if grid.rules.rule() == Rule::Misere { palette.danger } else { palette.text };
    for (start, end) in state.winning_lines() {
        let [start, end] = [start, end].map(|cell| grid.centre(cell));
        let beyond = 0.35 * grid.cell_size * (end - start).normalized();
        painter.line_segment(
            [start - beyond, end + beyond],
            Stroke::new((0.07 * grid.cell_size).max(1.0), colour),
        );
    }
}

/// A position in `rect`, which has its board's shape. Of a large board it shows only the part
/// around the marks.
pub fn close_up(
    painter: &Painter,
    palette: &Palette,
    rect: Rect,
    state: &GameState,
    last: Option<Cell>,
    edge: Stroke,
) {
    const LEAST_CELLS: f32 = 7.0;
    let whole = Grid::filling(rect, state.rules());
    let marks = state.marks().fold(Rect::NOTHING, |area, (cell, _)| area.union(whole.square(cell)));
    let wanted = (marks.size() + Vec2::splat(2.0 * whole.cell_size))
        .max(Vec2::splat(LEAST_CELLS * whole.cell_size));
    let zoom = (rect.size() / wanted).min_elem();
    if zoom < 1.3 || !marks.is_positive() || !state.rules().rule().is_in_a_row() {
        return position(painter, palette, whole, state, last, edge);
    }
    let centre = rect.shrink2(rect.size() / (2.0 * zoom)).clamp(marks.center());
    let enlarged =
        Rect::from_center_size(rect.center() + zoom * (rect.center() - centre), zoom * rect.size());
    let grid = Grid::filling(enlarged, state.rules());
    position(&painter.with_clip_rect(rect), palette, grid, state, last, Stroke::NONE);
    painter.rect_stroke(rect, 2, edge, StrokeKind::Outside);
}
