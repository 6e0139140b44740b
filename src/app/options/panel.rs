//! The side panel of the Options tab.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::Ui;
use tictactree::support::Language;

use super::backup::BackupRequest;
use super::help::{HELP, ShowHelp};
use super::keys::{MUTE, THEME};
use crate::app::platform::STORED_IN;
use crate::app::services::phrase::phrase;
use crate::app::services::profiles::{Profiles, ShowProfiles};
use crate::app::services::settings::{BoardLook, ChangeSettings, Theme};
use crate::app::services::storage::Folders;
use crate::app::theme::context::UiContext;
use crate::app::theme::icon;
use crate::app::theme::widgets::{self, Button, choice};

pub fn body(
    InMut(ui): InMut<Ui>,
    cx: UiContext,
    folders: Option<Res<Folders>>,
    profiles: Res<Profiles>,
) {
    let cx = &cx;
    let mut settings = *cx.settings;
    widgets::heading(ui, cx, "theme");
    let themes =
        [(Theme::System, "as-system"), (Theme::Light, "theme-light"), (Theme::Dark, "theme-dark")];
    let themes = themes.map(|(theme, key)| (theme, cx.say(key), cx.tip(THEME)));
    settings.theme = widgets::segments(ui, cx, settings.theme, &themes).unwrap_or(settings.theme);

    widgets::heading(ui, cx, "look");
    let looks =
        [choice(cx, BoardLook::Clean, "look-clean"), choice(cx, BoardLook::Paper, "look-paper")];
    settings.look = widgets::segments(ui, cx, settings.look, &looks).unwrap_or(settings.look);

    settings.stones ^= widgets::switch(ui, cx, "stones", cx.say("stones-tip"), settings.stones);
    widgets::heading(ui, cx, "language");
    let name = |it: Option<Language>| it.map_or(cx.say("as-system"), |it| it.own_name().into());
    let languages = [None].into_iter().chain(Language::ALL.iter().copied().map(Some));
    let (current, languages) = (settings.language, languages.map(|it| (it, name(it))));
    settings.language = widgets::menu(ui, &cx.say("language"), name(current), &current, languages)
        .unwrap_or(current);
    if cx.text.language != Language::En {
        let file = format!("assets/locales/{}.ftl", cx.text.language.tag());
        widgets::note(ui, cx, phrase("translation-note").with("file", file));
    }

    ui.add_space(6.0);
    let can = [-1, 1].map(|step| settings.scaled(step) != settings);
    if let Some(step) = widgets::stepper(ui, cx, "scale", &format!("{}%", settings.scale), can) {
        settings = settings.scaled(step as i16);
    }
    settings.sound ^= widgets::switch(ui, cx, "sound", cx.tip(MUTE), settings.sound);
    settings.reduced_motion ^= widgets::switch(
        ui,
        cx,
        "reduced-motion",
        cx.say("reduced-motion-tip"),
        settings.reduced_motion,
    );
    if settings != *cx.settings {
        cx.send(ChangeSettings::by(move |current| *current = settings));
    }

    ui.add_space(6.0);
    let help = Button::shortcut(cx, icon::KEYBOARD, "shortcuts", HELP);
    help.width(ui.available_width()).sends(ui, ShowHelp(true));
    ui.add_space(6.0);
    if let Some(folders) = folders {
        let key = if profiles.are_several() { "change-profile" } else { "add-profile" };
        Button::new(cx, icon::USERS, key).width(ui.available_width()).sends(ui, ShowProfiles);
        widgets::row(ui, |ui| {
            let half = widgets::share(ui, 2);
            Button::new(cx, icon::DOWNLOAD_SIMPLE, "backup-save")
                .width(half)
                .sends(ui, BackupRequest::Save);
            Button::new(cx, icon::UPLOAD_SIMPLE, "backup-merge")
                .width(half)
                .sends(ui, BackupRequest::Merge);
        });
        widgets::note(ui, cx, phrase(STORED_IN).with("folder", folders.data.display()));
    }
    widgets::note(ui, cx, phrase("about").with("version", env!("CARGO_PKG_VERSION")));
}
