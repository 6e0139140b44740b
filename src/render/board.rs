//! A board with X and O, as diagrams and trees show it.

use super::svg::{CHOSEN, GRID, INK, MUTED, Point, Svg, fill, stroke};
use crate::rules::{Cell, GameState, Mark, Outcome, Rules, Ultimate, Variant};

const PLAYABLE: &str = "#e6f3ea";
const LAST_MOVE: &str = "#fbeec1";
/// The width of a mark's line, in cells.
const PEN: f64 = 0.11;

pub(super) fn colour(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "#1c62c9",
        Mark::O => "#b8500b",
    }
}

/// The middle of `cell`, from the top left corner of a board with cells of side `size`.
pub(super) fn centre(rules: Rules, cell: Cell, size: f64) -> Point {
    (size * (cell.column() as f64 + 0.5), size * (rules.row_from_top(cell) as f64 + 0.5))
}

/// Draws `state` with its top left corner at the origin and cells of side `size`. Only the marks that
/// are in view need drawing.
pub(super) fn draw(
    svg: &mut Svg,
    state: &GameState,
    size: f64,
    last: Option<Cell>,
    frame: &str,
    is_in_view: &dyn Fn(Cell) -> bool,
) {
    let (rules, pixel) = (state.rules(), 1.0 / size);
    let (width, height) = (rules.width(), rules.height());
    let (sides, centre) = ((width as f64, height as f64), |cell| centre(rules, cell, 1.0));
    svg.group(&format!(r#"transform="scale({size:.3})""#), |svg| {
        svg.rect((0.0, 0.0), sides, &fill("white"));
        for board in state.ultimate().into_iter().flat_map(Ultimate::playable_boards) {
            svg.rect(corner_of(board), (3.0, 3.0), &fill(PLAYABLE));
        }
        if let Some((x, y)) = last.map(centre) {
            svg.rect((x - 0.5, y - 0.5), (1.0, 1.0), &fill(LAST_MOVE));
        }
        let upright = (1..width).map(|x| format!("M{x} 0V{height}"));
        let grid: String = upright.chain((1..height).map(|y| format!("M0 {y}H{width}"))).collect();
        svg.path(&grid, &stroke(GRID, 0.8 * pixel));
        let border = if frame == CHOSEN { 2.2 * pixel } else { pixel };
        svg.rect((0.0, 0.0), sides, &(stroke(frame, border) + r#" rx="0.1""#));
        for (cell, mark) in state.marks().filter(|&(cell, _)| is_in_view(cell)) {
            let is_fading = state.fading().any(|oldest| oldest == cell);
            draw_mark(svg, mark, centre(cell), if is_fading { r#" opacity="0.35""# } else { "" });
        }
        if let Some(game) = state.ultimate() {
            draw_small_boards(svg, game, pixel);
        }
        for (start, end) in state.winning_lines() {
            let ((x, y), (to_x, to_y)) = (centre(start), centre(end));
            svg.path(
                &format!("M{x} {y}L{to_x} {to_y}"),
                &(stroke(INK, PEN) + r#" opacity="0.55""#),
            );
        }
    });
}

fn draw_mark(svg: &mut Svg, mark: Mark, (x, y): Point, opacity: &str) {
    let style = &(stroke(colour(mark), PEN) + opacity);
    match mark {
        Mark::X => svg.path(&format!("M{x} {y}m-.24-.24l.48 .48m0-.48l-.48 .48"), style),
        Mark::O => svg.circle((x, y), 0.27, style),
    }
}

/// The top left corner of one of ultimate's small boards.
fn corner_of(board: Cell) -> Point {
    let (x, y) = centre(Rules::CLASSIC, board, 3.0);
    (x - 1.5, y - 1.5)
}

/// The borders of ultimate's small boards, and a large mark over each that is won.
fn draw_small_boards(svg: &mut Svg, game: &Ultimate, pixel: f64) {
    for board in Rules::CLASSIC.cells() {
        let Some(Outcome::Win(winner)) = game.result_of(board) else { continue };
        let (x, y) = corner_of(board);
        svg.group(&format!(r#"transform="translate({x} {y}) scale(3)""#), |svg| {
            svg.rect((0.0, 0.0), (1.0, 1.0), r#"fill="white" opacity="0.7""#);
            draw_mark(svg, winner, (0.5, 0.5), "");
        });
    }
    svg.path("M3 0V9M6 0V9M0 3H9M0 6H9", &stroke(MUTED, f64::min(2.0 * pixel, 0.15)));
}
