//! A dialog's own notice with Undo. Those over the board are out of reach while it is open.

use bevy::prelude::Message;
use bevy_egui::egui::{Align, Key, Label, Layout, Modifiers, Ui, accesskit};

use crate::app::services::phrase::Phrase;
use crate::app::session::keys::UNDO;
use crate::app::theme::context::UiContext;
use crate::app::theme::icon;
use crate::app::theme::widgets::{self, Button};

pub fn show(ui: &mut Ui, cx: &UiContext, loss: Phrase, undo: impl Message) {
    let (loss, tip) = (cx.say(loss), cx.tip_with_keys("undo-change", UNDO.stroke));
    let button = Button::plain(cx, icon::ARROW_COUNTER_CLOCKWISE, cx.say("undo-notice"), tip);
    let row = |ui: &mut Ui| {
        let is_pressed = button.pressed(ui);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let id = ui.add(Label::new(loss).truncate()).id;
            ui.ctx().accesskit_node_builder(id, |it| it.set_live(accesskit::Live::Polite));
        });
        is_pressed
    };
    let is_pressed =
        widgets::row(ui, |ui| ui.with_layout(Layout::right_to_left(Align::Center), row).inner);
    // A field has its own undo.
    let is_typed = !ui.ctx().text_edit_focused()
        && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Z));
    if is_pressed || is_typed {
        cx.send(undo);
    }
}
