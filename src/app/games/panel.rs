//! The Games tab: files, the player's results, and earlier games.

use std::path::Path;

use bevy::prelude::{InMut, Local, Res};
use bevy_egui::egui::{Align2, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2};
use tictactree::rules::Outcome;

use super::archive::{Archive, Listed};
use super::diagram::DiagramRequest;
use super::opening::{OPEN, OpenRequest, Opening};
use super::saving::SAVE_AS;
use super::sharing::CopyRequest;
use crate::app::platform;
use crate::app::services::clipboard::{COPY, ClipboardRequest, PASTE};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::storage::{EXPORT, file_name};
use crate::app::session::SaveRequest;
use crate::app::session::keys::SAVE;
use crate::app::theme::context::UiContext;
use crate::app::theme::icon;
use crate::app::theme::widgets::{self, Button, LIST_ENTRY_HEIGHT, choice};
use crate::app::theme::{names, style};

/// The person's games, or their results.
pub fn body(
    InMut(ui): InMut<Ui>,
    cx: UiContext,
    archive: Res<Archive>,
    opening: Res<Opening>,
    mut shows_results: Local<bool>,
) {
    let cx = &cx;
    let pages = [choice(cx, false, "own-games"), choice(cx, true, "results")];
    *shows_results = widgets::segments(ui, cx, *shows_results, &pages).unwrap_or(*shows_results);
    if *shows_results {
        return match archive.results.is_empty() {
            true => widgets::note(ui, cx, "no-results"),
            false => widgets::card(ui, cx.palette.control, |ui| results(ui, cx, &archive)),
        };
    }
    if let Some(offer) = &opening.shelved {
        let label = cx.say(phrase("pick-again").with("count", cx.text.number(offer.count as u64)));
        let tip = offer.path().map_or_else(|| cx.say("pick-game"), file_name);
        Button::plain(cx, icon::LIST_MAGNIFYING_GLASS, label, tip)
            .width(ui.available_width())
            .sends(ui, OpenRequest::PickAgain);
    }
    if archive.games.is_empty() && archive.reading.is_none() {
        widgets::note(ui, cx, "no-games");
        if platform::supports_file_drops() {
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

/// Ways in, and ways out for the game that is on the board.
pub fn footer(InMut(ui): InMut<Ui>, cx: UiContext) {
    let cx = &cx;
    ui.spacing_mut().item_spacing.x = 4.0;
    let third = widgets::share(ui, 3);
    let button = |symbol, key, shortcut| Button::shortcut(cx, symbol, key, shortcut).width(third);
    widgets::row(ui, |ui| {
        button(icon::FOLDER_OPEN, "open", OPEN).sends(ui, OpenRequest::Choose);
        button(icon::CLIPBOARD_TEXT, "paste", PASTE).sends(ui, ClipboardRequest::Read);
        button(icon::FLOPPY_DISK, "save", SAVE).sends(ui, SaveRequest::InPlace);
    });
    widgets::row(ui, |ui| {
        let sixth = widgets::share(ui, 6);
        Button::shortcut(cx, icon::COPY, "copy-moves", COPY)
            .width(sixth)
            .sends(ui, CopyRequest::Moves);
        Button::new(cx, icon::DOTS_NINE, "copy-position")
            .width(sixth)
            .sends(ui, CopyRequest::Position);
        button(icon::IMAGE, "image", EXPORT).sends(ui, DiagramRequest::Open);
        button(icon::FLOPPY_DISK_BACK, "save-as", SAVE_AS).sends(ui, SaveRequest::Choose);
    });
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
            .zip([palette.accent, palette.muted, palette.text])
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
            let is_unsaid = rules.is_exact() && names::game(rules) == names::board(rules);
            let name = cx.say(names::game(rules)) + if is_unsaid { " (=)" } else { "" };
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

/// `Mar 1, 2026 14:05` from a listed file's name.
fn time_of(cx: &UiContext, path: &Path) -> String {
    let name = file_name(path);
    let time = name.get(..16).and_then(|start| start.split_once('_'));
    time.map_or(name.clone(), |(date, time)| {
        format!("{} {}", cx.text.recorded_date(date), time.replace('-', ":"))
    })
}

fn entry(ui: &mut Ui, cx: &UiContext, path: &Path, listed: &Result<Listed, Phrase>) {
    let palette = &cx.palette;
    let (title, detail, (verdict, colour)) = match listed {
        Ok(listed) => {
            let verdict = match (listed.outcome, listed.counted) {
                (Some(Outcome::Win(winner)), Some((person, _))) if winner == person => {
                    (phrase("value-win"), palette.accent)
                }
                (Some(Outcome::Win(_)), Some(_)) => (phrase("value-loss"), palette.text),
                _ if listed.is_conceded => (phrase("lost-for-now"), palette.caution),
                _ if listed.can_go_on => (phrase("go-on"), palette.caution),
                _ if let Some(name) = &listed.winner => {
                    (phrase("name-wins").with("name", name), palette.muted)
                }
                (outcome, _) => (names::outcome(outcome), palette.muted),
            };
            let game = cx.say(names::game(listed.rules));
            let moves = phrase("moves-count").count("count", listed.moves);
            (
                cx.text.say_of(cx.settings.has_stones(listed.rules), listed.title.clone()),
                format!("{game} · {} · {}", cx.say(moves), time_of(cx, path)),
                verdict,
            )
        }
        Err(cause) => (file_name(path), cx.say(cause.clone()), (phrase("damaged"), palette.danger)),
    };
    let has_stones = listed.as_ref().is_ok_and(|listed| cx.settings.has_stones(listed.rules));
    if widgets::list_entry(ui, cx, title, detail, (cx.text.say_of(has_stones, verdict), colour))
        .on_hover_text(cx.say(if listed.as_ref().is_ok_and(|it| it.can_go_on) {
            "go-on-tip"
        } else {
            "reopen-tip"
        }))
        .clicked()
    {
        cx.send(OpenRequest::File(path.into()));
    }
}
