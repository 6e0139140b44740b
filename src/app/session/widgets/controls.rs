//! The controls that give help, and so may end a game's rating.

use bevy_egui::egui::Ui;
use tictactree::game::RenjuOpening;

use super::view::SessionView;
use crate::app::services::shortcuts::Shortcut;
use crate::app::session::hint::{self, AskForHint, HINT};
use crate::app::session::threats::{THREATS, ToggleThreats};
use crate::app::theme::icon;
use crate::app::theme::names;
use crate::app::theme::widgets::{self, Button};

/// What `shortcut` does, with a warning if that would end a rated game's rating.
pub fn tip_for_help(view: &SessionView, shortcut: Shortcut) -> String {
    let shown = &view.shown;
    match shown.is_rating_at_risk() || (shown.is_live() && shown.live.is_rated_so_far()) {
        _ if shown.is_help_off() && shortcut.stroke == HINT.stroke => view.say("help-is-off"),
        true => format!("{}\n{}", view.tip(shortcut), view.say("unrates")),
        false => view.tip(shortcut),
    }
}

pub fn hint_button(ui: &mut Ui, view: &SessionView, width: f32) {
    Button::plain(view, icon::LIGHTBULB, view.say("hint"), tip_for_help(view, HINT))
        .width(width)
        .enabled(hint::can_be_given(&view.shown))
        .sends(ui, AskForHint);
}

pub fn threats_switch(ui: &mut Ui, view: &SessionView) {
    if widgets::switch(ui, view, "show-threats", tip_for_help(view, THREATS), view.threats.in_play)
    {
        view.send(ToggleThreats);
    }
}

/// A menu of the 26, which names the `current` one.
pub fn renju_openings(
    ui: &mut Ui,
    view: &SessionView,
    current: Option<RenjuOpening>,
) -> Option<RenjuOpening> {
    let shown = view.say(current.map_or("renju-openings".into(), names::renju_opening));
    let choices = RenjuOpening::all().map(|it| (Some(it), view.say(names::renju_opening(it))));
    widgets::menu(ui, &view.say("renju-openings-tip"), shown, &current, choices).flatten()
}
