//! A small button with a picture, and a caption where there is room.

use bevy_egui::egui::{Align2, Rect, Response, Ui, Vec2, vec2};

use super::button::{Look, surface};
use super::text::fitted_text;
use crate::app::theme::context::UiContext;
use crate::app::theme::style;

/// A lower tile has no room for a caption.
const NAMED_HEIGHT: f32 = 48.0;

/// Returns the square for its picture.
pub fn tile(
    ui: &mut Ui,
    cx: &UiContext,
    size: Vec2,
    is_chosen: bool,
    [name, caption]: [&str; 2],
) -> (Response, Rect) {
    let look = if is_chosen { Look::Selected } else { Look::Quiet };
    let (response, ink) = surface(ui, cx, size, look, name);
    let mut centre = response.rect.center();
    if size.y >= NAMED_HEIGHT {
        let line = Rect::from_center_size(centre + vec2(0.0, 17.0), size - vec2(3.0, 0.0));
        fitted_text(ui, line, caption, 10.5, ink);
        centre.y -= 7.0;
    }
    (response, Rect::from_center_size(centre, Vec2::splat(30.0)))
}

pub fn icon_tile(
    ui: &mut Ui,
    cx: &UiContext,
    size: Vec2,
    is_chosen: bool,
    icon: &str,
    names: [&str; 2],
) -> Response {
    let (response, square) = tile(ui, cx, size, is_chosen, names);
    let ink = if is_chosen { cx.palette.accent } else { cx.palette.muted };
    ui.painter().text(square.center(), Align2::CENTER_CENTER, icon, style::icons(24.0), ink);
    response
}
