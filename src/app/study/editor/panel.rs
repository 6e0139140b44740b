//! The editor's side panel.

use bevy::prelude::{InMut, Local, Res};
use bevy_egui::egui::{Align2, Sense, Ui, vec2};
use tictactree::{Mark, Rules, Variant};

use super::draft::{Change, Tool};
use super::state::{EDIT, Editor, EditorRequest, Purpose};
use crate::app::services::clipboard::{ClipboardRequest, PASTE};
use crate::app::services::phrase::phrase;
use crate::app::services::screen::{Screen, Show};
use crate::app::services::settings::is_gomoku;
use crate::app::services::shortcuts::Shortcut;
use crate::app::session::keys::{REDO, UNDO};
use crate::app::theme::catalogue::Preset;
use crate::app::theme::context::UiContext;
use crate::app::theme::icon;
use crate::app::theme::style::{self, CONTROL_HEIGHT};
use crate::app::theme::widgets::{self, Button, Look, custom_board};
use crate::app::theme::{names, sketch};

const MOVES: [(Change, &str, &str); 7] = [
    (Change::Turn, icon::ARROW_CLOCKWISE, "turn-board"),
    (Change::MirrorColumns, icon::FLIP_HORIZONTAL, "mirror-columns"),
    (Change::MirrorRows, icon::FLIP_VERTICAL, "mirror-rows"),
    (Change::Shift { columns: -1, rows: 0 }, icon::ARROW_LEFT, "shift-left"),
    (Change::Shift { columns: 0, rows: 1 }, icon::ARROW_UP, "shift-up"),
    (Change::Shift { columns: 0, rows: -1 }, icon::ARROW_DOWN, "shift-down"),
    (Change::Shift { columns: 1, rows: 0 }, icon::ARROW_RIGHT, "shift-right"),
];

pub fn body(InMut(ui): InMut<Ui>, cx: UiContext, editor: Res<Editor>, mut is_custom: Local<bool>) {
    let (cx, draft) = (&cx, &editor.draft);
    widgets::row(ui, |ui| {
        let (rect, _) = ui
            .allocate_exact_size(vec2(ui.available_width() - 36.0, CONTROL_HEIGHT), Sense::hover());
        ui.painter().text(
            rect.left_center(),
            Align2::LEFT_CENTER,
            cx.say("editor-title"),
            style::strong(15.0),
            cx.palette.text,
        );
        Button::plain(cx, icon::X, String::new(), cx.tip_with_keys("close-editor", EDIT.stroke))
            .look(Look::Quiet)
            .width(30.0)
            .sends(ui, Show(Screen::Study));
    });
    tools(ui, cx, editor.tool);
    let turns = Mark::BOTH.map(|mark| {
        (mark, cx.say(phrase("mark-to-move").with("mark", mark)), cx.say("set-turn-tip"))
    });
    if let Some(turn) = widgets::segments(ui, cx, draft.turn(), &turns) {
        cx.send(EditorRequest::Change(Change::SetTurn(turn)));
    }
    widgets::row(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let width = widgets::share(ui, MOVES.len());
        for (change, symbol, key) in MOVES {
            let can = !draft.marks.is_empty() && draft.after(change).is_some();
            Button::tool(cx, symbol, key)
                .enabled(can)
                .width(width)
                .sends(ui, EditorRequest::Change(change));
        }
    });
    widgets::row(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let width = widgets::share(ui, MOVES.len());
        let step = |symbol, key, shortcut: Shortcut| {
            Button::plain(cx, symbol, String::new(), cx.tip_with_keys(key, shortcut.stroke))
                .width(width)
        };
        step(icon::ARROW_U_UP_LEFT, "undo-change", UNDO)
            .enabled(!editor.earlier.is_empty())
            .sends(ui, EditorRequest::Undo);
        step(icon::ARROW_U_UP_RIGHT, "redo-change", REDO)
            .enabled(!editor.later.is_empty())
            .sends(ui, EditorRequest::Redo);
        Button::tool(cx, icon::TRASH, "clear")
            .enabled(!draft.marks.is_empty())
            .width(width)
            .sends(ui, EditorRequest::Change(Change::Clear));
        Button::plain(
            cx,
            icon::CLIPBOARD_TEXT,
            cx.say("paste"),
            cx.tip_with_keys("paste-diagram", PASTE.stroke),
        )
        .width(ui.available_width())
        .sends(ui, ClipboardRequest::Read);
    });
    match editor.state() {
        Err(cause) => widgets::objection(ui, cx, phrase("impossible").nest("cause", cause)),
        Ok(state) if state.result().is_some() => widgets::objection(ui, cx, "set-up-is-over"),
        Ok(_) => widgets::note(
            ui,
            cx,
            phrase("mark-counts").count("x", draft.count(Mark::X)).count("o", draft.count(Mark::O)),
        ),
    }
    widgets::heading(ui, cx, "board-and-rule");
    board(ui, cx, draft.rules, &mut is_custom);
}

fn tools(ui: &mut Ui, cx: &UiContext, held: Tool) {
    widgets::row(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let size = vec2(widgets::share(ui, 4), CONTROL_HEIGHT);
        let one = |mark| phrase("tool-place").nest("side", names::side(mark));
        for (tool, marks, name) in [
            (Tool::InTurn, &Mark::BOTH[..], phrase("tool-in-turn")),
            (Tool::Place(Mark::X), &[Mark::X], one(Mark::X)),
            (Tool::Place(Mark::O), &[Mark::O], one(Mark::O)),
        ] {
            let name = cx.say(name);
            let look = if tool == held { Look::Selected } else { Look::Plain };
            let (response, _) = widgets::surface(ui, cx, size, look, &name);
            for (place, &mark) in marks.iter().enumerate() {
                let offset = 19.0 * (place as f32 - (marks.len() - 1) as f32 / 2.0);
                sketch::piece(
                    ui.painter(),
                    &cx.palette,
                    response.rect.center() + vec2(offset, 0.0),
                    24.0,
                    mark,
                );
            }
            if response.on_hover_text(name).clicked() {
                cx.send(EditorRequest::TakeTool(tool));
            }
        }
        Button::tool(cx, icon::ERASER, "tool-erase")
            .selected(held == Tool::Erase)
            .width(size.x)
            .sends(ui, EditorRequest::TakeTool(Tool::Erase));
    });
}

fn board(ui: &mut Ui, cx: &UiContext, rules: Rules, is_custom: &mut bool) {
    let choices =
        Preset::ALL.into_iter().map(|preset| (Some(preset.rules()), cx.say(preset.key())));
    let choices = choices.chain([(None, cx.say("custom-board"))]);
    let current = Some(rules).filter(|_| !*is_custom);
    // In gomoku the rule has a menu of its own.
    let name = if is_gomoku(rules) { names::board(rules) } else { names::game(rules) };
    let picked = widgets::menu(ui, &cx.say("choose-game"), cx.say(name), &current, choices);
    *is_custom = picked.map_or(*is_custom, |picked| picked.is_none());
    let wanted = match picked.flatten() {
        Some(preset) => preset,
        None if *is_custom => custom_board::edit(ui, cx, custom_board::draft_from(rules)),
        None if is_gomoku(rules) => widgets::rule_menu(ui, cx, rules).unwrap_or(rules),
        None => rules,
    };
    if wanted != rules {
        cx.send(EditorRequest::Change(Change::SetRules(wanted)));
    }
}

pub fn footer(InMut(ui): InMut<Ui>, cx: UiContext, editor: Res<Editor>) {
    let is_usable = editor.state().is_ok_and(|state| state.result().is_none());
    let button = |symbol, key| Button::new(&cx, symbol, key).enabled(is_usable);
    widgets::row(ui, |ui| {
        let half = widgets::share(ui, 2);
        button(icon::SEAL_CHECK, "prove").width(half).sends(ui, EditorRequest::Use(Purpose::Prove));
        button(icon::MAGNIFYING_GLASS, "analyse")
            .look(Look::Primary)
            .width(half)
            .sends(ui, EditorRequest::Use(Purpose::Analyse));
    });
    widgets::row(ui, |ui| {
        button(icon::PLAY, "play-set-up")
            .width(ui.available_width() - 40.0)
            .sends(ui, EditorRequest::Use(Purpose::Play));
        widgets::share_button(ui, &cx, ui.available_width());
    });
}
