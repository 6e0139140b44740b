//! The row of tabs.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use crate::app::platform::OpenTab;
use crate::app::services::phrase::phrase;
use crate::app::services::profiles::{Profiles, ShowProfiles};
use crate::app::services::screen::{Screen, Show};
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stroke::Stroke;
use crate::app::session::Studied;
use crate::app::theme::context::UiContext;
use crate::app::theme::icon;
use crate::app::theme::widgets::{self, Look};
use crate::app::theme::{face, style};

const NAME_SIZE: f32 = 10.5;
/// Each tab with its icon and message, in the order of its shortcut.
const TABS: [(Screen, &str, &str); 6] = [
    (Screen::Play, icon::GRID_NINE, "tab-play"),
    (Screen::Learn, icon::GRADUATION_CAP, "tab-learn"),
    (Screen::Study, icon::MAGNIFYING_GLASS, "tab-study"),
    (Screen::Lab, icon::TREE_STRUCTURE, "tab-lab"),
    (Screen::Games, icon::FOLDER_OPEN, "tab-games"),
    (Screen::Options, icon::GEAR_SIX, "tab-options"),
];

pub fn plugin(app: &mut App) {
    for (digit, (screen, ..)) in ('1'..).zip(TABS) {
        app.bind(Shortcut::new(Stroke::command(digit), "keys-tabs"), Show(screen));
    }
    app.init_resource::<OpenTab>().add_systems(Startup, reopen);
    app.add_systems(PostUpdate, note_open.run_if(state_changed::<Screen>));
}

fn reopen(tab: Res<OpenTab>, mut show: MessageWriter<Show>) {
    // The first is open already, and a flag may have asked for another.
    show.write_batch(TABS.get(tab.0).filter(|_| tab.0 > 0).map(|it| Show(it.0)));
}

fn note_open(mut tab: ResMut<OpenTab>, open: Res<State<Screen>>) {
    tab.0 = TABS.iter().position(|it| it.0 == open.tab()).unwrap_or_default();
}

pub fn show(
    InMut(ui): InMut<Ui>,
    cx: UiContext,
    open: Res<State<Screen>>,
    studied: Res<Studied>,
    profiles: Res<Profiles>,
) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 1.0;
        if let Some(profile) = profiles.current().filter(|_| profiles.are_several()) {
            let name = cx.say(phrase("playing-as").with("name", &profile.name));
            let (response, square) = widgets::tile(ui, &cx, vec2(32.0, 44.0), false, [&name, ""]);
            face::paint_person(ui.painter(), square, profile.face, cx.palette.accent);
            if response.on_hover_text(name).clicked() {
                cx.send(ShowProfiles);
            }
        }
        // A long name gets a wider tab, so that all are in the same type.
        let name_width = |ui: &Ui, key| {
            let name =
                ui.painter().layout_no_wrap(cx.say(key), style::plain(NAME_SIZE), cx.palette.text);
            name.size().x.max(30.0)
        };
        let names: f32 = TABS.iter().map(|tab| name_width(ui, tab.2)).sum();
        let padding = widgets::share(ui, TABS.len()) - names / TABS.len() as f32;
        for (digit, (screen, symbol, key)) in ('1'..).zip(TABS) {
            let label = cx.say(key);
            let size = vec2(name_width(ui, key) + padding, 44.0);
            let look = if open.tab() == screen { Look::Selected } else { Look::Quiet };
            let (response, ink) = widgets::surface(ui, &cx, size, look, &label);
            let centre = response.rect.center();
            ui.painter().text(
                centre - vec2(0.0, 7.0),
                Align2::CENTER_CENTER,
                symbol,
                style::icons(19.0),
                ink,
            );
            if screen == Screen::Study && studied.unsaved().is_some() {
                ui.painter().circle_filled(centre + vec2(14.0, -13.0), 3.5, cx.palette.caution);
            }
            let line = Rect::from_center_size(centre + vec2(0.0, 12.0), size - vec2(3.0, 0.0));
            widgets::fitted_text(ui, line, &label, NAME_SIZE, ink);
            let tip = cx.tip_with_keys(format!("{key}-tip"), Stroke::command(digit));
            if response.on_hover_text(tip).clicked() {
                cx.send(Show(screen));
            }
        }
    });
}
