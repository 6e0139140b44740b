//! Choosing a game: the gallery, and the dialogs that follow from it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, ScrollArea, Ui, vec2};
use egui_phosphor::regular as icon;
use tictactree::Rules;

use crate::app::services::phrase::phrase;
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stage::Stage;
use crate::app::services::stroke::Stroke;
use crate::app::session::keys::is_at_hand;
use crate::app::session::{Request, Table};
use crate::app::theme::catalogue::Preset;
use crate::app::theme::context::UiContext;
use crate::app::theme::widgets::custom_board;
use crate::app::theme::widgets::{self, Look};
use crate::app::theme::{names, style};

pub const GALLERY: Shortcut = Shortcut::new(Stroke::plain('B'), "do-gallery");

pub fn plugin(app: &mut App) {
    app.init_resource::<GameDialog>().add_message::<GameRequest>();
    app.bind_if(is_at_hand, GALLERY, GameRequest::Browse);
    app.add_systems(Update, handle_requests.in_set(Stage::Request));
}

#[derive(Message, Clone, Copy, Debug)]
pub enum GameRequest {
    /// Opens the gallery.
    Browse,
    /// Starts this game. With another in progress, it asks first.
    Change(Rules),
    Confirm(Rules),
    /// Shows this draft of a custom board.
    Customise(Rules),
    Cancel,
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameDialog {
    #[default]
    Closed,
    Gallery,
    Confirm(Rules),
    Custom(Rules),
}

fn handle_requests(
    mut requests: MessageReader<GameRequest>,
    mut dialog: ResMut<GameDialog>,
    table: Res<Table>,
    mut to_table: MessageWriter<Request>,
) {
    let is_being_played =
        |rules| table.is_in_progress() && [table.game().rules(), table.setup().rules] == [rules; 2];
    for &request in requests.read() {
        *dialog = match request {
            GameRequest::Browse => GameDialog::Gallery,
            GameRequest::Change(rules) if is_being_played(rules) => GameDialog::Closed,
            GameRequest::Change(rules) if table.is_in_progress() => GameDialog::Confirm(rules),
            GameRequest::Change(rules) | GameRequest::Confirm(rules) => {
                to_table.write(Request::SetRules(rules));
                GameDialog::Closed
            }
            GameRequest::Customise(rules) => GameDialog::Custom(rules),
            GameRequest::Cancel => GameDialog::Closed,
        };
    }
}

pub fn show(InMut(ui): InMut<Ui>, cx: UiContext, dialog: Res<GameDialog>, table: Res<Table>) {
    let buttons = |ui: &mut Ui, decline, accepted| {
        if let Some(accepts) = widgets::decline_or_accept(ui, &cx, decline, "start-game") {
            cx.send(if accepts { accepted } else { GameRequest::Cancel });
        }
    };
    let is_dismissed = match *dialog {
        GameDialog::Closed => false,
        GameDialog::Gallery => widgets::dialog(ui, &cx, "choose-game", 680.0, |ui| {
            cards(ui, &cx, table.setup().rules);
        }),
        GameDialog::Confirm(rules) => widgets::dialog(ui, &cx, "change-board", 340.0, |ui| {
            ui.label(cx.say(phrase("change-board-text").nest("board", names::game(rules))));
            buttons(ui, "keep-playing", GameRequest::Confirm(rules));
        }),
        GameDialog::Custom(rules) => widgets::dialog(ui, &cx, "custom-board-title", 340.0, |ui| {
            let draft = custom_board::edit(ui, &cx, rules);
            if draft != rules {
                cx.send(GameRequest::Customise(draft));
            }
            buttons(ui, "cancel", GameRequest::Change(rules));
        }),
    };
    if is_dismissed {
        cx.send(GameRequest::Cancel);
    }
}

fn cards(ui: &mut Ui, cx: &UiContext, current: Rules) {
    let choices: Vec<Option<Preset>> = Preset::ALL.into_iter().map(Some).chain([None]).collect();
    let room = widgets::dialog_list_height(ui) + 20.0;
    let height =
        (room / choices.len().div_ceil(2) as f32 - ui.spacing().item_spacing.y).clamp(72.0, 108.0);
    ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| {
        let size = vec2(widgets::share(ui, 2), height);
        for pair in choices.chunks(2) {
            ui.horizontal(|ui| pair.iter().for_each(|&preset| card(ui, cx, preset, current, size)));
        }
    });
    if widgets::close_button(ui, cx) {
        cx.send(GameRequest::Cancel);
    }
}

/// No preset stands for a custom board.
fn card(ui: &mut Ui, cx: &UiContext, preset: Option<Preset>, current: Rules, size: egui::Vec2) {
    let look = if Preset::of(current) == preset { Look::Selected } else { Look::Plain };
    let (response, request) = match preset.map(Preset::rules) {
        Some(rules) => {
            let response = widgets::game_card(ui, cx, rules, size, look);
            (response.on_hover_text(cx.say(names::board(rules))), GameRequest::Change(rules))
        }
        None => {
            let [name, line] = ["custom-board", "custom-board-line"].map(|key| cx.say(key));
            let (response, square) = widgets::picture_card(ui, cx, size, look, &name, &line);
            let font = style::icons((0.5 * square.height()).round());
            ui.painter().rect_filled(square, style::RADIUS, cx.palette.board);
            ui.painter().text(
                square.center(),
                Align2::CENTER_CENTER,
                icon::SLIDERS_HORIZONTAL,
                font,
                cx.palette.muted,
            );
            (
                response.on_hover_text(line),
                GameRequest::Customise(custom_board::draft_from(current)),
            )
        }
    };
    if response.clicked() {
        cx.send(request);
    }
}
