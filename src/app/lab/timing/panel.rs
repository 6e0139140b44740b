//! The Timing page: its side panel, and the table and the plot beside that.

use std::time::Duration;

use bevy_egui::egui::{Frame, ScrollArea, Ui};

use super::state::TimingRequest;
use super::{plot, table};
use crate::app::lab::context::Lab;
use crate::app::lab::lessons::slide::Scene;
use crate::app::lab::subject::controls;
use crate::app::theme::widgets;

const TIME_LIMITS: [u64; 7] = [100, 250, 500, 1_000, 3_000, 10_000, 60_000];

pub fn page(ui: &mut Ui, lab: &Lab) {
    let height = ui.available_height();
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        Frame::new().inner_margin(if lab.is_low() { 6 } else { 14 }).show(ui, |ui| {
            let scene = lab.lessons.slide().map(|slide| slide.scene);
            if scene != Some(Scene::Plot) {
                table::show(ui, lab, if scene == Some(Scene::Table) { height } else { 0.0 });
                ui.add_space(6.0);
            }
            if scene != Some(Scene::Table) {
                plot::show(ui, lab, height - ui.min_rect().height() - 40.0);
            }
        });
    });
}

pub fn show(ui: &mut Ui, lab: &Lab) {
    widgets::note(ui, lab, "experiment-intro");
    widgets::heading(ui, lab, "position");
    controls::position(ui, lab);
    controls::objection(ui, lab);
    controls::scoring_and_depth(ui, lab);
    let limit = lab.experiment.time_limit;
    let limits = TIME_LIMITS.map(Duration::from_millis);
    let neighbours = [
        limits.into_iter().rfind(|&other| other < limit),
        limits.into_iter().find(|&other| other > limit),
    ];
    let step = widgets::stepper(
        ui,
        lab,
        "time-limit",
        &lab.text.time(limit.as_secs_f64()),
        neighbours.map(|it| it.is_some()),
    );
    if let Some(limit) = step.and_then(|step| neighbours[usize::from(step > 0)]) {
        lab.send(TimingRequest::SetTimeLimit(limit));
    }
}
