//! Resigning and offering a draw: the two buttons, and the question that follows.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use crate::app::services::phrase::phrase;
use crate::app::services::stage::Stage;
use crate::app::session::Request;
use crate::app::session::draw_offer::{DrawOffer, OfferDraw};
use crate::app::session::widgets::SessionView;
use crate::app::theme::widgets::{self, Button};

pub fn plugin(app: &mut App) {
    app.init_resource::<Question>().add_message::<Question>();
    app.add_systems(Update, ask.in_set(Stage::Request));
}

/// The question on show. As a message, it puts that one up.
#[derive(Resource, Message, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Question {
    #[default]
    None,
    Resign,
    /// To the other of two people.
    Draw,
}

fn ask(mut asked: MessageReader<Question>, mut shown: ResMut<Question>, view: SessionView) {
    let question = asked.read().last().copied().unwrap_or(*shown);
    shown.set_if_neq(if view.table.can_be_given_up() { question } else { Question::None });
}

pub fn buttons(ui: &mut Ui, view: &SessionView, offer: &DrawOffer, width: f32) {
    let button =
        |symbol, tip| Button::plain(view, symbol, String::new(), view.say(tip)).width(width);
    button(icon::FLAG, "resign").enabled(view.table.can_be_given_up()).sends(ui, Question::Resign);
    let draw = button(icon::HANDSHAKE, "offer-draw").enabled(offer.can_be_made(&view.table));
    match view.table.lone_person() {
        Some(_) => draw.sends(ui, OfferDraw),
        None => draw.sends(ui, Question::Draw),
    }
}

pub fn show_question(InMut(ui): InMut<Ui>, view: SessionView, question: Res<Question>) {
    let table = &view.table;
    let mark = table.lone_person().unwrap_or(table.acting_mark());
    let (title, text, accept, request) = match *question {
        Question::None => return,
        Question::Resign => ("resign-title", "resign-text", "resign", Request::Resign),
        Question::Draw => {
            ("draw-title", "draw-text", "accept-draw", Request::AgreeDraw(table.revision()))
        }
    };
    let mut answer = None;
    let is_dismissed = widgets::dialog(ui, &view, title, 340.0, |ui| {
        ui.label(view.say(phrase(text).with("mark", mark)));
        answer = widgets::decline_or_accept(ui, &view, "keep-playing", accept);
    });
    if answer == Some(true) {
        view.send(request);
    }
    if is_dismissed || answer.is_some() {
        view.send(Question::None);
    }
}
