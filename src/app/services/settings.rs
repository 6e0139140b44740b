//! The player's preferences.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tictactree::Rules;
use tictactree::game::OpeningRule;
use tictactree::support::Language;

use super::stage::Stage;

pub fn plugin(app: &mut App) {
    app.add_message::<ChangeSettings>().add_systems(Update, apply_changes.in_set(Stage::Apply));
}

/// The first of the system's languages that we speak.
pub fn system_language() -> Language {
    sys_locale::get_locales().find_map(|it| Language::of_locale(&it)).unwrap_or(Language::En)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BoardLook {
    Clean,
    /// Pencil on squared paper.
    Paper,
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    pub look: BoardLook,
    /// Whether gomoku is played with stones on wood, whatever the look of other boards.
    pub stones: bool,
    pub sound: bool,
    pub reduced_motion: bool,
    /// The size of the interface, in per cent.
    pub scale: u16,
    pub move_numbers: bool,
    /// Stones have room for their numbers, so those are a setting of their own.
    pub stone_numbers: bool,
    pub move_values: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::System,
            look: BoardLook::Clean,
            stones: true,
            sound: true,
            reduced_motion: false,
            scale: 100,
            move_numbers: false,
            stone_numbers: true,
            move_values: false,
        }
    }
}

/// Whether this is five in a row on a board of the size that clubs use.
pub fn is_gomoku(rules: Rules) -> bool {
    OpeningRule::Swap2.fits(rules)
}

impl Settings {
    pub fn has_stones(self, rules: Rules) -> bool {
        self.stones && is_gomoku(rules)
    }

    pub fn has_numbers(self, rules: Rules) -> bool {
        if self.has_stones(rules) { self.stone_numbers } else { self.move_numbers }
    }

    /// The interface this many steps larger, within its range.
    pub fn scaled(self, steps: i16) -> Self {
        Self { scale: self.scale.saturating_add_signed(10 * steps).clamp(70, 200), ..self }
    }
}

#[derive(Message, Clone)]
pub struct ChangeSettings(Arc<dyn Fn(&mut Settings) + Send + Sync>);

impl ChangeSettings {
    pub fn by(change: impl Fn(&mut Settings) + Send + Sync + 'static) -> Self {
        Self(Arc::new(change))
    }
}

fn apply_changes(mut changes: MessageReader<ChangeSettings>, mut settings: ResMut<Settings>) {
    for ChangeSettings(change) in changes.read() {
        change(&mut settings);
    }
}
