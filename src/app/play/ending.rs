//! What is offered over the board once a game has ended.

use bevy::prelude::InMut;
use bevy_egui::egui::{Id, RichText, Ui};
use egui_phosphor::regular as icon;
use tictactree::{Computer, GameResult, Level, Player};

use crate::app::services::phrase::phrase;
use crate::app::table::widgets::{TableView, status};
use crate::app::table::{Mode, Request, Table};
use crate::app::theme::grid::Grid;
use crate::app::theme::widgets::{Bubbles, Button, Look, Placement};
use crate::app::theme::{names, style};

pub fn show(InMut(bubbles): InMut<Bubbles>, view: TableView) {
    let table = &view.table;
    let is_seated = matches!(table.mode(), Mode::Playing | Mode::Paused);
    let Some(result) = table.result_shown().filter(|_| is_seated) else { return };
    let game = table.game();
    let last_move = game.turn(game.cursor()).and_then(|turn| turn.played.cell());
    let keep_clear = last_move.map(|cell| Grid::of_board(bubbles.room, game.rules()).square(cell));
    let title = view.say(status::title(table));
    let placement = Placement { keep_clear, lets_clicks_through: false };
    bubbles.show(&view, Id::new(("ending", &title)), placement, |ui| {
        offers(ui, &view, result, &title)
    });
}

/// The next level up after a win, and otherwise the next one down.
fn better_match(table: &Table, result: GameResult) -> Option<(Level, &'static str)> {
    let person = table.lone_person()?;
    let Player::Computer(Computer::Level(level)) = table.game().player(person.opponent()) else {
        return None;
    };
    let rank = Level::ALL.iter().position(|&other| other == level)?;
    let (step, tip) =
        if result.winner() == Some(person) { (1, "harder-tip") } else { (-1, "easier-tip") };
    Some((*Level::ALL.get(rank.checked_add_signed(step)?)?, tip))
}

fn offers(ui: &mut Ui, view: &TableView, result: GameResult, title: &str) {
    ui.set_min_height(style::CONTROL_HEIGHT);
    let winner = result.winner();
    let colour = winner.map_or(view.palette.text, |mark| view.palette.mark(mark));
    let is_persons_win = winner.is_some_and(|mark| view.table.game().player(mark) == Player::Human);
    let better_match = better_match(&view.table, result);
    let is_roomy = ui.available_width() > 400.0;
    if is_persons_win && is_roomy {
        ui.label(RichText::new(icon::TROPHY).font(style::icons(22.0)).color(colour));
    }
    if is_roomy || better_match.is_none() {
        ui.label(RichText::new(title).font(style::strong(17.0)).color(colour));
        ui.add_space(6.0);
    }
    Button::new(view, "", "play-again").look(Look::Primary).sends(ui, Request::NewGame);
    if let Some((level, tip)) = better_match {
        let name = names::player(Player::Computer(Computer::Level(level)));
        let label = view.say(phrase("try-level").nest("player", name));
        if Button::plain(view, "", label, view.say(tip)).pressed(ui) {
            view.send(Request::NewGame);
            view.send(Request::SetLevel(level));
        }
    }
}
