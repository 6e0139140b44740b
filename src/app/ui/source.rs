//! What the game's file has to say: its title, its comments and its other lines.

use bevy_egui::egui::{Label, RichText, ScrollArea, Sense, Ui, vec2};
use egui_phosphor::regular as icon;

use super::model::Model;
use super::widgets::{self, Button};
use super::{fallback_font, names};
use crate::app::action::Action;
use crate::app::files::file_name;
use crate::app::words::phrase;

const COMMENT_HEIGHT: f32 = 72.0;

pub fn title(ui: &mut Ui, model: &Model) {
    let Some(source) = &model.session.source else { return };
    if let Some(title) = source.record().title().or(source.path.as_deref().map(file_name)) {
        let line = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover()).1;
        widgets::clipped_text(ui, line.rect, title.clone(), 13.5, model.palette.text);
        line.on_hover_text(title);
        ui.add_space(-5.0);
    }
    let game = &model.session.game;
    let outcome = names::outcome(game.position_at(usize::MAX).outcome());
    let moves = phrase("moves-count").count("count", game.moves().len());
    widgets::note(
        ui,
        model,
        match model.session.left_file_at() {
            Some(shared) => phrase("variation-from").count("number", shared + 1),
            None => phrase("game-summary").nest("outcome", outcome).nest("moves", moves),
        },
    );
}

pub fn notes(ui: &mut Ui, model: &Model) {
    let (session, game) = (&model.session, &model.session.game);
    let Some(record) = session.source.as_ref().map(|source| source.record()) else { return };
    if let Some(comment) = record.comment(game) {
        fallback_font::call_for(ui.ctx(), &comment);
        widgets::card(ui, model.palette.control, |ui| {
            let text = Label::new(RichText::new(comment).size(12.5)).wrap();
            ScrollArea::vertical().max_height(COMMENT_HEIGHT).show(ui, |ui| ui.add(text));
        });
    }
    let mut others = record.next_moves(game);
    others.retain(|cell| game.moves().get(game.ply()) != Some(cell));
    if !others.is_empty() {
        widgets::heading(ui, model, "other-lines");
        ui.horizontal_wrapped(|ui| {
            for cell in others {
                Button::plain(model, "", cell.to_string(), model.say("other-lines-tip"))
                    .sends(ui, Action::Branch(cell));
            }
        });
    }
    if session.left_file_at().is_some() {
        let button = Button::new(model, icon::ARROW_U_UP_LEFT, "rejoin");
        button.width(ui.available_width()).sends(ui, Action::Rejoin);
    }
}
