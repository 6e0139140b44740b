//! The dialog that marks a homework.

use std::path::PathBuf;

use bevy_egui::egui::{Label, RichText, ScrollArea, Ui};
use tictactree::teaching::{Grade, Gradebook, Status};

use super::marking::{Marking, MarkingRequest};
use crate::app::lab::context::Lab;
use crate::app::platform;
use crate::app::services::phrase::phrase;
use crate::app::services::storage::file_name;
use crate::app::theme::style::{self, CONTROL_HEIGHT};
use crate::app::theme::widgets::{self, Button, Look};

pub fn show(ui: &mut Ui, lab: &Lab, marking: &Marking) {
    if !marking.is_open {
        return;
    }
    let mut is_closed = false;
    let is_dismissed = widgets::dialog(ui, lab, "marking-title", 620.0, |ui| {
        sources(ui, lab, marking);
        let height = widgets::dialog_list_height(ui) - 2.0 * CONTROL_HEIGHT;
        ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink([false, true])
            .show(ui, |ui| match &marking.result {
                _ if marking.job.is_some() => widgets::note(ui, lab, "homework-busy"),
                None => widgets::note(ui, lab, "marking-intro"),
                Some(Err(objection)) => widgets::objection(ui, lab, objection.clone()),
                Some(Ok(book)) => results(ui, lab, book),
            });
        ui.add_space(6.0);
        widgets::row(ui, |ui| {
            let half = widgets::share(ui, 2);
            is_closed = Button::new(lab, "", "close").width(half).pressed(ui);
            let save = Button::new(lab, "", "save-grades").look(Look::Primary).width(half);
            save.enabled(matches!(marking.result, Some(Ok(_))))
                .sends(ui, MarkingRequest::ChooseTable);
        });
    });
    if is_closed || is_dismissed {
        lab.send(MarkingRequest::Show(false));
    }
}

fn sources(ui: &mut Ui, lab: &Lab, marking: &Marking) {
    let mut buttons = vec![
        ("choose-key", MarkingRequest::ChooseKey),
        ("choose-archive", MarkingRequest::ChooseArchive),
    ];
    buttons
        .extend(platform::HAS_FOLDERS.then_some(("choose-folder", MarkingRequest::ChooseFolder)));
    widgets::row(ui, |ui| {
        let width = widgets::share(ui, buttons.len());
        buttons
            .into_iter()
            .for_each(|(key, request)| Button::new(lab, "", key).width(width).sends(ui, request));
    });
    let name = |path: &Option<PathBuf>| path.as_deref().map_or("—".into(), file_name);
    widgets::note(
        ui,
        lab,
        phrase("marking-sources")
            .with("key", name(&marking.key))
            .with("answers", name(&marking.answers)),
    );
}

fn results(ui: &mut Ui, lab: &Lab, book: &Gradebook) {
    let say =
        |ui: &mut Ui, words: &str| widgets::note(ui, lab, phrase("verbatim").with("text", words));
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.add(Label::new(RichText::new(lab.say(book.summary())).font(style::strong(14.5))).wrap());
    for (place, (slip, count)) in book.commonest_errors().into_iter().enumerate() {
        if place == 0 {
            widgets::heading(ui, lab, "grades-errors");
        }
        ui.add(Label::new(format!("{count} × {}", lab.say(format!("slip-{slip}")))).wrap());
    }
    if !book.unmatched.is_empty() {
        widgets::heading(ui, lab, "grades-unmatched");
    }
    book.unmatched.iter().for_each(|(_, why)| say(ui, why));
    // Those that the teacher must look into come first.
    let needs_a_look = |it: &&Grade| it.status != Status::Marked || !it.remarks.is_empty();
    let (doubtful, plain): (Vec<_>, Vec<_>) = book.students.iter().partition(needs_a_look);
    for (key, students) in [("grades-doubtful", doubtful), ("grades-marked", plain)] {
        if !students.is_empty() {
            widgets::heading(ui, lab, key);
        }
        for Grade { name, points, out_of, status, first_error, remarks, .. } in students {
            let result = match status {
                Status::Marked => format!("{points}/{out_of}"),
                _ => lab.say(format!("sent-{status}")),
            };
            ui.add(
                Label::new(RichText::new(format!("{name}: {result}")).font(style::strong(13.0)))
                    .wrap(),
            );
            first_error.iter().chain(remarks).for_each(|it| say(ui, it));
        }
    }
}
