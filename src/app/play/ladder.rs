//! The dialog with all the characters, and the stars that each has given at this game.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, vec2};
use tictactree::game::{Character, Player};

use super::rating::OwnRating;
use crate::app::services::phrase::phrase;
use crate::app::services::screen::shows_live;
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stage::Stage;
use crate::app::services::stroke::Stroke;
use crate::app::session::PlayRequest;
use crate::app::session::widgets::SessionView;
use crate::app::theme::dialogs::AddDialog;
use crate::app::theme::face::{self, Mood};
use crate::app::theme::names;
use crate::app::theme::widgets::{self, Look};

pub const LADDER: Shortcut = Shortcut::new(Stroke::plain('6'), "do-ladder");

pub fn plugin(app: &mut App) {
    app.init_resource::<ShowLadder>().add_message::<ShowLadder>().add_dialog(show);
    let switch = |mut asked: MessageReader<ShowLadder>, mut shown: ResMut<ShowLadder>| {
        *shown = *asked.read().last().unwrap_or(&shown);
    };
    app.bind_if(shows_live, LADDER, ShowLadder(true))
        .add_systems(Update, switch.in_set(Stage::Request));
}

/// Whether the dialog is open. As a message, it opens or closes it.
#[derive(Resource, Message, Clone, Copy, Debug, Default)]
pub struct ShowLadder(pub bool);

fn show(InMut(ui): InMut<Ui>, view: SessionView, shown: Res<ShowLadder>, own: Res<OwnRating>) {
    if !shown.0 {
        return;
    }
    let mut is_done = false;
    let is_dismissed = widgets::dialog(ui, &view, "ladder", 680.0, |ui| {
        widgets::dialog_list(ui, |ui| {
            widgets::note(ui, &view, phrase("ladder-text").nest("game", names::game(own.rules)));
            let columns = if ui.available_width() < 480.0 { 1 } else { 2 };
            let width = widgets::share(ui, columns);
            for row in Character::ALL.chunks(columns) {
                ui.horizontal(|ui| {
                    row.iter().for_each(|&it| is_done |= card(ui, &view, &own, it, width))
                });
            }
        });
        is_done |= widgets::close_button(ui, &view);
    });
    if is_dismissed || is_done {
        view.send(ShowLadder(false));
    }
}

/// Returns whether it was chosen.
fn card(
    ui: &mut Ui,
    view: &SessionView,
    own: &OwnRating,
    character: Character,
    width: f32,
) -> bool {
    let player = Player::Computer(character.computer());
    let look = if view.live().players().contains(&player) { Look::Selected } else { Look::Plain };
    let name = format!("{} · {}", view.say(names::character(player)), character.rating());
    let style = if character.is_unbeatable_at(own.rules) {
        phrase("style-unbeatable")
    } else {
        names::style(character, own.rules)
    };
    let (response, square) =
        widgets::picture_card(ui, view, vec2(width, 66.0), look, &name, &view.say(style));
    face::paint(
        ui.painter(),
        square,
        character,
        if response.hovered() { Mood::Pleased } else { Mood::Calm },
    );
    let stars = Rect::from_min_size(response.rect.right_top() + vec2(-58.0, 7.0), vec2(51.0, 17.0));
    face::stars(ui.painter(), stars, own.stars(character), view.palette.grid);
    let is_chosen = response
        .on_hover_text(view.say(phrase("stars-earned").count("count", own.stars(character))))
        .clicked();
    if is_chosen {
        view.send(PlayRequest::SetOpponent(character.computer()));
    }
    is_chosen
}
