//! How the game looks, sounds and speaks.

pub mod catalogue;
pub mod context;
pub mod dialogs;
pub mod face;
pub mod fallback_font;
pub mod grid;
mod icons;
pub mod localization;
pub mod names;
pub mod palette;
pub mod sketch;
pub mod sound;
pub mod style;
pub mod widgets;

use bevy::prelude::*;
pub use icons::used::regular as icon;

pub fn plugin(app: &mut App) {
    app.add_plugins((palette::plugin, localization::plugin, sound::plugin));
}
