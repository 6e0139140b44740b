//! What other programs have printed.

use bevy_egui::egui::{FontId, Label, RichText, ScrollArea, Ui};
use tictactree::game::EngineName;

use crate::app::session::engines::{Printed, Rows};
use crate::app::theme::context::UiContext;
use crate::app::theme::{style, widgets};

/// Nothing shows before the first message.
pub fn show(ui: &mut Ui, cx: &UiContext, lines: &[(EngineName, Printed)], height: f32) {
    if lines.is_empty() {
        return;
    }
    widgets::heading(ui, cx, "engine-messages");
    widgets::card(ui, cx.palette.control, |ui| {
        let list = ScrollArea::vertical().id_salt("engine messages").stick_to_bottom(true);
        list.max_height(height).min_scrolled_height(height).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for run in lines.chunk_by(|a, b| a.0 == b.0) {
                ui.label(
                    RichText::new(run[0].0.as_str())
                        .font(style::strong(11.0))
                        .color(cx.palette.text),
                );
                match run.iter().find_map(|(_, line)| line.rows) {
                    Some(Rows::FromTop) => widgets::note(ui, cx, "engine-rows-turned"),
                    Some(Rows::Unknown) => widgets::note(ui, cx, "engine-rows-unknown"),
                    Some(Rows::FromBottom) | None => {}
                }
                for (_, Printed { text: line, .. }) in run {
                    let text =
                        RichText::new(line).font(FontId::monospace(10.5)).color(cx.palette.muted);
                    ui.add(Label::new(text).wrap().selectable(true));
                }
            }
        });
    });
}
