//! What the match has to say: its title and result, its comments and its other lines.

use bevy_egui::egui::{Label, RichText, ScrollArea, Sense, Ui, vec2};
use tictactree::{Ending, Origin};

use crate::app::services::phrase::phrase;
use crate::app::services::storage::file_name;
use crate::app::table::Request;
use crate::app::table::widgets::{TableView, controls};
use crate::app::theme::widgets::{self, Button};
use crate::app::theme::{fallback_font, names};

const COMMENT_HEIGHT: f32 = 72.0;

pub fn title(ui: &mut Ui, view: &TableView) {
    let game = view.table.game();
    let title = names::title(game.details()).filter(|_| game.origin() == Origin::File);
    let title = title.map(|title| view.say(title));
    let title = title.or_else(|| Some(file_name(view.table.file()?.path())));
    if title.is_none() && game.origin() != Origin::File {
        return;
    }
    if let Some(title) = title {
        let line = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover()).1;
        widgets::clipped_text(ui, line.rect, title.clone(), 13.5, view.palette.text);
        line.on_hover_text(title);
        ui.add_space(-5.0);
    }
    let result = game.result();
    let is_worth_saying =
        |ending| !matches!(ending, Ending::Line | Ending::FullBoard | Ending::Unstated);
    let parts = [
        Some(names::outcome(result.map(|result| result.outcome))),
        result.filter(|result| is_worth_saying(result.ending)).map(names::ending),
        Some(phrase("moves-count").count("count", game.number_of(game.main_end()))),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().map(|part| view.say(part)).collect();
    widgets::note(ui, view, phrase("verbatim").with("text", parts.join(" · ")));
}

pub fn comment_and_lines(ui: &mut Ui, view: &TableView) {
    let game = view.table.game();
    if let Some(comment) = game.notes(game.cursor()).and_then(|notes| notes.comment()) {
        fallback_font::call_for(ui.ctx(), comment);
        widgets::card(ui, view.palette.control, |ui| {
            let text = Label::new(RichText::new(comment.trim()).size(12.5)).wrap();
            ScrollArea::vertical().max_height(COMMENT_HEIGHT).show(ui, |ui| ui.add(text));
        });
    }
    // Other moves from here and, if there are none, others in place of the last move.
    let others_after = |ply: usize| {
        let others = game.children(game.node_after(ply)).iter().copied();
        others.filter(|node| game.line().get(ply) != Some(node)).collect::<Vec<_>>()
    };
    let (heading, others) = match others_after(game.ply()) {
        others if others.is_empty() && game.ply() > 0 => {
            ("other-last-moves", others_after(game.ply() - 1))
        }
        others => ("other-lines", others),
    };
    if !others.is_empty() {
        widgets::heading(ui, view, heading);
        ui.horizontal_wrapped(|ui| {
            for (node, turn) in others.into_iter().filter_map(|node| Some((node, game.turn(node)?)))
            {
                Button::plain(
                    view,
                    "",
                    view.say(names::played(turn.played)),
                    view.say("other-lines-tip"),
                )
                .sends(ui, Request::GoTo(node));
            }
        });
    }
    controls::side_line_buttons(ui, view);
}
