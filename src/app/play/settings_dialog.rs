//! The dialog for all that is agreed before a game: players, sides, clock, and gomoku's rule and opening.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use tictactree::game::{Player, TimeControl};

use super::engines_dialog::ShowEngines;
use super::players;
use crate::app::platform::IS_PROCESS;
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::screen::shows_live;
use crate::app::services::settings::is_gomoku;
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stage::Stage;
use crate::app::services::stroke::Stroke;
use crate::app::session::engines::Engines;
use crate::app::session::live::{Opening, Setup};
use crate::app::session::widgets::{SessionView, controls};
use crate::app::session::{Live, PlayRequest};
use crate::app::theme::dialogs::AddDialog;
use crate::app::theme::icon;
use crate::app::theme::names;
use crate::app::theme::widgets::{self, Button};

pub const SETTINGS: Shortcut = Shortcut::new(Stroke::plain('C'), "do-game-settings");
const MINUTES: [u64; 12] = [1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90, 120];
const INCREMENTS: [u64; 9] = [0, 1, 2, 3, 5, 10, 15, 20, 30];
const THINKING_SECONDS: [u64; 8] = [1, 2, 3, 5, 10, 20, 30, 60];
const FIRST_CLOCK: TimeControl = TimeControl::new(Duration::from_secs(300), Duration::from_secs(3));

pub fn plugin(app: &mut App) {
    app.init_resource::<Draft>().add_message::<Draft>().add_message::<Open>().add_dialog(show);
    app.bind_if(shows_live, SETTINGS, Open).add_systems(Update, change.in_set(Stage::Request));
}

/// What the dialog shows; `None` while it is closed. As a message, it shows that.
#[derive(Resource, Message, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Draft(pub Option<Setup>);

#[derive(Message, Clone, Copy)]
struct Open;

fn change(
    mut drafts: MessageReader<Draft>,
    mut opens: MessageReader<Open>,
    mut shown: ResMut<Draft>,
    live: Res<Live>,
    mut seated: Local<Option<[Player; 2]>>,
) {
    // Another program has been seated from its own dialog, which lies over this one.
    if seated.replace(live.setup().players) != Some(live.setup().players) {
        shown.0 = None;
    }
    let opened = opens.read().last().map(|_| Draft(Some(live.setup())));
    *shown = drafts.read().last().copied().or(opened).unwrap_or(*shown);
}

fn handicap_name(view: &SessionView, setup: Setup, marks: i8) -> Phrase {
    let (name, mark) = match marks {
        0 => return phrase("no-handicap"),
        1.. => (&view.live().names()[0], setup.host),
        _ => (&view.live().names()[1], setup.host.opponent()),
    };
    let name = if name.trim().is_empty() { view.say(names::side(mark)) } else { name.clone() };
    phrase("handicap-for").with("name", name).count("count", marks.unsigned_abs().into())
}

/// Names the settings in force, and opens the dialog.
pub fn summary(ui: &mut Ui, view: &SessionView) {
    let setup = view.live().setup();
    let settings = setup.settings_in_force();
    let start = match setup.lone_person() {
        Some(mark) if is_gomoku(setup.rules) => phrase("you-play").with("mark", mark),
        _ => players::first_move_name(view, setup, setup.first_move()),
    };
    let opening = Some(settings.opening).filter(|&it| it != Opening::Free);
    let handicap = Some(setup.handicap_in_force())
        .filter(|&it| it != 0)
        .map(|it| view.say(handicap_name(view, setup, it)));
    let clock = view.say(names::clock(settings.clock));
    let parts = [
        Some(view.say(start)),
        opening.map(|it| view.say(format!("opening-{it}"))),
        handicap,
        Some(clock),
    ];
    let label = parts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    Button::plain(view, icon::SLIDERS_HORIZONTAL, label, view.tip(SETTINGS))
        .width(ui.available_width())
        .sends(ui, Draft(Some(setup)));
}

fn show(
    InMut(ui): InMut<Ui>,
    view: SessionView,
    draft: Res<Draft>,
    engines: Res<Engines>,
    mut first_names: Local<Option<[String; 2]>>,
) {
    let Some(setup) = draft.0 else { return *first_names = None };
    let (view, live) = (&view, view.live());
    let first_names = first_names.get_or_insert_with(|| live.names().clone());
    let is_new_game = live.setup().needs_new_game_for(setup);
    let (mut of_players, mut of_game, mut answer) = (setup, setup, None);
    let is_dismissed = widgets::dialog(ui, view, "game-settings", 620.0, |ui| {
        widgets::dialog_list(ui, |ui| {
            widgets::two_columns(
                ui,
                |ui| {
                    widgets::heading(ui, view, "players");
                    of_players = players::edit(ui, view, &engines, setup);
                    ui.add_space(4.0);
                    if IS_PROCESS {
                        Button::new(view, icon::PLUG, "engines-button")
                            .width(ui.available_width())
                            .sends(ui, ShowEngines(true));
                    }
                },
                |ui| {
                    of_game = edit(ui, view, setup);
                    if !setup.has_friend() {
                        widgets::heading(ui, view, "help-heading");
                        controls::threats_switch(ui, view);
                    }
                },
            );
        });
        let accept = if is_new_game { "start-game" } else { "settings-done" };
        answer = widgets::decline_or_accept(ui, view, "cancel", accept);
    });
    if answer == Some(true) {
        view.send(PlayRequest::Configure(setup));
    }
    // A stray click beside the dialog keeps the names that were typed.
    if answer == Some(false) || (is_dismissed && !ui.input(|input| input.pointer.any_click())) {
        view.send(PlayRequest::SetNames(first_names.clone()));
    }
    let next = Setup {
        rules: of_game.rules,
        settings: of_game.settings,
        handicap: of_game.handicap,
        ..of_players
    };
    let next = Draft(Some(next).filter(|_| !is_dismissed && answer.is_none()));
    if next != *draft {
        view.send(next);
    }
}

/// Returns the set-up with the rule, the opening and the times as the controls have changed them.
fn edit(ui: &mut Ui, view: &SessionView, mut setup: Setup) -> Setup {
    if is_gomoku(setup.rules) {
        widgets::heading(ui, view, "rule-and-opening");
        setup.rules = widgets::rule_menu(ui, view, setup.rules).unwrap_or(setup.rules);
        let name = |opening: Opening| view.say(format!("opening-{opening}"));
        let choices = Opening::all(setup.rules).map(|opening| (opening, name(opening)));
        let current = setup.settings_in_force().opening;
        let picked = widgets::menu(ui, &view.say("opening"), name(current), &current, choices);
        setup.settings.opening = picked.unwrap_or(setup.settings.opening);
        // With room for the longest, so that the dialog does not jump from under the pointer.
        ui.scope(|ui| {
            ui.set_min_height(78.0);
            widgets::note(ui, view, names::rule(setup.rules));
            widgets::note(ui, view, format!("opening-{current}-tip"));
        });
    }
    if is_gomoku(setup.rules) && !setup.has_friend() {
        setup.settings.is_strict ^=
            widgets::switch(ui, view, "strict", view.say("strict-tip"), setup.settings.is_strict);
    }
    if setup.can_have_handicap() {
        widgets::heading(ui, view, "handicap");
        let (most, current) = (setup.rules.most_handicap() as i8, setup.handicap_in_force());
        let name = |marks| view.say(handicap_name(view, setup, marks));
        let choices = [0]
            .into_iter()
            .chain(1..=most)
            .chain((-most..0).rev())
            .map(|marks| (marks, name(marks)));
        let picked = widgets::menu(ui, &view.say("handicap-tip"), name(current), &current, choices);
        setup.handicap = picked.unwrap_or(setup.handicap);
    }
    widgets::heading(ui, view, "time");
    let is_thinking_set = is_gomoku(setup.rules) && !setup.has_friend();
    let settings = &mut setup.settings;
    let has_clock = settings.clock.is_some();
    let is_flipped = widgets::switch(ui, view, "clock", view.say("clock-tip"), has_clock);
    let clock = ui.add_enabled_ui(has_clock, |ui| {
        let TimeControl { main, increment, .. } = settings.clock.unwrap_or(FIRST_CLOCK);
        let minutes = widgets::steps_through(ui, view, "minutes", &MINUTES, main.as_secs() / 60);
        let added = widgets::steps_through(ui, view, "increment", &INCREMENTS, increment.as_secs());
        TimeControl::new(Duration::from_secs(60 * minutes.max(1)), Duration::from_secs(added))
    });
    settings.clock = (has_clock != is_flipped).then_some(clock.inner);
    if is_thinking_set {
        let seconds = settings.thinking.map_or(1, |time| time.as_secs());
        let seconds = widgets::steps_through(ui, view, "thinking-time", &THINKING_SECONDS, seconds);
        settings.thinking = (seconds > 1).then(|| Duration::from_secs(seconds));
    }
    setup
}
