//! The Practice page while a graded task is open: no check, no solution, and one thing to do.

use bevy_egui::egui::{Label, RichText, Ui};

use super::graded::{GradedRequest, OpenTask};
use super::sheet::{self, Filling};
use super::stage;
use crate::app::lab::context::Lab;
use crate::app::services::phrase::phrase;
use crate::app::theme::widgets::{self, Button, Look};
use crate::app::theme::{icon, style};

pub fn panel(ui: &mut Ui, lab: &Lab, OpenTask { assignment, .. }: &OpenTask) {
    widgets::heading(ui, lab, "homework-title");
    ui.add(Label::new(RichText::new(&assignment.title).font(style::strong(16.0))).truncate());
    ui.add(Label::new(assignment.owner()).wrap());
    widgets::note(ui, lab, "graded-intro");
    ui.add_space(6.0);
    Button::new(lab, icon::X, "close-graded")
        .width(ui.available_width())
        .sends(ui, GradedRequest::Close);
}

pub fn stage(
    ui: &mut Ui,
    lab: &Lab,
    OpenTask { practice, work, assignment, handed_in }: &OpenTask,
) {
    stage::strip(lab).show(ui, |ui| {
        stage::remark(ui, lab, &lab.say(practice.task(true)), lab.palette.text);
        widgets::row(ui, |ui| {
            let button = Button::new(lab, icon::DOWNLOAD_SIMPLE, "hand-in").look(Look::Primary);
            button.width(170.0).sends(ui, GradedRequest::HandIn);
            let left = lab.say(match handed_in {
                Some(saved) if *saved != assignment.answers => phrase("answers-changed"),
                _ => phrase("empty-boxes").count("count", practice.empty_boxes(work)),
            });
            ui.add(Label::new(RichText::new(left).color(lab.palette.muted)).truncate());
        });
    });
    sheet::show(
        ui,
        lab,
        practice,
        Filling { work, in_full: true, mistake: None, is_editable: true },
    );
}

/// The graded tasks that have been opened here, the latest first.
pub fn menu(ui: &mut Ui, lab: &Lab) {
    let all = lab.tasks.entries();
    if all.is_empty() {
        return;
    }
    let choices =
        all.iter().enumerate().rev().map(|(place, it)| (Some(place), it.assignment.file_stem()));
    let (tip, shown) = (lab.say("my-homework-tip"), lab.say("my-homework"));
    if let Some(place) =
        widgets::row(ui, |ui| widgets::menu(ui, &tip, shown, &None, choices)).flatten()
    {
        lab.send(GradedRequest::Open(Box::new(all[place].assignment.clone())));
    }
}
