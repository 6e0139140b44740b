//! A short list of moves, as the book and the explorer show.

use std::fmt::Debug;
use std::hash::Hash;

use bevy_egui::egui::{Response, ScrollArea, Ui, vec2};

use super::button::{Look, surface};
use crate::app::theme::context::UiContext;

const ROW_HEIGHT: f32 = 24.0;
const ROWS_IN_SIGHT: f32 = 6.5;

/// It scrolls, so that what is below it keeps some room. `most` rows are all that it may have.
pub fn short_list(ui: &mut Ui, id: impl Hash + Debug, most: usize, rows: impl FnOnce(&mut Ui)) {
    let height = (ROW_HEIGHT + 1.0) * ROWS_IN_SIGHT.min(most as f32);
    ScrollArea::vertical().id_salt(id).max_height(height).min_scrolled_height(height).show(
        ui,
        |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            rows(ui);
        },
    );
}

/// An empty row to paint on. `name` is its tooltip, and what a screen reader says.
pub fn list_row(ui: &mut Ui, cx: &UiContext, name: &str) -> Response {
    surface(ui, cx, vec2(ui.available_width(), ROW_HEIGHT), Look::Quiet, name).0.on_hover_text(name)
}
