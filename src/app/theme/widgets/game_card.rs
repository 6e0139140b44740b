//! A game's picture, name and rule.

use bevy_egui::egui::{Rect, Response, Ui, Vec2, vec2};
use tictactree::Rules;

use super::button::{Look, surface};
use super::text::wrapped_text;
use crate::app::theme::catalogue::Preset;
use crate::app::theme::context::UiContext;
use crate::app::theme::{names, style};

const MARGIN: f32 = 8.0;

/// A button as tall as a picture, with the name and one line beside that.
/// Returns the picture's square, to be painted by the caller.
pub fn picture_card(
    ui: &mut Ui,
    cx: &UiContext,
    size: Vec2,
    look: Look,
    name: &str,
    line: &str,
) -> (Response, Rect) {
    let (response, ink) = surface(ui, cx, size, look, &format!("{name}. {line}"));
    let inner = response.rect.shrink(MARGIN);
    let square = Rect::from_min_size(inner.min, Vec2::splat(inner.height()));
    let room = inner.with_min_x(square.right() + 10.0).expand2(vec2(0.0, 0.6 * MARGIN));
    let line_ink = if look == Look::Selected { cx.palette.text } else { cx.palette.muted };
    wrapped_text(
        ui,
        room,
        [(name, style::strong(14.5), ink), (line, style::plain(12.0), line_ink)],
    );
    (response, square)
}

pub fn game_card(ui: &mut Ui, cx: &UiContext, rules: Rules, size: Vec2, look: Look) -> Response {
    let [name, line] = [names::game(rules), names::rule(rules)].map(|phrase| cx.say(phrase));
    let (response, square) = picture_card(ui, cx, size, look, &name, &line);
    Preset::most_like(rules).paint(
        ui.painter(),
        &cx.palette,
        square,
        cx.settings.has_stones(rules),
    );
    response
}
