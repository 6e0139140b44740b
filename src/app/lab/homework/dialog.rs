//! The dialog that sets up a homework.

use bevy_egui::egui::{Id, ScrollArea, Ui};
use tictactree::support::{Charset, Language};
use tictactree::teaching::{ClassList, Topic};
use tictactree::textbook::Algorithm;

use super::state::{Draft, HomeworkRequest, Setting, Students};
use crate::app::lab::context::Lab;
use crate::app::lab::subject::shape_controls;
use crate::app::lab::undo_row;
use crate::app::services::phrase::phrase;
use crate::app::theme::icon;
use crate::app::theme::widgets::{self, Button, Field, Look};

const COLUMNS_HEIGHT: f32 = 110.0;
const SUMMARY_HEIGHT: f32 = 50.0;
const LONGEST_HEADING: usize = 14;

pub fn show(ui: &mut Ui, lab: &Lab, setting: &Setting) {
    let Some(draft) = setting.draft.as_ref().filter(|_| setting.is_open) else { return };
    let mut is_closed = false;
    let is_dismissed = widgets::dialog(ui, lab, "homework-title", 560.0, |ui| {
        let has_summary = !draft.students.text.trim().is_empty() || setting.objection.is_some();
        let lines = u8::from(has_summary) + u8::from(!setting.replaced.is_empty());
        let height = widgets::dialog_list_height(ui) - f32::from(lines) * SUMMARY_HEIGHT;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            if widgets::switch(ui, lab, "graded", lab.say("graded-tip"), draft.is_graded) {
                lab.send(HomeworkRequest::Change(Draft {
                    is_graded: !draft.is_graded,
                    ..draft.clone()
                }));
            }
            widgets::note(
                ui,
                lab,
                if draft.is_graded { "graded-limits" } else { "homework-intro" },
            );
            widgets::two_columns(ui, |ui| class(ui, lab, draft), |ui| exercise(ui, lab, draft));
        });
        // Outside the scrolled part, so that a small window too says why nothing can be saved.
        summary(ui, lab, draft);
        setting.objection.iter().for_each(|it| widgets::objection(ui, lab, it.clone()));
        if let Some(replaced) = setting.replaced.last() {
            undo_row::show(ui, lab, replaced.phrase(), HomeworkRequest::Undo);
        }
        ui.add_space(6.0);
        widgets::row(ui, |ui| {
            let half = widgets::share(ui, 2);
            is_closed = Button::new(lab, "", "close").width(half).pressed(ui);
            let key = if setting.is_busy() {
                "homework-busy"
            } else if draft.is_graded {
                "graded-save"
            } else {
                "homework-save"
            };
            Button::plain(lab, icon::FILE_PDF, lab.say(key), lab.say("homework-save-tip"))
                .look(Look::Primary)
                .width(half)
                .enabled(draft.class().is_ok() && !setting.is_busy())
                .sends(ui, HomeworkRequest::ChooseFile);
        });
    });
    if is_closed || is_dismissed {
        lab.send(HomeworkRequest::Close);
    }
}

fn class(ui: &mut Ui, lab: &Lab, draft: &Draft) {
    widgets::heading(ui, lab, "class");
    if let Some(text) =
        Field::new(lab, Id::new("class"), lab.say("class-tip"), &draft.students.text).area(ui)
    {
        lab.send(HomeworkRequest::Change(Draft { students: Students::new(text), ..draft.clone() }));
    }
    Button::new(lab, icon::FOLDER_OPEN, "open-class")
        .width(ui.available_width())
        .sends(ui, HomeworkRequest::ChooseList);
    if draft.students.text.trim().is_empty() {
        if draft.is_graded {
            return widgets::note(ui, lab, "graded-needs-names");
        }
        let count = shape_controls::number(
            ui,
            lab,
            Id::new("sheets"),
            "sheet-count",
            draft.count as u64,
            |_| {},
        );
        if let Some(count) = count.map(|count| (count as usize).clamp(1, ClassList::MAX_STUDENTS)) {
            lab.send(HomeworkRequest::Change(Draft { count, ..draft.clone() }));
        }
        return;
    }
    if let Some((path, charset)) = &draft.students.file {
        let choices = Charset::COMMON.into_iter().map(|it| (it, it.to_string()));
        let tip = lab.say("class-charset-tip");
        let label = lab.say(phrase("class-charset").with("charset", charset));
        if let Some(charset) = widgets::menu(ui, &tip, label, charset, choices) {
            lab.send(HomeworkRequest::ReadList(path.clone(), Some(charset)));
        }
    }
    columns(ui, lab, draft);
}

fn summary(ui: &mut Ui, lab: &Lab, draft: &Draft) {
    match draft.class() {
        _ if draft.students.text.trim().is_empty() => {}
        Ok(class) => {
            let (ClassList { names, left_out, .. }, repeated) = (&class, class.repeated());
            let size = phrase("class-size-from").count("count", names.len());
            widgets::note(ui, lab, size.with("name", &names[0]));
            if !repeated.is_empty() {
                widgets::note(ui, lab, phrase("class-repeats").with("names", repeated.join("; ")));
            }
            if !left_out.is_empty() {
                widgets::note(ui, lab, phrase("class-left-out").with("rows", left_out.join("; ")));
            }
        }
        Err(_) if draft.students.roster.is_ok() && draft.students.columns.is_empty() => {
            widgets::objection(ui, lab, "class-columns-unclear")
        }
        Err(cause) => widgets::objection(ui, lab, phrase("not-a-class").nest("cause", cause)),
    }
}

/// A button for each column of a table, which adds it to the name or takes it out.
fn columns(ui: &mut Ui, lab: &Lab, draft: &Draft) {
    let Students { roster: Ok(roster), columns: chosen, .. } = &draft.students else { return };
    let columns = roster.columns();
    if columns.len() < 2 && !chosen.is_empty() {
        return;
    }
    widgets::heading(ui, lab, "class-columns");
    let filled: Vec<_> = columns.iter().enumerate().filter(|(_, it)| !it.is_empty()).collect();
    ScrollArea::vertical().id_salt("columns").max_height(COLUMNS_HEIGHT).show(ui, |ui| {
        for pair in filled.chunks(2) {
            widgets::row(ui, |ui| {
                let half = widgets::share(ui, 2);
                for &(column, heading) in pair {
                    let mut label: String = heading.chars().take(LONGEST_HEADING).collect();
                    label.extend((label.len() < heading.len()).then_some('…'));
                    let button = Button::plain(lab, "", label, lab.say("class-column-tip"));
                    if button.selected(chosen.contains(&column)).width(half).pressed(ui) {
                        let mut draft = draft.clone();
                        draft.students.columns.retain(|&it| it != column);
                        draft
                            .students
                            .columns
                            .extend((!chosen.contains(&column)).then_some(column));
                        lab.send(HomeworkRequest::Change(draft));
                    }
                }
            });
        }
    });
}

fn exercise(ui: &mut Ui, lab: &Lab, draft: &Draft) {
    let shape = draft.shape;
    widgets::heading(ui, lab, "homework-trees");
    let name = |topic: Topic| lab.say(format!("sheet-title-{topic}"));
    let topics = Topic::ALL.iter().map(|&topic| (topic, name(topic)));
    let topic = widgets::row(ui, |ui| {
        widgets::menu(ui, &lab.say("topic-tip"), name(shape.topic()), &shape.topic(), topics)
    });
    let prunes = shape.topic().algorithm() == Algorithm::AlphaBeta;
    let shapes = [
        topic.map(|topic| shape.with_topic(topic)),
        shape_controls::size(ui, lab, shape, |shape| shape.printable().is_ok()),
        shape_controls::root(ui, lab, shape.first).map(|first| shape.with_first(first)),
        prunes
            .then(|| shape_controls::ties(ui, lab, shape.ties))
            .flatten()
            .map(|ties| shape.with_ties(ties)),
    ];
    if let Some(shape) = shapes.into_iter().flatten().next() {
        lab.send(HomeworkRequest::Change(Draft { shape, ..draft.clone() }));
    }
    if let Some(seed) = shape_controls::seed(
        ui,
        lab,
        Id::new("homework seed"),
        draft.seed,
        HomeworkRequest::NewSeed,
    ) {
        lab.send(HomeworkRequest::Change(Draft { seed, ..draft.clone() }));
    }
    let languages = Language::ALL.iter().map(|&it| (it, it.own_name().into()));
    let (tip, shown) = (lab.say("sheet-language"), draft.language.own_name().into());
    if let Some(language) = widgets::menu(ui, &tip, shown, &draft.language, languages) {
        lab.send(HomeworkRequest::Change(Draft { language, ..draft.clone() }));
    }
}
