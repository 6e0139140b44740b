//! The few things that can be said to a friend, and the news of one.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use tictactree::friend::Greeting;
use tictactree::game::Player;

use super::words::about_friend;
use crate::app::services::notices::Notice;
use crate::app::services::phrase::phrase;
use crate::app::services::screen::Screen;
use crate::app::services::stage::Stage;
use crate::app::session::live::{Friend, FriendRequest};
use crate::app::session::widgets::SessionView;
use crate::app::session::{GameEvent, Live, PlayRequest};
use crate::app::theme::dialogs::AddDialog;
use crate::app::theme::widgets::{self, Button};

pub fn plugin(app: &mut App) {
    app.init_resource::<ShowGreetings>().add_message::<ShowGreetings>().add_dialog(show);
    app.add_systems(Update, switch.in_set(Stage::Follow)).add_observer(announce);
}

/// Whether the dialog is open. As a message, it opens or closes it.
#[derive(Resource, Message, Clone, Copy, Debug, Default)]
pub struct ShowGreetings(pub bool);

fn switch(
    mut asked: MessageReader<ShowGreetings>,
    mut shown: ResMut<ShowGreetings>,
    live: Res<Live>,
) {
    shown.0 = asked.read().last().unwrap_or(&shown).0 && live.friend().is_some_and(Friend::is_here);
}

fn announce(
    event: On<GameEvent>,
    live: Res<Live>,
    screen: Res<State<Screen>>,
    mut notices: MessageWriter<Notice>,
) {
    let is_friends =
        || live.game().turn(live.game().cursor()).and_then(|it| it.player) == Some(Player::Friend);
    notices.write(Notice::News(match *event {
        GameEvent::Greeted(greeting) => {
            about_friend(&live, "friend-says").nest("words", phrase(format!("greeting-{greeting}")))
        }
        GameEvent::Declined => about_friend(&live, "friend-declines"),
        GameEvent::Offered if *screen.get() != Screen::Play => {
            about_friend(&live, "friend-has-offered")
        }
        GameEvent::Moved(_) if *screen.get() != Screen::Play && is_friends() => {
            about_friend(&live, "friend-has-moved")
        }
        _ => return,
    }));
}

fn show(InMut(ui): InMut<Ui>, view: SessionView, shown: Res<ShowGreetings>) {
    if !shown.0 {
        return;
    }
    let mut is_done = false;
    let is_dismissed = widgets::dialog(ui, &view, "greet", 320.0, |ui| {
        for row in Greeting::ALL.chunks(2) {
            widgets::row(ui, |ui| {
                let half = widgets::share(ui, 2);
                for &greeting in row {
                    let words = phrase(format!("greeting-{greeting}"));
                    if Button::plain(&view, "", view.say(words.clone()), view.say("greet-tip"))
                        .width(half)
                        .pressed(ui)
                    {
                        view.send(PlayRequest::from(FriendRequest::Greet(greeting)));
                        view.send(Notice::News(phrase("you-say").nest("words", words)));
                        is_done = true;
                    }
                }
            });
        }
        is_done |= widgets::close_button(ui, &view);
    });
    if is_dismissed || is_done {
        view.send(ShowGreetings(false));
    }
}
