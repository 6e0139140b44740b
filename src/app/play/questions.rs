//! What is asked before a step that no undo takes back: resigning, a draw, or leaving a rated game.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::stage::Stage;
use crate::app::session::widgets::SessionView;
use crate::app::session::{GameEvent, Live, PlayRequest, Rejected, Source, StudyRequest};
use crate::app::theme::dialogs::AddDialog;
use crate::app::theme::icon;
use crate::app::theme::names;
use crate::app::theme::widgets::{self, Button};

pub fn plugin(app: &mut App) {
    app.init_resource::<Question>().add_message::<Question>().add_dialog(show);
    app.add_systems(Update, ask.in_set(Stage::Request)).add_observer(ask_for_consent);
}

/// The question on show. As a message, it puts that one up.
#[derive(Resource, Message, Clone, Debug, Default)]
pub enum Question {
    #[default]
    None,
    Resign,
    /// To the other of two people.
    Draw,
    /// Whether this request is to be carried out, at the cost of the game in progress.
    Consent(PlayRequest),
}

fn ask(mut asked: MessageReader<Question>, mut shown: ResMut<Question>, live: Res<Live>) {
    if let Some(question) = asked.read().last() {
        *shown = question.clone();
    }
    // The game may end behind the dialog.
    let has_friend = live.friend().is_some() && matches!(*shown, Question::Consent(_));
    if !live.is_in_progress() && !has_friend {
        *shown = Question::None;
    }
}

fn ask_for_consent(event: On<GameEvent>, mut shown: ResMut<Question>) {
    if let GameEvent::Rejected(request, Rejected::NeedsConsent) = &*event {
        *shown = Question::Consent(request.clone());
    }
}

/// The keys of its title and its button, its text, and what a yes asks for.
fn wording(question: &Question, live: &Live) -> Option<([&'static str; 2], Phrase, PlayRequest)> {
    let mark = live.lone_person().unwrap_or(live.acting_mark());
    let about = |key| phrase(key).nest("player", names::holder(live.game(), mark));
    Some(match question {
        Question::None => return None,
        Question::Resign => {
            let text = if live.lone_person().is_some() { "resign-own-text" } else { "resign-text" };
            (["resign-title", "resign"], about(text), PlayRequest::Resign)
        }
        Question::Draw => (
            ["draw-title", "accept-draw"],
            about("draw-text"),
            PlayRequest::AgreeDraw(live.revision()),
        ),
        Question::Consent(request) => {
            let leaving = live.cost_of_leaving().unwrap_or("leave-friend-waiting-text");
            let (keys, text) = match request {
                PlayRequest::Resume(..) | PlayRequest::Friend(_) => {
                    (["go-on-title", "go-on"], leaving)
                }
                _ if live.friend().is_some() => (["leave-title", "leave"], leaving),
                PlayRequest::Configure(setup) if live.setup().needs_new_game_for(*setup) => {
                    (["leave-title", "leave"], leaving)
                }
                PlayRequest::Configure(_)
                | PlayRequest::SetPlayer(..)
                | PlayRequest::SetOpponent(_)
                | PlayRequest::SeatTwoPeople => (["switch-title", "switch"], "switch-text"),
                _ => (["leave-title", "leave"], leaving),
            };
            (keys, phrase(text), request.clone().confirmed())
        }
    })
}

fn show(InMut(ui): InMut<Ui>, view: SessionView, question: Res<Question>) {
    let Some(([title, accept], text, request)) = wording(&question, view.live()) else { return };
    let mut answer = None;
    let is_dismissed = widgets::dialog(ui, &view, title, 360.0, |ui| {
        ui.label(view.say(text));
        let decline = if accept == "go-on" { "cancel" } else { "keep-playing" };
        answer = widgets::decline_or_accept(ui, &view, decline, accept);
        if let Question::Consent(PlayRequest::Resume(game, _)) = &*question
            && Button::new(&view, icon::MAGNIFYING_GLASS, "only-look")
                .width(ui.available_width())
                .pressed(ui)
        {
            view.send(StudyRequest::load((**game).clone(), Source::Copy));
            answer = Some(false);
        }
    });
    if answer == Some(true) {
        view.send(request);
    }
    if is_dismissed || answer.is_some() {
        view.send(Question::None);
    }
}
