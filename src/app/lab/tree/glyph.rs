//! The shapes of an abstract tree: MAX points up, MIN points down, chance is round, and a leaf is a box.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};
use tictactree::textbook::tree::Role;

use crate::app::theme::palette::Palette;
use crate::app::theme::style;

pub fn colour(palette: &Palette, role: Role) -> Color32 {
    role.mover().map_or(palette.muted, |mover| palette.mark(mover))
}

/// How far down its node a number stands.
pub fn middle(shape: Role) -> f32 {
    match shape {
        Role::Max => 0.68,
        Role::Min => 0.32,
        Role::Chance => 0.5,
    }
}

/// Where a node's name ends, clear of its outline.
pub fn name_place(rect: Rect, shape: Role) -> Pos2 {
    rect.lerp_inside(match shape {
        Role::Max => vec2(0.14, 0.12),
        Role::Min => vec2(0.14, 0.88),
        Role::Chance => vec2(-0.08, 0.12),
    })
}

/// Paints a circle or a triangle in `rect`, blunt enough to write in, and returns the place for its number.
pub fn branch(painter: &Painter, rect: Rect, shape: Role, fill: Color32, edge: Stroke) -> Pos2 {
    if shape == Role::Chance {
        painter.rect(rect, rect.height() / 2.0, fill, edge, StrokeKind::Middle);
        return rect.center();
    }
    let (tip, base) = if shape == Role::Max { (0.0, 1.0) } else { (1.0, 0.0) };
    let mut corners = [(0.35, tip), (0.65, tip), (1.1, base), (-0.1, base)];
    if shape == Role::Min {
        // egui wants them clockwise.
        corners.reverse();
    }
    painter.add(Shape::convex_polygon(
        corners.map(|(x, y)| rect.lerp_inside(vec2(x, y))).into(),
        fill,
        edge,
    ));
    rect.lerp_inside(vec2(0.5, middle(shape)))
}

pub fn leaf(painter: &Painter, rect: Rect, fill: Color32, edge: Stroke) {
    painter.rect(rect, 0.14 * rect.height(), fill, edge, StrokeKind::Middle);
}

/// The odds of the edge that passes `at`, on a patch that hides it.
pub fn odds(painter: &Painter, palette: &Palette, at: Pos2, text: String, size: f32, room: f32) {
    let galley = painter.layout_no_wrap(text, style::plain(size), palette.text);
    if galley.size().x <= room {
        let place = Rect::from_center_size(at, galley.size());
        painter.rect_filled(place.expand2(vec2(2.0, 0.0)), 4, palette.panel);
        painter.galley(place.min, galley, palette.text);
    }
}

/// Paints `text` as large as fits `width`, up to `size`, unless that is too small to read.
pub fn number(painter: &Painter, at: Pos2, text: &str, width: f32, size: f32, ink: Color32) {
    let size = size.min(width / (0.62 * text.chars().count().max(2) as f32)).round();
    if size >= 6.0 {
        painter.text(at, Align2::CENTER_CENTER, text, style::strong(size), ink);
    }
}
