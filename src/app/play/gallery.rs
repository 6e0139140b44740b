//! Choosing a game: the gallery, and the dialog for a custom board.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, ScrollArea, Ui, vec2};
use tictactree::Rules;

use crate::app::services::screen::shows_live;
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stage::Stage;
use crate::app::services::stroke::Stroke;
use crate::app::session::{Live, PlayRequest};
use crate::app::theme::catalogue::Preset;
use crate::app::theme::context::UiContext;
use crate::app::theme::dialogs::AddDialog;
use crate::app::theme::icon;
use crate::app::theme::widgets::custom_board;
use crate::app::theme::widgets::{self, Look};
use crate::app::theme::{names, style};

pub const GALLERY: Shortcut = Shortcut::new(Stroke::plain('B'), "do-gallery");

pub fn plugin(app: &mut App) {
    app.init_resource::<GameDialog>().add_message::<GameRequest>().add_dialog(show);
    app.bind_if(shows_live, GALLERY, GameRequest::Browse);
    app.add_systems(Update, handle_requests.in_set(Stage::Request));
}

#[derive(Message, Clone, Copy, Debug)]
pub enum GameRequest {
    /// Opens the gallery.
    Browse,
    /// Starts this game, unless it is the one in progress.
    Change(Rules),
    /// Shows this draft of a custom board.
    Customise(Rules),
    Cancel,
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameDialog {
    #[default]
    Closed,
    Gallery,
    Custom(Rules),
}

fn handle_requests(
    mut requests: MessageReader<GameRequest>,
    mut dialog: ResMut<GameDialog>,
    live: Res<Live>,
    mut to_live: MessageWriter<PlayRequest>,
) {
    let is_being_played = |rules| live.is_in_progress() && live.game().rules() == rules;
    for &request in requests.read() {
        *dialog = match request {
            GameRequest::Browse => GameDialog::Gallery,
            GameRequest::Change(rules) if is_being_played(rules) => GameDialog::Closed,
            GameRequest::Change(rules) => {
                to_live.write(PlayRequest::SetRules(rules));
                GameDialog::Closed
            }
            GameRequest::Customise(rules) => GameDialog::Custom(rules),
            GameRequest::Cancel => GameDialog::Closed,
        };
    }
}

fn show(InMut(ui): InMut<Ui>, cx: UiContext, dialog: Res<GameDialog>, live: Res<Live>) {
    let is_dismissed = match *dialog {
        GameDialog::Closed => false,
        GameDialog::Gallery => widgets::dialog(ui, &cx, "choose-game", 680.0, |ui| {
            cards(ui, &cx, live.setup().rules);
        }),
        GameDialog::Custom(rules) => widgets::dialog(ui, &cx, "custom-board-title", 340.0, |ui| {
            let draft = custom_board::edit(ui, &cx, rules);
            if draft != rules {
                cx.send(GameRequest::Customise(draft));
            }
            if let Some(accepts) = widgets::decline_or_accept(ui, &cx, "cancel", "start-game") {
                cx.send(if accepts { GameRequest::Change(rules) } else { GameRequest::Cancel });
            }
        }),
    };
    if is_dismissed {
        cx.send(GameRequest::Cancel);
    }
}

fn cards(ui: &mut Ui, cx: &UiContext, current: Rules) {
    let choices: Vec<Option<Preset>> = Preset::ALL.into_iter().map(Some).chain([None]).collect();
    let columns = if ui.available_width() < 480.0 { 1 } else { 2 };
    let room = widgets::dialog_list_height(ui) + 20.0;
    let height = (room / choices.len().div_ceil(columns) as f32 - ui.spacing().item_spacing.y)
        .clamp(72.0, 108.0);
    ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| {
        let size = vec2(widgets::share(ui, columns), height);
        for row in choices.chunks(columns) {
            ui.horizontal(|ui| row.iter().for_each(|&preset| card(ui, cx, preset, current, size)));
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
