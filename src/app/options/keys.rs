//! The shortcuts that change settings.

use bevy::prelude::*;

use crate::app::services::settings::{ChangeSettings, Theme};
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stroke::Stroke;
use crate::app::theme::palette::Palette;

const LARGER: Shortcut = Shortcut::new(Stroke::command('+'), "do-larger");
const SMALLER: Shortcut = Shortcut::new(Stroke::command('-'), "do-smaller");
pub const THEME: Shortcut = Shortcut::new(Stroke::plain('T'), "do-theme");
pub const MUTE: Shortcut = Shortcut::new(Stroke::plain('M'), "do-mute");

pub fn plugin(app: &mut App) {
    let scale = |steps| ChangeSettings::by(move |settings| *settings = settings.scaled(steps));
    let theme = |theme| ChangeSettings::by(move |settings| settings.theme = theme);
    app.bind(LARGER, scale(1))
        .bind(SMALLER, scale(-1))
        .bind(THEME, theme(Theme::Dark))
        .bind_if(|world| world.resource::<Palette>().is_dark, THEME, theme(Theme::Light))
        .bind(MUTE, ChangeSettings::by(|settings| settings.sound ^= true));
}
