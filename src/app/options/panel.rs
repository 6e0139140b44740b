//! The side panel of the Options tab.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tictactree::support::Language;

use super::help::{HELP, ShowHelp};
use super::keys::{MUTE, THEME};
use crate::app::services::phrase::phrase;
use crate::app::services::settings::{BoardLook, ChangeSettings, Theme};
use crate::app::services::storage::Folders;
use crate::app::theme::toolkit::Toolkit;
use crate::app::theme::widgets::{self, Button, choice};

pub fn body(InMut(ui): InMut<Ui>, kit: Toolkit, folders: Option<Res<Folders>>) {
    let kit = &kit;
    let mut settings = *kit.settings;
    widgets::heading(ui, kit, "theme");
    let themes =
        [(Theme::System, "as-system"), (Theme::Light, "theme-light"), (Theme::Dark, "theme-dark")];
    let themes = themes.map(|(theme, key)| (theme, kit.say(key), kit.tip(THEME)));
    settings.theme = widgets::segments(ui, kit, settings.theme, &themes).unwrap_or(settings.theme);

    widgets::heading(ui, kit, "look");
    let looks =
        [choice(kit, BoardLook::Clean, "look-clean"), choice(kit, BoardLook::Paper, "look-paper")];
    settings.look = widgets::segments(ui, kit, settings.look, &looks).unwrap_or(settings.look);

    settings.stones ^= widgets::switch(ui, kit, "stones", kit.say("stones-tip"), settings.stones);
    widgets::heading(ui, kit, "language");
    let own_name = |language, name: &str| (Some(language), name.to_owned(), name.to_owned());
    let languages = [
        choice(kit, None, "as-system"),
        own_name(Language::En, "English"),
        own_name(Language::Ru, "Русский"),
    ];
    settings.language =
        widgets::segments(ui, kit, settings.language, &languages).unwrap_or(settings.language);

    ui.add_space(6.0);
    let can = [-1, 1].map(|step| settings.scaled(step) != settings);
    if let Some(step) = widgets::stepper(ui, kit, "scale", &format!("{}%", settings.scale), can) {
        settings = settings.scaled(step as i16);
    }
    settings.sound ^= widgets::switch(ui, kit, "sound", kit.tip(MUTE), settings.sound);
    settings.reduced_motion ^= widgets::switch(
        ui,
        kit,
        "reduced-motion",
        kit.say("reduced-motion-tip"),
        settings.reduced_motion,
    );
    if settings != *kit.settings {
        kit.send(ChangeSettings::by(move |current| *current = settings));
    }

    ui.add_space(6.0);
    let help = Button::shortcut(kit, icon::KEYBOARD, "shortcuts", HELP);
    help.width(ui.available_width()).sends(ui, ShowHelp(true));
    ui.add_space(6.0);
    widgets::note(ui, kit, phrase("about").with("version", env!("CARGO_PKG_VERSION")));
    if let Some(folders) = folders {
        widgets::note(ui, kit, phrase("stored-in").with("folder", folders.data.display()));
    }
}
