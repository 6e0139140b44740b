//! The dialog for a game of gomoku as a club would play it: rule, opening, clock and names.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{ScrollArea, Ui};
use egui_phosphor::regular as icon;
use tictactree::Rules;
use tictactree::game::TimeControl;

use super::players;
use crate::app::services::settings::is_gomoku;
use crate::app::services::stage::Stage;
use crate::app::session::widgets::SessionView;
use crate::app::session::{MatchSettings, Opening, Request};
use crate::app::theme::names;
use crate::app::theme::widgets::{self, Button};

const MINUTES: [u64; 12] = [1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90, 120];
const INCREMENTS: [u64; 9] = [0, 1, 2, 3, 5, 10, 15, 20, 30];
const THINKING_SECONDS: [u64; 8] = [1, 2, 3, 5, 10, 20, 30, 60];
const FIRST_CLOCK: TimeControl = TimeControl::new(Duration::from_secs(300), Duration::from_secs(3));

pub fn plugin(app: &mut App) {
    app.init_resource::<Draft>().add_message::<Draft>();
    app.add_systems(Update, change.in_set(Stage::Request));
}

/// What the dialog shows; `None` while it is closed. As a message, it shows that.
#[derive(Resource, Message, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Draft(pub Option<(Rules, MatchSettings)>);

fn change(mut drafts: MessageReader<Draft>, mut shown: ResMut<Draft>) {
    if let Some(&draft) = drafts.read().last() {
        *shown = draft;
    }
}

/// Opens the dialog, and names the terms that are set. Other games have no such button.
pub fn button(ui: &mut Ui, view: &SessionView) {
    let setup = view.table.setup();
    if !is_gomoku(setup.rules) {
        return;
    }
    let terms = setup.terms_in_force();
    let opening =
        (terms.opening != Opening::Free).then(|| view.say(format!("opening-{}", terms.opening)));
    let clock =
        terms.clock.map(|it| format!("{} + {}", it.main.as_secs() / 60, it.increment.as_secs()));
    let parts: Vec<String> = opening.into_iter().chain(clock).collect();
    let label = if parts.is_empty() { view.say("terms") } else { parts.join(" · ") };
    Button::plain(view, icon::TIMER, label, view.say("terms-tip"))
        .width(ui.available_width())
        .sends(ui, Draft(Some((setup.rules, terms))));
}

pub fn show(InMut(ui): InMut<Ui>, view: SessionView, draft: Res<Draft>) {
    let Some((rules, terms)) = draft.0 else { return };
    let is_new_game = view.table.needs_new_game_for(rules, terms);
    let mut next = Some((rules, terms));
    let is_dismissed = widgets::dialog(ui, &view, "terms", 400.0, |ui| {
        let height = widgets::dialog_list_height(ui);
        let list = ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink([false, true]);
        next = Some(list.show(ui, |ui| edit(ui, &view, rules, terms)).inner);
        if is_new_game && view.table.is_in_progress() {
            widgets::note(ui, &view, "terms-end-game");
        }
        let accept = if is_new_game { "start-game" } else { "terms-done" };
        if let Some(accepts) = widgets::decline_or_accept(ui, &view, "cancel", accept) {
            next = None;
            accepts.then(|| view.send(Request::SetTerms(rules, terms)));
        }
    });
    let next = Draft(next.filter(|_| !is_dismissed));
    if next != *draft {
        view.send(next);
    }
}

fn edit(
    ui: &mut Ui,
    view: &SessionView,
    rules: Rules,
    terms: MatchSettings,
) -> (Rules, MatchSettings) {
    let rules = widgets::rule_buttons(ui, view, rules).unwrap_or(rules);
    widgets::note(ui, view, names::rule(rules));

    widgets::heading(ui, view, "opening");
    let name = |opening: Opening| view.say(format!("opening-{opening}"));
    let choices = Opening::all(rules).map(|opening| (opening, name(opening)));
    let opening =
        widgets::menu(ui, &view.say("opening"), name(terms.opening), &terms.opening, choices);
    widgets::note(ui, view, format!("opening-{}-tip", terms.opening));

    ui.add_space(4.0);
    let is_flipped =
        widgets::switch(ui, view, "clock", view.say("clock-tip"), terms.clock.is_some());
    // Always on show, so that the dialog does not jump from under the pointer.
    let clock = ui.add_enabled_ui(terms.clock.is_some(), |ui| {
        let clock = terms.clock.unwrap_or(FIRST_CLOCK);
        let minutes =
            widgets::steps_through(ui, view, "minutes", &MINUTES, clock.main.as_secs() / 60);
        let increment =
            widgets::steps_through(ui, view, "increment", &INCREMENTS, clock.increment.as_secs());
        TimeControl::new(Duration::from_secs(60 * minutes.max(1)), Duration::from_secs(increment))
    });
    let clock = (terms.clock.is_some() != is_flipped).then_some(clock.inner);
    let seconds = terms.thinking.map_or(1, |time| time.as_secs());
    let seconds = widgets::steps_through(ui, view, "thinking-time", &THINKING_SECONDS, seconds);
    widgets::note(ui, view, "thinking-time-tip");

    // Two people have their fields in the panel.
    if let Some(mark) = view.table.lone_person() {
        widgets::heading(ui, view, "own-name");
        players::name_field(ui, view, mark);
    }
    let thinking = (seconds > 1).then(|| Duration::from_secs(seconds));
    (
        rules,
        MatchSettings { opening: opening.unwrap_or(terms.opening), clock, thinking }.under(rules),
    )
}
