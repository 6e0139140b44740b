//! The buttons that depend on whose turn it is.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use super::view::SessionView;
use crate::app::services::shortcuts::Shortcut;
use crate::app::session::computer::{MOVE_NOW, MoveNow};
use crate::app::session::events::Request;
use crate::app::session::hint::{self, AskForHint, HINT};
use crate::app::session::keys::PAUSE;
use crate::app::session::mode::Mode;
use crate::app::session::state::is_machine;
use crate::app::theme::widgets::{Button, Look};

/// On the computer's turn: hurries it, pauses it, or lets it go on. Otherwise: a hint.
pub fn turn_button(ui: &mut Ui, view: &SessionView, width: f32) {
    let table = &view.table;
    let is_computers_turn = is_machine(table.mover());
    if is_computers_turn && matches!(table.mode(), Mode::Paused | Mode::Studying) {
        Button::shortcut(view, icon::PLAY, "resume", PAUSE)
            .look(Look::Selected)
            .width(width)
            .sends(ui, Request::PlayOn);
    } else if table.computer_to_move().is_some() && !table.has_person() {
        let each = (width - ui.spacing().item_spacing.x) / 2.0;
        Button::icon(view, icon::PAUSE, PAUSE).width(each).sends(ui, Request::Pause);
        Button::icon(view, icon::FAST_FORWARD, MOVE_NOW)
            .width(each)
            .enabled(table.can_hurry())
            .sends(ui, MoveNow);
    } else if view.long_search().is_some() {
        Button::plain(view, icon::FAST_FORWARD, view.say("move-now"), tip_for_help(view, MOVE_NOW))
            .width(width)
            .sends(ui, MoveNow);
    } else {
        hint_button(ui, view, width);
    }
}

/// What `shortcut` does, with a warning if that would end a rated game's rating.
pub fn tip_for_help(view: &SessionView, shortcut: Shortcut) -> String {
    let is_at_stake = view.table.rated_pairing().is_ok() && view.table.game().result().is_none();
    view.tip(shortcut)
        + &if is_at_stake { format!("\n{}", view.say("unrates")) } else { String::new() }
}

pub fn hint_button(ui: &mut Ui, view: &SessionView, width: f32) {
    Button::plain(view, icon::LIGHTBULB, view.say("hint"), tip_for_help(view, HINT))
        .width(width)
        .enabled(hint::can_be_given(&view.table))
        .sends(ui, AskForHint);
}

/// The ways out of a side line: back to the game or, while that is open, on with this line.
pub fn side_line_buttons(ui: &mut Ui, view: &SessionView) {
    let game = view.table.game();
    if game.leaves_main_line_at().is_none() {
        return;
    }
    let width = ui.available_width();
    Button::new(view, icon::ARROW_U_UP_LEFT, "rejoin").width(width).sends(ui, Request::Rejoin);
    if view.table.is_open_own_game() {
        Button::new(view, icon::CHECK, "play-this-line").width(width).sends(ui, Request::AdoptLine);
    }
}
