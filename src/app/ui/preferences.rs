//! The Settings tab.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use super::model::Model;
use super::widgets::{self, Button, choice};
use crate::app::action::Action;
use crate::app::screen::Dialog;
use crate::app::settings::Theme;
use crate::app::shortcuts::Shortcut;
use crate::app::words::{Language, phrase};

pub fn show(ui: &mut Ui, model: &Model) {
    let mut settings = *model.settings;
    widgets::heading(ui, model, "theme");
    let themes =
        [(Theme::System, "as-system"), (Theme::Light, "theme-light"), (Theme::Dark, "theme-dark")];
    let themes = themes.map(|(theme, key)| (theme, model.say(key), model.tip(Shortcut::Theme)));
    settings.theme =
        widgets::segments(ui, model, settings.theme, &themes).unwrap_or(settings.theme);

    widgets::heading(ui, model, "language");
    let own_name = |language, name: &str| (Some(language), name.to_owned(), name.to_owned());
    let languages = [
        choice(model, None, "as-system"),
        own_name(Language::En, "English"),
        own_name(Language::Ru, "Русский"),
    ];
    settings.language =
        widgets::segments(ui, model, settings.language, &languages).unwrap_or(settings.language);

    ui.add_space(6.0);
    let can = [-1, 1].map(|step| settings.scaled(step) != settings);
    if let Some(step) = widgets::stepper(ui, model, "scale", &format!("{}%", settings.scale), can) {
        settings = settings.scaled(step as i16);
    }
    settings.sound ^=
        widgets::switch(ui, model, "sound", model.tip(Shortcut::Mute), settings.sound);
    settings.reduced_motion ^= widgets::switch(
        ui,
        model,
        "reduced-motion",
        model.say("reduced-motion-tip"),
        settings.reduced_motion,
    );
    if settings != *model.settings {
        model.send(Action::Configure(settings));
    }

    ui.add_space(6.0);
    let help = Button::shortcut(model, icon::KEYBOARD, "shortcuts", Shortcut::Help);
    help.width(ui.available_width()).sends(ui, Action::Ask(Some(Dialog::Help)));
    ui.add_space(6.0);
    widgets::note(ui, model, phrase("about").with("version", env!("CARGO_PKG_VERSION")));
    if let Some(folders) = &model.storage.folders {
        widgets::note(ui, model, phrase("stored-in").with("folder", folders.data.display()));
    }
}
