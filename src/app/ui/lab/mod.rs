//! The search lab's screens.

mod camera;
mod canvas;
mod editor;
mod narration;
mod options;
mod playback;
mod plot;
mod table;

use bevy_egui::egui::{Frame, Panel, Ui};
pub use camera::Camera;
pub use options::{experiment_panel, tree_footer, tree_panel};

use super::model::Model;

pub fn show_tree(ui: &mut Ui, model: &Model, camera: &mut Camera) {
    let strip =
        Panel::bottom("playback").frame(Frame::new().fill(model.palette.panel).inner_margin(10));
    strip.show(ui, |ui| playback::show(ui, model));
    canvas::show(ui, model, camera);
}

pub fn show_experiment(ui: &mut Ui, model: &Model) {
    let height = ui.available_height();
    bevy_egui::egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        Frame::new().inner_margin(14).show(ui, |ui| {
            table::show(ui, model);
            ui.add_space(6.0);
            plot::show(ui, model, height - ui.min_rect().height() - 40.0);
        });
    });
}
