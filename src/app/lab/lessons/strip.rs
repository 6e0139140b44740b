//! The open slide's title and note, above the page.

use bevy_egui::egui::{Align, Frame, Label, Layout, Margin, Panel, RichText, Ui};

use super::state::{BACK, FORWARD, LessonRequest};
use crate::app::lab::context::Lab;
use crate::app::lab::page::Page;
use crate::app::services::phrase::phrase;
use crate::app::theme::icon;
use crate::app::theme::style;
use crate::app::theme::widgets::{self, Button, Look};

pub fn show(ui: &mut Ui, lab: &Lab) {
    let Some(((lesson, index), slide)) = lab.lessons.open.as_ref().zip(lab.lessons.slide()) else {
        return;
    };
    let place =
        phrase("slide-place").count("number", index + 1).count("total", lesson.slides.len());
    let [title, note] =
        [place.nest("title", slide.title.clone()), slide.note.clone()].map(|it| lab.say(it));
    let title =
        Label::new(RichText::new(title).font(style::strong(15.0 * lab.enlargement()))).truncate();
    let frame = Frame::new()
        .fill(lab.palette.panel)
        .inner_margin(Margin::symmetric(12, if lab.is_low() { 3 } else { 6 }));
    Panel::top("slide").frame(frame).resizable(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing = [3.0, 2.0].into();
        if lab.is_projected() {
            ui.add(title);
        } else {
            widgets::row(ui, |ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    Button::plain(lab, icon::X, String::new(), lab.say("close-lesson"))
                        .look(Look::Quiet)
                        .sends(ui, LessonRequest::Close);
                    let has_next = index + 1 < lesson.slides.len();
                    Button::icon(lab, icon::CARET_RIGHT, FORWARD)
                        .look(Look::Primary)
                        .enabled(has_next)
                        .sends(ui, LessonRequest::Turn(1));
                    Button::icon(lab, icon::CARET_LEFT, BACK)
                        .enabled(*index > 0)
                        .sends(ui, LessonRequest::Turn(-1));
                    if lab.lessons.linked().is_some() {
                        Button::tool(lab, icon::BOOKMARK_SIMPLE, "keep-lesson")
                            .sends(ui, LessonRequest::Keep);
                    }
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(title));
                });
            });
        }
        if lesson.name.is_none() && *index == 0 {
            let source = RichText::new(lab.say("paper-source")).size(12.5 * lab.enlargement());
            ui.add(Label::new(source.color(lab.palette.muted)).wrap());
        }
        // On a projector or a phone, the narration under the tree says it.
        let is_narrated = slide.page() == Page::Tree && (lab.is_projected() || lab.is_low());
        if !note.is_empty() && slide.page() == lab.page() && !is_narrated {
            let size = if ui.available_width() < 480.0 { 11.5 } else { 13.5 * lab.enlargement() };
            ui.add(Label::new(RichText::new(note).size(size)).wrap());
        }
    });
}
