//! What is said over the board once a game has ended.

use bevy::prelude::*;
use bevy_egui::egui::{Id, Label, RichText, Ui};
use egui_phosphor::regular as icon;
use tictactree::rules::{Ending, GameResult, Outcome};
use tictactree::{Mark, Rules};

use super::gallery::GameRequest;
use super::rating::OwnRating;
use crate::app::services::phrase::phrase;
use crate::app::session::widgets::{SessionView, status};
use crate::app::session::{GameEvent, Mode, Table};
use crate::app::theme::catalogue::Preset;
use crate::app::theme::grid::Grid;
use crate::app::theme::widgets::{self, Bubbles, Button, Look, Placement};
use crate::app::theme::{names, style};

/// After this many draws in a row at Classic, another game is offered.
const DRAWS_BEFORE_AN_OFFER: usize = 3;
const OFFERS: [Preset; 3] = [Preset::Vanishing, Preset::Ultimate, Preset::Gravity];

pub fn plugin(app: &mut App) {
    app.init_resource::<DrawsInARow>().add_observer(count_draws);
}

#[derive(Resource, Default)]
pub struct DrawsInARow(usize);

fn count_draws(event: On<GameEvent>, table: Res<Table>, mut draws: ResMut<DrawsInARow>) {
    match *event {
        _ if table.game().rules() != Rules::CLASSIC => draws.0 = 0,
        GameEvent::Ended(result) if result.outcome == Outcome::Draw => draws.0 += 1,
        GameEvent::Ended(_) => draws.0 = 0,
        _ => {}
    }
}

pub fn show(
    InMut(bubbles): InMut<Bubbles>,
    view: SessionView,
    own: Res<OwnRating>,
    draws: Res<DrawsInARow>,
) {
    let table = &view.table;
    let is_seated = matches!(table.mode(), Mode::Playing | Mode::Paused);
    let Some(result) = table.result_shown().filter(|_| is_seated) else { return };
    let game = table.game();
    let last_move = game.turn(game.cursor()).and_then(|turn| turn.played.cell());
    let keep_clear = last_move.map(|cell| Grid::of_board(bubbles.room, game.rules()).square(cell));
    let title = view.say(status::title(table));
    let offer = draws.0.checked_sub(DRAWS_BEFORE_AN_OFFER).filter(|_| result.winner().is_none());
    let placement = Placement { keep_clear, lets_clicks_through: false };
    bubbles.show(&view, Id::new(("ending", &title, offer)), placement, |ui| {
        ui.set_min_height(style::CONTROL_HEIGHT);
        match offer {
            Some(further) => offer_another_game(ui, &view, OFFERS[further % OFFERS.len()]),
            None => {
                let change =
                    own.changed_by.filter(|_| table.is_at_main_end()).and(own.skill.last_change());
                verdict(ui, &view, result.winner(), &title, change);
            }
        }
    });
}

fn verdict(
    ui: &mut Ui,
    view: &SessionView,
    winner: Option<Mark>,
    title: &str,
    change: Option<i32>,
) {
    let colour = winner
        .filter(|_| !view.palette.has_stones)
        .map_or(view.palette.text, |mark| view.palette.mark(mark));
    let symbol = match winner {
        Some(_) if status::a_person_has_won(&view.table) => icon::TROPHY,
        Some(_) => icon::FLAG_CHECKERED,
        None => icon::HANDSHAKE,
    };
    ui.label(RichText::new(symbol).font(style::icons(22.0)).color(colour));
    ui.label(RichText::new(title).font(style::strong(17.0)).color(colour));
    let off_the_board = |it: &GameResult| {
        matches!(it.ending, Ending::Resignation | Ending::Time | Ending::Foul | Ending::Agreement)
    };
    if let Some(result) = view.table.result_shown().filter(off_the_board) {
        ui.label(view.say(names::ending(view.table.game(), result)));
    }
    if let Some(change) = change {
        let words = view.say(phrase("rating-change").with("change", widgets::signed(change)));
        ui.label(RichText::new(words).color(view.palette.muted));
    }
}

fn offer_another_game(ui: &mut Ui, view: &SessionView, preset: Preset) {
    ui.scope(|ui| {
        ui.set_max_width(ui.available_width() - 160.0);
        ui.add(Label::new(view.say("best-play-draws")).wrap());
    });
    let label = view.say(phrase("try-game").nest("game", phrase(preset.key())));
    Button::plain(view, "", label, view.say(names::rule(preset.rules())))
        .look(Look::Selected)
        .sends(ui, GameRequest::Confirm(preset.rules()));
}
