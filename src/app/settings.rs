//! The player's preferences.

use bevy::prelude::*;
use bevy::window::{WindowTheme, WindowThemeChanged};
use serde::{Deserialize, Serialize};

use super::Stage;
use super::action::Action;
use super::palette::Palette;
use super::words::{Language, Words};

pub fn plugin(app: &mut App) {
    app.init_resource::<SystemTheme>()
        .insert_resource(Palette::LIGHT)
        .add_message::<WindowThemeChanged>();
    app.add_systems(Update, (configure, follow_theme).chain().in_set(Stage::Apply));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    pub sound: bool,
    pub reduced_motion: bool,
    /// The size of the interface, in per cent.
    pub scale: u16,
    pub move_numbers: bool,
    pub move_values: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::System,
            sound: true,
            reduced_motion: false,
            scale: 100,
            move_numbers: false,
            move_values: false,
        }
    }
}

impl Settings {
    /// The interface this many steps larger, within its range.
    pub fn scaled(self, steps: i16) -> Self {
        Self { scale: self.scale.saturating_add_signed(10 * steps).clamp(70, 200), ..self }
    }
}

/// The desktop's theme, where the platform tells.
#[derive(Resource, Default)]
pub struct SystemTheme(pub Option<WindowTheme>);

fn configure(
    mut actions: MessageReader<Action>,
    mut settings: ResMut<Settings>,
    mut words: ResMut<Words>,
) {
    for action in actions.read() {
        if let Action::Configure(new) = *action {
            // Only a change of language overrides the one that `--lang` gave.
            if new.language != settings.language {
                *words = Words::new(new.language.unwrap_or_else(Language::of_system));
            }
            settings.set_if_neq(new);
        }
    }
}

fn follow_theme(
    settings: Res<Settings>,
    mut changes: MessageReader<WindowThemeChanged>,
    mut system: ResMut<SystemTheme>,
    mut palette: ResMut<Palette>,
) {
    if let Some(change) = changes.read().last() {
        system.0 = Some(change.theme);
    }
    palette.set_if_neq(match (settings.theme, system.0) {
        (Theme::Dark, _) | (Theme::System, Some(WindowTheme::Dark)) => Palette::DARK,
        _ => Palette::LIGHT,
    });
}
