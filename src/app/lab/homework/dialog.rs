//! The dialog that sets up a homework.

use bevy_egui::egui::{Id, ScrollArea, Ui};
use egui_phosphor::regular as icon;
use tictactree::support::Language;
use tictactree::teaching::ClassList;

use super::state::{Assignment, Draft, HomeworkRequest};
use crate::app::lab::context::Lab;
use crate::app::lab::subject::controls;
use crate::app::services::explain::Explain;
use crate::app::services::phrase::phrase;
use crate::app::theme::widgets::{self, Button, Field, Look};

pub fn show(ui: &mut Ui, lab: &Lab, assignment: &Assignment) {
    let Some(draft) = assignment.draft.as_ref().filter(|_| assignment.is_open) else { return };
    let mut is_closed = false;
    let is_dismissed = widgets::dialog(ui, lab, "homework-title", 560.0, |ui| {
        ScrollArea::vertical().max_height(widgets::dialog_list_height(ui)).show(ui, |ui| {
            widgets::note(ui, lab, "homework-intro");
            let left = |ui: &mut Ui| {
                class(ui, lab, draft);
                assignment.objection.iter().for_each(|it| widgets::objection(ui, lab, it.clone()));
            };
            widgets::two_columns(ui, left, |ui| exercise(ui, lab, draft));
        });
        ui.add_space(6.0);
        widgets::row(ui, |ui| {
            let half = widgets::share(ui, 2);
            is_closed = Button::new(lab, "", "close").width(half).pressed(ui);
            let key = if assignment.is_busy() { "homework-busy" } else { "homework-save" };
            Button::plain(lab, icon::FILE_PDF, lab.say(key), lab.say("homework-save-tip"))
                .look(Look::Primary)
                .width(half)
                .enabled(draft.class().is_ok() && !assignment.is_busy())
                .sends(ui, HomeworkRequest::ChooseFile);
        });
    });
    if is_closed || is_dismissed {
        lab.send(HomeworkRequest::Close);
    }
}

fn class(ui: &mut Ui, lab: &Lab, draft: &Draft) {
    widgets::heading(ui, lab, "class");
    if let Some(names) =
        Field::new(lab, Id::new("class"), lab.say("class-tip"), &draft.names).area(ui)
    {
        lab.send(HomeworkRequest::Change(Draft { names, ..draft.clone() }));
    }
    Button::new(lab, icon::FOLDER_OPEN, "open-class")
        .width(ui.available_width())
        .sends(ui, HomeworkRequest::ChooseList);
    if draft.names.trim().is_empty() {
        let count =
            controls::number(ui, lab, Id::new("sheets"), "sheet-count", draft.count as u64, |_| {
                None
            });
        if let Some(count) = count.map(|count| (count as usize).clamp(1, ClassList::MAX_STUDENTS)) {
            lab.send(HomeworkRequest::Change(Draft { count, ..draft.clone() }));
        }
        return;
    }
    match draft.class() {
        Ok(ClassList { names, heading: Some(heading) }) => {
            widgets::note(
                ui,
                lab,
                phrase("class-size-heading").count("count", names.len()).with("heading", heading),
            );
        }
        Ok(class) => widgets::note(ui, lab, phrase("class-size").count("count", class.names.len())),
        Err(error) => {
            widgets::objection(ui, lab, phrase("not-a-class").nest("cause", error.explain()))
        }
    }
}

fn exercise(ui: &mut Ui, lab: &Lab, draft: &Draft) {
    let shape = draft.shape;
    widgets::heading(ui, lab, "homework-trees");
    let shapes = [
        controls::size(ui, lab, shape, |shape| shape.printable().is_ok()),
        controls::root(ui, lab, shape.first).map(|first| shape.with_first(first)),
        controls::ties(ui, lab, shape.ties).map(|ties| shape.with_ties(ties)),
    ];
    if let Some(shape) = shapes.into_iter().flatten().next() {
        lab.send(HomeworkRequest::Change(Draft { shape, ..draft.clone() }));
    }
    if let Some(seed) = controls::seed(ui, lab, Id::new("homework seed"), draft.seed) {
        lab.send(HomeworkRequest::Change(Draft { seed, ..draft.clone() }));
    }
    let languages = [(Language::En, "English"), (Language::Ru, "Русский")];
    let languages =
        languages.map(|(language, name)| (language, name.into(), lab.say("sheet-language")));
    if let Some(language) = widgets::segments(ui, lab, draft.language, &languages) {
        lab.send(HomeworkRequest::Change(Draft { language, ..draft.clone() }));
    }
}
