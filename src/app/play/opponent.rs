//! The difficulty: five faces, one click or one key each, and a seat for a second person, here or elsewhere.

use bevy::prelude::{App, World};
use bevy_egui::egui::{Ui, vec2};
use tictactree::game::{Character, Player};
use tictactree::{Computer, Level};

use crate::app::services::phrase::phrase;
use crate::app::services::screen::Screen;
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stroke::Stroke;
use crate::app::session::PlayRequest;
use crate::app::session::widgets::SessionView;
use crate::app::theme::face::{self, Mood};
use crate::app::theme::icon;
use crate::app::theme::names;
use crate::app::theme::widgets;

pub fn plugin(app: &mut App) {
    let is_open = |world: &World| Screen::of(world) == Screen::Play;
    for (rank, &level) in Level::ALL.iter().enumerate() {
        app.bind_if(is_open, shortcut(rank), PlayRequest::SetOpponent(level.into()));
    }
}

fn shortcut(rank: usize) -> Shortcut {
    Shortcut::new(Stroke::plain(char::from(b'1' + rank as u8)), "keys-level")
}

pub fn show(ui: &mut Ui, view: &SessionView, height: f32) {
    let live = view.live();
    let opponent = live.lone_person().map(|person| live.game().player(person.opponent()));
    let current = opponent.and_then(names::face);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 1.0;
        let size = vec2(widgets::share(ui, Level::ALL.len() + 2), height);
        for (rank, &level) in Level::ALL.iter().enumerate() {
            let character = Character::nearest(level.rating());
            let name = view.say(names::player(Player::Computer(Computer::Level(level))));
            let (response, square) =
                widgets::tile(ui, view, size, current == Some(character), [&name, &name]);
            let mood = if response.hovered() { Mood::Pleased } else { Mood::Calm };
            face::paint(ui.painter(), square, character, mood);
            let sight = names::style(character, live.game().rules());
            let tip = phrase("level-tip").with("rating", level.rating()).nest("sight", sight);
            if response.on_hover_text(view.tip_with_keys(tip, shortcut(rank).stroke)).clicked() {
                view.send(PlayRequest::SetOpponent(level.into()));
            }
        }
        for (key, symbol, is_chosen, request) in [
            (
                "company-two",
                icon::USERS,
                live.players() == [Player::Human; 2],
                PlayRequest::SeatTwoPeople,
            ),
            ("company-friend", icon::GLOBE, live.setup().has_friend(), PlayRequest::SeatFriend),
        ] {
            let [name, short, tip] =
                ["", "-short", "-tip"].map(|end| view.say(format!("{key}{end}")));
            let response = widgets::icon_tile(ui, view, size, is_chosen, symbol, [&name, &short]);
            if response.on_hover_text(tip).clicked() {
                view.send(request);
            }
        }
    });
}
