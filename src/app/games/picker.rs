//! The dialog that asks which of a file's games to open.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{ScrollArea, Ui};

use super::opening::{OpenRequest, Opening};
use super::reading::Summary;
use crate::app::services::phrase::phrase;
use crate::app::theme::names;
use crate::app::theme::toolkit::Toolkit;
use crate::app::theme::widgets::{self, LIST_ENTRY_HEIGHT};

pub fn show(InMut(ui): InMut<Ui>, kit: Toolkit, opening: Res<Opening>) {
    let Some(games) = opening.offer.as_ref().map(|offer| &offer.summaries) else { return };
    let mut is_closed = false;
    let is_dismissed = widgets::dialog(ui, &kit, "pick-game", 380.0, |ui| {
        let height = widgets::dialog_list_height(ui);
        let list = ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height.min(52.0 * games.len() as f32));
        list.show_rows(ui, LIST_ENTRY_HEIGHT, games.len(), |ui, visible| {
            games[visible].iter().for_each(|game| entry(ui, &kit, game));
        });
        is_closed = widgets::close_button(ui, &kit);
    });
    if is_closed || is_dismissed {
        kit.send(OpenRequest::CancelPick);
    }
}

fn entry(ui: &mut Ui, kit: &Toolkit, game: &Summary) {
    let number = game.index + 1;
    let title = match &game.title {
        Some(title) => format!("{number}. {title}"),
        None => kit.say(phrase("untitled").count("number", number)),
    };
    let moves = kit.say(phrase("moves-count").count("count", game.moves));
    let detail = format!("{} · {moves}", kit.say(names::game(game.rules)));
    let verdict = (kit.say(names::outcome(game.outcome)), kit.palette.muted);
    let response = widgets::list_entry(ui, kit, title, detail, verdict);
    if response.on_hover_text(kit.say("reopen-tip")).clicked() {
        kit.send(OpenRequest::Pick(game.index));
    }
}
