//! Offers "How to play" the first time that a game is chosen.

use bevy::prelude::*;
use bevy_egui::egui::Id;
use tictactree::Rules;
use tictactree::puzzles::Lesson;

use super::progress::{Event, Progress};
use super::solving::LearnRequest;
use crate::app::services::phrase::phrase;
use crate::app::services::screen::{Screen, Show};
use crate::app::services::stage::Stage;
use crate::app::services::storage::{Disk, Journal};
use crate::app::session::Live;
use crate::app::session::ratings::{Outcome, Record};
use crate::app::theme::context::UiContext;
use crate::app::theme::widgets::{Bubbles, Button, Look, Placement};
use crate::app::theme::{icon, names};

pub fn plugin(app: &mut App) {
    app.init_resource::<Offer>()
        .add_message::<Dismiss>()
        .add_systems(Update, follow_game.in_set(Stage::Follow));
}

#[derive(Resource, Default)]
pub struct Offer(pub Option<&'static Lesson>);

#[derive(Message, Clone, Copy)]
struct Dismiss;

/// The game on the first screen was not chosen, so it gets no offer. One goes with the first move.
fn follow_game(
    mut offer: ResMut<Offer>,
    mut dismissals: MessageReader<Dismiss>,
    mut last: Local<Option<Rules>>,
    live: Res<Live>,
    progress: Res<Progress>,
    outcomes: Res<Journal<Outcome>>,
    mut journal: ResMut<Journal<Event>>,
    disk: Res<Disk>,
) {
    let rules = live.game().rules();
    if last.replace(rules).is_some_and(|before| before != rules) && live.is_barely_begun() {
        let is_new = |lesson: &&Lesson| {
            let has_played = Record::at(rules, outcomes.entries()).skill.last_change().is_some();
            !has_played && !progress.has_done(lesson) && !progress.offered.contains(&lesson.id)
        };
        offer.0 = Lesson::introducing(rules).filter(is_new);
    }
    let is_declined = dismissals.read().count() > 0 || !live.is_barely_begun();
    if let Some(lesson) = offer.0.take_if(|_| is_declined) {
        journal.add(Event::Offered { id: lesson.id.clone() }, &disk);
    }
}

pub fn offer_how_to_play(InMut(bubbles): InMut<Bubbles>, cx: UiContext, offer: Res<Offer>) {
    let Some(lesson) = offer.0 else { return };
    bubbles.show(&cx, Id::new("how to play"), Placement::default(), |ui| {
        let tip = cx.say(phrase("how-to-play-tip").nest("game", names::game(lesson.rules)));
        if Button::plain(&cx, icon::GRADUATION_CAP, cx.say("how-to-play"), tip)
            .look(Look::Selected)
            .pressed(ui)
        {
            cx.send(Show(Screen::Learn));
            cx.send(LearnRequest::OpenLesson(lesson, 0));
            cx.send(Dismiss);
        }
        Button::tool(&cx, icon::X, "not-now").look(Look::Quiet).width(32.0).sends(ui, Dismiss);
    });
}
