//! The list of lessons, and the form that adds a slide to one.

use bevy_egui::egui::{Align, Id, Label, Layout, RichText, ScrollArea, Ui, vec2};

use super::slide::Slide;
use super::state::{Caption, LessonRequest};
use crate::app::lab::context::Lab;
use crate::app::lab::undo_row;
use crate::app::services::phrase::phrase;
use crate::app::theme::icon;
use crate::app::theme::style::{self, CONTROL_HEIGHT};
use crate::app::theme::widgets::{self, Button, Field, Look};

const LONGEST_NAME: usize = 60;
const LONGEST_NOTE: usize = 400;
/// In a narrower dialog the list and the form scroll together.
const SIDE_BY_SIDE: f32 = 480.0;

pub fn show(ui: &mut Ui, lab: &Lab) {
    if !lab.lessons.is_browsing {
        return;
    }
    let mut is_closed = false;
    let is_dismissed = widgets::dialog(ui, lab, "lessons-title", 620.0, |ui| {
        let undoable = lab.lessons.undoable.last();
        let undo_height = undoable.map_or(0.0, |_| CONTROL_HEIGHT + ui.spacing().item_spacing.y);
        let height = widgets::dialog_list_height(ui).min(470.0) - undo_height;
        let scrolled = |salt| {
            let area = ScrollArea::vertical().id_salt(salt).auto_shrink(false);
            area.max_height(height).min_scrolled_height(height)
        };
        if ui.available_width() < SIDE_BY_SIDE {
            scrolled("both").show(ui, |ui| {
                ui.scope(|ui| list(ui, lab));
                form(ui, lab);
            });
        } else {
            widgets::two_columns(
                ui,
                |ui| _ = scrolled("lessons").show(ui, |ui| list(ui, lab)),
                |ui| _ = scrolled("slide").show(ui, |ui| form(ui, lab)),
            );
        }
        if let Some((undo, loss)) = undoable {
            undo_row::show(ui, lab, loss.clone(), undo.clone());
        }
        is_closed = widgets::close_button(ui, lab);
    });
    if is_closed || is_dismissed {
        lab.send(LessonRequest::Browse(false));
    }
}

/// The teacher's own lessons come first.
fn list(ui: &mut Ui, lab: &Lab) {
    ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
    for (place, lesson) in lab.lessons.all.iter().enumerate().rev() {
        ui.add_space(5.0);
        let name = lesson.name.clone().unwrap_or_else(|| lab.say("paper"));
        widgets::row(ui, |ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                tool(lab, icon::SHARE_NETWORK, "share-lesson")
                    .sends(ui, LessonRequest::Share(place));
                if lesson.name.is_none() {
                    tool(lab, icon::COPY, "copy-paper").sends(ui, LessonRequest::CopyPaper);
                }
                let name = Label::new(
                    RichText::new(name).font(style::strong(12.5)).color(lab.palette.muted),
                );
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(name.truncate()));
            });
        });
        for (index, slide) in lesson.slides.iter().enumerate() {
            widgets::row(ui, |ui| entry(ui, lab, slide, place, index));
        }
    }
}

fn tool<'a>(lab: &'a Lab, symbol: &'a str, key: &str) -> Button<'a> {
    Button::plain(lab, symbol, String::new(), lab.say(key)).look(Look::Quiet).width(30.0)
}

fn entry(ui: &mut Ui, lab: &Lab, slide: &Slide, lesson: usize, index: usize) {
    let name = lab
        .say(phrase("slide-entry").count("number", index + 1).nest("title", slide.title.clone()));
    let width = ui.available_width() - if slide.id.is_some() { 107.0 } else { 8.0 };
    let (response, ink) =
        widgets::surface(ui, lab, vec2(width, CONTROL_HEIGHT), Look::Plain, &name);
    widgets::clipped_text(ui, response.rect.shrink2(vec2(9.0, 0.0)), name, 13.5, ink);
    if response.on_hover_text(lab.say("open-slide")).clicked() {
        lab.send(LessonRequest::Open(lesson, index));
    }
    if let Some(id) = &slide.id {
        let button = |symbol, key| tool(lab, symbol, key);
        let [title, note] = [&slide.title, &slide.note].map(|it| lab.say(it.clone()));
        let lesson = lab.lessons.all[lesson].name.clone().unwrap_or_default();
        let caption = Caption { lesson, title, note, edited: Some(id.clone()), takes_tree: false };
        button(icon::PENCIL_SIMPLE, "edit-slide").sends(ui, LessonRequest::SetCaption(caption));
        button(icon::ARROW_UP, "raise-slide")
            .enabled(index > 0)
            .sends(ui, LessonRequest::Raise(id.clone()));
        button(icon::TRASH, "remove-slide").sends(ui, LessonRequest::Remove(id.clone()));
    }
}

fn form(ui: &mut Ui, lab: &Lab) {
    let caption = &lab.lessons.caption;
    let field = |key: &str, text| Field::new(lab, Id::new(key), lab.say(key), text);
    let set = |caption| lab.send(LessonRequest::SetCaption(caption));
    if caption.edited.is_some() {
        widgets::heading(ui, lab, "edit-slide");
    } else {
        lesson_choice(ui, lab);
    }
    if let Some(title) = field("slide-title", &caption.title).longest(LONGEST_NAME).line(ui) {
        set(Caption { title, ..caption.clone() });
    }
    if let Some(note) = field("slide-note", &caption.note).longest(LONGEST_NOTE).area(ui) {
        set(Caption { note, ..caption.clone() });
    }
    let is_editing = caption.edited.is_some();
    if is_editing
        && widgets::switch(ui, lab, "take-tree", lab.say("take-tree-tip"), caption.takes_tree)
    {
        set(Caption { takes_tree: !caption.takes_tree, ..caption.clone() });
    }
    let (symbol, key) =
        if is_editing { (icon::CHECK, "change-slide") } else { (icon::PLUS, "add-slide") };
    Button::new(lab, symbol, key)
        .look(Look::Primary)
        .width(ui.available_width())
        .enabled([&caption.lesson, &caption.title].iter().all(|text| !text.trim().is_empty()))
        .sends(ui, LessonRequest::Add);
    if is_editing {
        let new = Caption { lesson: caption.lesson.clone(), ..Caption::default() };
        Button::new(lab, "", "leave-slide")
            .width(ui.available_width())
            .sends(ui, LessonRequest::SetCaption(new));
    }
}

fn lesson_choice(ui: &mut Ui, lab: &Lab) {
    let caption = &lab.lessons.caption;
    let set = |caption| lab.send(LessonRequest::SetCaption(caption));
    widgets::heading(ui, lab, "new-slide");
    widgets::note(ui, lab, "new-slide-intro");
    let names = || lab.lessons.all.iter().filter_map(|lesson| lesson.name.clone());
    if names().next().is_some() {
        let shown =
            names().find(|name| *name == caption.lesson).unwrap_or_else(|| lab.say("new-lesson"));
        let choices = names()
            .map(|name| (name.clone(), name))
            .chain([(String::new(), lab.say("new-lesson"))]);
        let picked = widgets::row(ui, |ui| {
            widgets::menu(ui, &lab.say("which-lesson"), shown, &caption.lesson, choices)
        });
        picked.into_iter().for_each(|lesson| set(Caption { lesson, ..caption.clone() }));
    }
    let field = Field::new(lab, Id::new("lesson-name"), lab.say("lesson-name"), &caption.lesson);
    if let Some(lesson) = field.longest(LONGEST_NAME).line(ui) {
        set(Caption { lesson, ..caption.clone() });
    }
}
