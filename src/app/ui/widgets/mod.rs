//! The overlay's own controls. Each has a tooltip, a focus ring and a name for screen readers.

mod button;
mod choices;
mod text;

use bevy_egui::egui::{Align, Color32, Frame, Layout, Sense, Ui, WidgetInfo, WidgetType, vec2};
pub use button::{Button, LIST_ENTRY_HEIGHT, Look, focus_ring, list_entry, surface};
pub use choices::{choice, depth_stepper, menu, segments, stepper, switch};
pub use text::{clipped_text, fitted_text, heading, note};

use super::model::Model;
use super::style::{CONTROL_HEIGHT, RADIUS};

/// The width of each of `count` controls that share the rest of a row.
pub fn share(ui: &Ui, count: usize) -> f32 {
    (ui.available_width() - ui.spacing().item_spacing.x * (count - 1) as f32) / count as f32
}

/// A row as tall as a control.
pub fn row<Output>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> Output) -> Output {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), CONTROL_HEIGHT),
        Layout::left_to_right(Align::Center),
        content,
    )
    .inner
}

pub fn card<Output>(ui: &mut Ui, fill: Color32, content: impl FnOnce(&mut Ui) -> Output) -> Output {
    let frame = Frame::new().fill(fill).corner_radius(RADIUS + 2).inner_margin(10);
    let inner = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        content(ui)
    });
    inner.inner
}

pub fn progress(ui: &mut Ui, model: &Model, done: usize, total: usize) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::ProgressIndicator, true, format!("{done} / {total}"))
    });
    ui.painter().rect_filled(rect, 3, model.palette.grid);
    let share = (done as f32 / total.max(1) as f32).min(1.0);
    ui.painter().rect_filled(
        rect.with_max_x(rect.left() + share * rect.width()),
        3,
        model.palette.accent,
    );
}
