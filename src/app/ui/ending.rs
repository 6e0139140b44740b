//! What is offered over the board once a game has ended.

use bevy_egui::egui::{RichText, Ui};
use egui_phosphor::regular as icon;
use tictactree::{Computer, Level, Outcome, Player};

use super::model::Model;
use super::widgets::{Button, Look};
use super::{names, status, style};
use crate::app::action::Action;
use crate::app::screen::Tab;
use crate::app::session::Session;
use crate::app::words::phrase;

pub fn is_due(model: &Model) -> bool {
    model.screen.tab == Tab::Play
        && model.session.result.is_some()
        && model.session.mover().is_none()
}

/// The next level up after a win, and otherwise the next one down.
fn better_match(session: &Session) -> Option<(Level, &'static str)> {
    let person = session.lone_person()?;
    let Player::Computer(Computer::Level(level)) = session.player(person.opponent()) else {
        return None;
    };
    let rank = Level::ALL.iter().position(|&other| other == level)?;
    let (step, tip) = if session.result == Some(Outcome::Win(person)) {
        (1, "harder-tip")
    } else {
        (-1, "easier-tip")
    };
    Some((*Level::ALL.get(rank.checked_add_signed(step)?)?, tip))
}

pub fn show(ui: &mut Ui, model: &Model) {
    ui.set_min_height(style::CONTROL_HEIGHT);
    let session = &model.session;
    let winner = match session.result {
        Some(Outcome::Win(winner)) => Some(winner),
        _ => None,
    };
    let colour = winner.map_or(model.palette.text, |mark| model.palette.mark(mark));
    let is_persons_win = winner.is_some_and(|mark| session.player(mark) == Player::Human);
    let better_match = better_match(session);
    let is_roomy = ui.available_width() > 400.0;
    if is_persons_win && is_roomy {
        ui.label(RichText::new(icon::TROPHY).font(style::icons(22.0)).color(colour));
    }
    if is_roomy || better_match.is_none() {
        ui.label(
            RichText::new(model.say(status::title(model))).font(style::strong(17.0)).color(colour),
        );
        ui.add_space(6.0);
    }
    Button::new(model, "", "play-again").look(Look::Primary).sends(ui, Action::NewGame);
    if let Some((level, tip)) = better_match {
        let name = names::player(Player::Computer(Computer::Level(level)));
        let label = model.say(phrase("try-level").nest("player", name));
        if Button::plain(model, "", label, model.say(tip)).pressed(ui) {
            model.send(Action::NewGame);
            model.send(Action::SetLevel(level));
        }
    }
}
