//! The difficulty: five faces, one click or one key each, and a seat for a second person, here or elsewhere.

use bevy::prelude::{App, World};
use bevy_egui::egui::{Align2, Rect, Response, Ui, Vec2, vec2};
use tictactree::game::Player;
use tictactree::{Computer, Level};

use crate::app::services::phrase::phrase;
use crate::app::services::screen::Screen;
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stroke::Stroke;
use crate::app::session::PlayRequest;
use crate::app::session::widgets::SessionView;
use crate::app::theme::face::{self, Mood};
use crate::app::theme::icon;
use crate::app::theme::widgets::{self, Look};
use crate::app::theme::{names, style};

/// A lower tile has no room for a name.
const NAMED_HEIGHT: f32 = 48.0;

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
    let current = opponent.and_then(names::level);
    let verb = if live.game().rules().rule().is_in_a_row() { "sees" } else { "looks" };
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 1.0;
        let size = vec2(widgets::share(ui, Level::ALL.len() + 2), height);
        for (rank, &level) in Level::ALL.iter().enumerate() {
            let name = view.say(names::player(Player::Computer(Computer::Level(level))));
            let (response, square) = tile(ui, view, size, current == Some(level), [&name, &name]);
            let mood = if response.hovered() { Mood::Pleased } else { Mood::Calm };
            face::paint(ui.painter(), square, level, mood);
            let sight = phrase(format!("{verb}-{level}"));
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
            let (response, square) = tile(ui, view, size, is_chosen, [&name, &short]);
            let ink = if is_chosen { view.palette.accent } else { view.palette.muted };
            let font = style::icons((0.8 * square.height()).round());
            ui.painter().text(square.center(), Align2::CENTER_CENTER, symbol, font, ink);
            if response.on_hover_text(tip).clicked() {
                view.send(request);
            }
        }
    });
}

/// Returns the square for its picture.
fn tile(
    ui: &mut Ui,
    view: &SessionView,
    size: Vec2,
    is_chosen: bool,
    [name, caption]: [&str; 2],
) -> (Response, Rect) {
    let look = if is_chosen { Look::Selected } else { Look::Quiet };
    let (response, ink) = widgets::surface(ui, view, size, look, name);
    let mut centre = response.rect.center();
    if size.y >= NAMED_HEIGHT {
        let line = Rect::from_center_size(centre + vec2(0.0, 17.0), size - vec2(3.0, 0.0));
        widgets::fitted_text(ui, line, caption, 10.5, ink);
        centre.y -= 7.0;
    }
    (response, Rect::from_center_size(centre, Vec2::splat(30.0)))
}
