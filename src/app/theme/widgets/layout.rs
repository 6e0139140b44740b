//! Rows, cards and bars.

use bevy::prelude::{InMut, IntoSystem, World};
use bevy_egui::egui::{Align, Color32, Frame, Id, Layout, Sense, Ui, WidgetInfo, WidgetType, vec2};

use crate::app::theme::context::UiContext;
use crate::app::theme::style::{CONTROL_HEIGHT, RADIUS};

const PANEL_HEIGHT: &str = "panel height";
/// Two columns need this much.
const TWO_COLUMNS: f32 = 480.0;

/// The width of each of `count` controls that share the rest of a row.
pub fn share(ui: &Ui, count: usize) -> f32 {
    (ui.available_width() - ui.spacing().item_spacing.x * (count - 1) as f32) / count as f32
}

/// The height that is left in the panel before it would scroll.
pub fn room_below(ui: &Ui) -> f32 {
    ui.available_height()
}

/// Whether the whole panel, with its tabs and its footer, is this tall.
pub fn has_room_for(ui: &Ui, height: f32) -> bool {
    ui.data(|data| data.get_temp(Id::new(PANEL_HEIGHT))).unwrap_or(f32::INFINITY) >= height
}

pub fn set_panel_height(ui: &Ui, height: f32) {
    ui.data_mut(|data| data.insert_temp(Id::new(PANEL_HEIGHT), height));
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

/// Two columns with a gap between them, and text that is not justified. Where there is no room for
/// two, one follows the other.
pub fn two_columns(ui: &mut Ui, left: impl FnOnce(&mut Ui), right: impl FnOnce(&mut Ui)) {
    if ui.available_width() < TWO_COLUMNS {
        left(ui);
        return right(ui);
    }
    ui.scope(|ui| {
        let usual = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 20.0);
        ui.columns_const(|columns: &mut [Ui; 2]| {
            columns.iter_mut().for_each(|column| column.spacing_mut().item_spacing.x = usual);
            columns[0].vertical(left);
            columns[1].vertical(right);
        });
    });
}

pub fn card<Output>(ui: &mut Ui, fill: Color32, content: impl FnOnce(&mut Ui) -> Output) -> Output {
    let frame = Frame::new().fill(fill).corner_radius(RADIUS + 2).inner_margin(10);
    let inner = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.visuals_mut().panel_fill = fill;
        content(ui)
    });
    inner.inner
}

pub fn progress(ui: &mut Ui, cx: &UiContext, done: usize, total: usize) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::ProgressIndicator, true, format!("{done} / {total}"))
    });
    ui.painter().rect_filled(rect, 3, cx.palette.grid);
    let share = (done as f32 / total.max(1) as f32).min(1.0);
    ui.painter().rect_filled(
        rect.with_max_x(rect.left() + share * rect.width()),
        3,
        cx.palette.accent,
    );
}

/// Runs a system that draws into `target`, such as a feature's panel.
pub fn draw<Target: 'static, Marker>(
    world: &mut World,
    system: impl IntoSystem<InMut<'static, Target>, (), Marker> + 'static,
    target: &mut Target,
) {
    world.run_system_cached_with(system, target).expect("a panel's resources exist from the start");
}
