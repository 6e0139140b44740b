//! The buttons under the Play tab. Each keeps its place, whether or not it can be used.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::Ui;

use super::friend::ShowGreetings;
use super::questions::Question;
use super::settings_dialog::{Draft, SETTINGS};
use crate::app::session::live::Friend;
use crate::app::session::live::computer::{MOVE_NOW, MoveNow, Thinking};
use crate::app::session::live::draw_offer::{DrawOffer, OfferDraw};
use crate::app::session::widgets::{SessionView, controls};
use crate::app::session::{Mode, PlayRequest, is_machine, keys};
use crate::app::theme::icon;
use crate::app::theme::widgets::{self, Button, Look};

/// In a lower panel all the buttons share one row.
const ROOM_FOR_TWO_ROWS: f32 = 470.0;

pub fn footer(
    InMut(ui): InMut<Ui>,
    view: SessionView,
    offer: Res<DrawOffer>,
    thinking: Res<Thinking>,
) {
    let (view, live) = (&view, view.live());
    let has_clock = live.time_left(live.game().seat_to_act()).is_some();
    let has_pause = (has_clock && !live.setup().has_friend()) || !live.has_person();
    let steps = |ui: &mut Ui, width| {
        let undo = match live.friend().and_then(Friend::peer) {
            Some(_) => view.tip_with_keys("ask-take-back", keys::UNDO.stroke),
            None => controls::tip_for_help(view, keys::UNDO),
        };
        Button::plain(view, icon::ARROW_U_UP_LEFT, String::new(), undo)
            .width(width)
            .enabled(live.can_undo())
            .sends(ui, PlayRequest::Undo);
        Button::icon(view, icon::ARROW_U_UP_RIGHT, keys::REDO)
            .width(width)
            .enabled(live.redo_target().is_some())
            .sends(ui, PlayRequest::Redo);
        if has_pause {
            let is_paused = live.mode() == Mode::Paused && live.mover().is_some();
            Button::icon(view, if is_paused { icon::PLAY } else { icon::PAUSE }, keys::PAUSE)
                .look(if is_paused { Look::Primary } else { Look::Plain })
                .enabled(live.mover().is_some() && (live.is_on_the_clock() || !live.has_person()))
                .width(width)
                .sends(ui, PlayRequest::TogglePause);
        }
    };
    let ways_out = |ui: &mut Ui, width| {
        let draw = Button::tool(
            view,
            icon::HANDSHAKE,
            if live.friend().is_some() { "offer-friend-draw" } else { "offer-draw" },
        );
        let draw = draw.width(width).enabled(offer.can_be_made(live));
        match live.lone_person() {
            Some(_) => draw.sends(ui, OfferDraw),
            None => draw.sends(ui, Question::Draw),
        }
        Button::tool(view, icon::FLAG, "resign")
            .width(width)
            .enabled(live.can_be_given_up())
            .sends(ui, Question::Resign);
        Button::icon(view, icon::SLIDERS_HORIZONTAL, SETTINGS)
            .width(width)
            .sends(ui, Draft(Some(live.setup())));
    };
    let new_game = |ui: &mut Ui| {
        Button::shortcut(view, icon::PLUS, "new-game", keys::NEW_GAME)
            .width(ui.available_width())
            .sends(ui, PlayRequest::NewGame);
    };
    ui.spacing_mut().item_spacing.x = 4.0;
    if widgets::has_room_for(ui, ROOM_FOR_TWO_ROWS) {
        let width = widgets::share(ui, 6);
        widgets::row(ui, |ui| {
            steps(ui, if has_pause { width } else { 1.5 * width + 2.0 });
            turn_button(ui, view, &thinking, ui.available_width() - width - 4.0);
            widgets::share_button(ui, view, width);
        });
        widgets::row(ui, |ui| {
            ways_out(ui, width);
            new_game(ui);
        });
    } else {
        widgets::row(ui, |ui| {
            let width = widgets::share(ui, 9 + usize::from(has_pause)).min(34.0);
            steps(ui, width);
            turn_button(ui, view, &thinking, width);
            ways_out(ui, width);
            widgets::share_button(ui, view, width);
            new_game(ui);
        });
    }
}

/// On the computer's turn it lets that go on, or hurries it. A friend can be greeted. Otherwise
/// it gives a hint.
fn turn_button(ui: &mut Ui, view: &SessionView, thinking: &Thinking, width: f32) {
    let live = view.live();
    if let Some(friend) = live.friend().filter(|friend| friend.peer().is_some()) {
        let greet = Button::new(view, icon::CHAT_TEXT, "greet");
        greet.enabled(friend.is_here()).width(width).sends(ui, ShowGreetings(true));
    } else if is_machine(live.mover()) && live.mode() == Mode::Paused {
        Button::shortcut(view, icon::PLAY, "resume", keys::PAUSE)
            .look(Look::Selected)
            .width(width)
            .sends(ui, PlayRequest::PlayOn);
    } else if thinking.long_search(live).is_some() || !live.has_person() {
        let tip = controls::tip_for_help(view, MOVE_NOW);
        Button::plain(view, icon::FAST_FORWARD, view.say("move-now"), tip)
            .width(width)
            .enabled(live.computer_to_move().is_some() && live.can_hurry())
            .sends(ui, MoveNow);
    } else {
        controls::hint_button(ui, view, width);
    }
}
