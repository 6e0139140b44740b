//! The Games tab: files, the player's results, and earlier games.

use std::path::Path;

use bevy_egui::egui::{Align2, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2};
use egui_phosphor::regular as icon;
use tictactree::Outcome;

use super::model::Model;
use super::widgets::{self, Button, LIST_ENTRY_HEIGHT};
use super::{names, style};
use crate::app::action::Action;
use crate::app::files::{Export, file_name};
use crate::app::screen::Dialog;
use crate::app::shortcuts::Shortcut;
use crate::app::storage::Listed;
use crate::app::words::{Phrase, phrase};

pub fn show(ui: &mut Ui, model: &Model) {
    let (half, ask) = (widgets::share(ui, 2), |dialog| Action::Ask(Some(dialog)));
    widgets::row(ui, |ui| {
        Button::shortcut(model, icon::FOLDER_OPEN, "open", Shortcut::Open)
            .width(half)
            .sends(ui, ask(Dialog::Open));
        Button::shortcut(model, icon::FLOPPY_DISK, "save", Shortcut::Save)
            .width(half)
            .sends(ui, ask(Dialog::Save(Export::Game)));
    });
    widgets::row(ui, |ui| {
        Button::shortcut(model, icon::CLIPBOARD_TEXT, "paste", Shortcut::Paste)
            .width(half)
            .sends(ui, Action::ReadClipboard);
        Button::shortcut(model, icon::IMAGE, "image", Shortcut::Image)
            .width(half)
            .sends(ui, ask(Dialog::Save(Export::Image)));
    });
    widgets::heading(ui, model, "copy");
    widgets::row(ui, |ui| {
        Button::shortcut(model, icon::COPY, "copy-moves", Shortcut::Copy)
            .width(half)
            .sends(ui, Action::CopyMoves);
        Button::new(model, icon::COPY, "copy-position").width(half).sends(ui, Action::CopyPosition);
    });
    if !model.archive.results.is_empty() {
        widgets::heading(ui, model, "results");
        widgets::card(ui, model.palette.control, |ui| results(ui, model));
    }
    widgets::heading(ui, model, "earlier-games");
    if model.archive.games.is_empty() {
        widgets::note(ui, model, "no-games");
    }
    for (path, listed) in &model.archive.games {
        let size = vec2(ui.available_width(), LIST_ENTRY_HEIGHT);
        // Thousands of games cost nothing while they are out of sight.
        if ui.clip_rect().expand(2.0 * size.y).contains(ui.cursor().min) {
            ui.push_id(path, |ui| entry(ui, model, path, listed));
        } else {
            ui.allocate_space(size);
        }
    }
}

fn results(ui: &mut Ui, model: &Model) {
    let palette = model.palette;
    ui.spacing_mut().item_spacing.y = 2.0;
    let mut line = |name: String, ink, figures: [String; 3], is_head: bool| {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 19.0), Sense::hover());
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Label, true, format!("{name}: {}", figures.join(", ")))
        });
        widgets::clipped_text(
            ui,
            rect.with_max_x(rect.right() - 96.0),
            name,
            if is_head { 11.5 } else { 13.0 },
            ink,
        );
        for ((figure, colour), offset) in figures
            .into_iter()
            .zip([palette.accent, palette.muted, palette.danger])
            .zip([68.0, 34.0, 0.0])
        {
            ui.painter().text(
                pos2(rect.right() - offset, rect.center().y),
                Align2::RIGHT_CENTER,
                figure,
                style::strong(12.0),
                colour,
            );
        }
        response.on_hover_text(model.say("results-tip"));
    };
    let mut board = None;
    for (&(rules, _), &(opponent, standing)) in &model.archive.results {
        if board.replace(rules) != Some(rules) {
            let name = model.say(names::board(rules)) + if rules.is_exact() { " (=)" } else { "" };
            line(
                name,
                palette.muted,
                ["results-won", "results-drawn", "results-lost"].map(|key| model.say(key)),
                true,
            );
        }
        line(
            model.say(names::player(opponent)),
            palette.text,
            [standing.wins, standing.draws, standing.losses].map(|count| count.to_string()),
            false,
        );
    }
}

/// `2026-03-01 14:05` from a listed file's name.
fn time_of(path: &Path) -> String {
    let name = file_name(path);
    let time = name.get(..16).and_then(|start| start.split_once('_'));
    time.map_or(name.clone(), |(date, time)| format!("{date} {}", time.replace('-', ":")))
}

fn entry(ui: &mut Ui, model: &Model, path: &Path, listed: &Result<Listed, Phrase>) {
    let palette = model.palette;
    let (title, detail, (verdict, colour)) = match listed {
        Ok(listed) => {
            let verdict = match (listed.outcome, listed.person_and_opponent()) {
                (Some(Outcome::Win(winner)), Some((person, _))) if winner == person => {
                    (phrase("value-win"), palette.accent)
                }
                (Some(Outcome::Win(_)), Some(_)) => (phrase("value-loss"), palette.danger),
                (outcome, _) => (names::outcome(outcome), palette.muted),
            };
            let players = listed
                .players
                .map(|players| players.map(|player| model.say(names::player(player))).join(" – "));
            let (size, moves) = (
                format!("{}×{}", listed.rules.width(), listed.rules.height()),
                phrase("moves-count").count("count", listed.moves),
            );
            (
                listed.title.clone().or(players).unwrap_or_else(|| file_name(path)),
                format!("{size} · {} · {}", model.say(moves), time_of(path)),
                verdict,
            )
        }
        Err(cause) => {
            (file_name(path), model.say(cause.clone()), (phrase("damaged"), palette.danger))
        }
    };
    if widgets::list_entry(ui, model, title, detail, (model.say(verdict), colour))
        .on_hover_text(model.say("reopen-tip"))
        .clicked()
    {
        model.send(Action::Open(path.into()));
    }
}
