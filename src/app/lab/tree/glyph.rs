//! The shapes of an abstract tree: MAX points up, MIN points down, and a leaf is a box.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};
use tictactree::Mark;

use crate::app::theme::style;

/// Paints a triangle in `rect`, blunt enough to write in, and returns the place for its number.
pub fn branch(painter: &Painter, rect: Rect, mover: Mark, fill: Color32, edge: Stroke) -> Pos2 {
    let (tip, base) = if mover == Mark::X { (0.0, 1.0) } else { (1.0, 0.0) };
    let mut corners = [(0.35, tip), (0.65, tip), (1.1, base), (-0.1, base)];
    if mover == Mark::O {
        // egui wants them clockwise.
        corners.reverse();
    }
    painter.add(Shape::convex_polygon(
        corners.map(|(x, y)| rect.lerp_inside(vec2(x, y))).into(),
        fill,
        edge,
    ));
    rect.lerp_inside(vec2(0.5, base + 0.34 * (tip - base)))
}

pub fn leaf(painter: &Painter, rect: Rect, fill: Color32, edge: Stroke) {
    painter.rect(rect, 0.14 * rect.height(), fill, edge, StrokeKind::Middle);
}

/// Paints `text` as large as fits `width`, up to `size`, unless that is too small to read.
pub fn number(painter: &Painter, at: Pos2, text: &str, width: f32, size: f32, ink: Color32) {
    let size = size.min(width / (0.62 * text.chars().count().max(2) as f32)).round();
    if size >= 6.0 {
        painter.text(at, Align2::CENTER_CENTER, text, style::strong(size), ink);
    }
}
