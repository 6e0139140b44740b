//! The Games tab: files, the player's results, and earlier games.

use std::path::Path;

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{Align2, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2};
use egui_phosphor::regular as icon;
use tictactree::Rules;
use tictactree::rules::Outcome;

use super::archive::{Archive, Listed};
use super::diagram::DiagramRequest;
use super::opening::{OPEN, OpenRequest, Opening};
use super::saving::{SAVE, SAVE_AS, SaveRequest};
use super::sharing::CopyRequest;
use crate::app::services::clipboard::{COPY, ClipboardRequest, PASTE};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::storage::{EXPORT, file_name};
use crate::app::theme::catalogue::Preset;
use crate::app::theme::context::UiContext;
use crate::app::theme::widgets::{self, Button, LIST_ENTRY_HEIGHT};
use crate::app::theme::{names, style};
use crate::app::third_party;

pub fn body(InMut(ui): InMut<Ui>, cx: UiContext, archive: Res<Archive>, opening: Res<Opening>) {
    let cx = &cx;
    let half = widgets::share(ui, 2);
    let button = |symbol, key, shortcut| Button::shortcut(cx, symbol, key, shortcut).width(half);
    widgets::row(ui, |ui| {
        button(icon::FOLDER_OPEN, "open", OPEN).sends(ui, OpenRequest::Choose);
        button(icon::CLIPBOARD_TEXT, "paste", PASTE).sends(ui, ClipboardRequest::Read);
    });
    if let Some(offer) = &opening.shelved {
        let label = cx.say(phrase("pick-again").with("count", cx.text.number(offer.count as u64)));
        let tip = offer.path().map_or_else(|| cx.say("pick-game"), file_name);
        Button::plain(cx, icon::LIST_MAGNIFYING_GLASS, label, tip)
            .width(ui.available_width())
            .sends(ui, OpenRequest::PickAgain);
    }
    widgets::row(ui, |ui| {
        button(icon::FLOPPY_DISK, "save", SAVE).sends(ui, SaveRequest::InPlace);
        button(icon::FLOPPY_DISK_BACK, "save-as", SAVE_AS).sends(ui, SaveRequest::Choose);
    });
    button(icon::IMAGE, "image", EXPORT)
        .width(ui.available_width())
        .sends(ui, DiagramRequest::Open);
    widgets::heading(ui, cx, "copy");
    widgets::row(ui, |ui| {
        button(icon::COPY, "copy-moves", COPY).sends(ui, CopyRequest::Moves);
        Button::new(cx, icon::COPY, "copy-position").width(half).sends(ui, CopyRequest::Position);
    });
    if !archive.results.is_empty() {
        widgets::heading(ui, cx, "results");
        widgets::card(ui, cx.palette.control, |ui| results(ui, cx, &archive));
    }
    widgets::heading(ui, cx, "earlier-games");
    if archive.games.is_empty() && archive.reading.is_none() {
        widgets::note(ui, cx, "no-games");
        if third_party::supports_file_drops() {
            widgets::note(ui, cx, "drop-a-file");
        }
    }
    for (path, listed) in &archive.games {
        let size = vec2(ui.available_width(), LIST_ENTRY_HEIGHT);
        // Thousands of games cost nothing while they are out of sight.
        if ui.clip_rect().expand(2.0 * size.y).contains(ui.cursor().min) {
            ui.push_id(path, |ui| entry(ui, cx, path, listed));
        } else {
            ui.allocate_space(size);
        }
    }
}

fn results(ui: &mut Ui, cx: &UiContext, archive: &Archive) {
    let palette = &cx.palette;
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
        response.on_hover_text(cx.say("results-tip"));
    };
    let mut board = None;
    for (&(rules, _), &(opponent, standing)) in &archive.results {
        if board.replace(rules) != Some(rules) {
            let name = cx.say(names::game(rules))
                + if rules.is_exact() && rules != Rules::GOMOKU.with_exact(true) {
                    " (=)"
                } else {
                    ""
                };
            line(
                name,
                palette.muted,
                ["results-won", "results-drawn", "results-lost"].map(|key| cx.say(key)),
                true,
            );
        }
        line(
            cx.say(names::player(opponent)),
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

fn entry(ui: &mut Ui, cx: &UiContext, path: &Path, listed: &Result<Listed, Phrase>) {
    let palette = &cx.palette;
    let (title, detail, (verdict, colour)) = match listed {
        Ok(listed) => {
            let verdict = match (listed.outcome, listed.counted) {
                (Some(Outcome::Win(winner)), Some((person, _))) if winner == person => {
                    (phrase("value-win"), palette.accent)
                }
                (Some(Outcome::Win(_)), Some(_)) => (phrase("value-loss"), palette.danger),
                (outcome, _) => (names::outcome(outcome), palette.muted),
            };
            let players = listed.players.map(|player| cx.say(names::player(player))).join(" – ");
            let size = match Preset::of(listed.rules) {
                Some(preset) => cx.say(preset.key()),
                None => format!("{}×{}", listed.rules.width(), listed.rules.height()),
            };
            let moves = phrase("moves-count").count("count", listed.moves);
            (
                listed.title.clone().map_or(players, |title| cx.say(title)),
                format!("{size} · {} · {}", cx.say(moves), time_of(path)),
                verdict,
            )
        }
        Err(cause) => (file_name(path), cx.say(cause.clone()), (phrase("damaged"), palette.danger)),
    };
    let has_stones = listed.as_ref().is_ok_and(|listed| cx.settings.has_stones(listed.rules));
    if widgets::list_entry(ui, cx, title, detail, (cx.text.say_of(has_stones, verdict), colour))
        .on_hover_text(cx.say("reopen-tip"))
        .clicked()
    {
        cx.send(OpenRequest::File(path.into()));
    }
}
