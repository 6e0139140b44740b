//! Notices, floating over the board.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{Id, Label, RichText};

use crate::app::services::notices::{Notice, Notices};
use crate::app::services::queue::MessageQueue;
use crate::app::theme::context::UiContext;
use crate::app::theme::icon;
use crate::app::theme::style;
use crate::app::theme::widgets::{Bubbles, Button, Look, Placement};

pub fn show(
    InMut(bubbles): InMut<Bubbles>,
    cx: UiContext,
    notices: Res<Notices>,
    queue: Res<MessageQueue>,
) {
    for notice in notices.shown() {
        let text = cx.say(notice.phrase.clone());
        let (symbol, colour) = match notice.is_problem() {
            true => (icon::WARNING, cx.palette.danger),
            false => (icon::INFO, cx.palette.accent),
        };
        bubbles.show(&cx, Id::new(&text), Placement::default(), |ui| {
            ui.label(RichText::new(symbol).font(style::icons(18.0)).color(colour));
            ui.scope(|ui| {
                ui.set_max_width(
                    ui.available_width() - if notice.undo.is_some() { 96.0 } else { 36.0 },
                );
                ui.add(Label::new(&text).wrap());
            });
            if let Some(undo) = &notice.undo
                && Button::new(&cx, "", "undo-notice").look(Look::Selected).pressed(ui)
            {
                cx.send(Notice::Undone);
                undo(&queue);
            }
            if notice.is_problem() {
                Button::plain(&cx, icon::X, String::new(), cx.say("dismiss"))
                    .look(Look::Quiet)
                    .width(28.0)
                    .sends(ui, Notice::Dismissed(notice.phrase.clone()));
            }
        });
    }
}
