//! The Games tab: opening, saving and sharing games, the person's results, and earlier games.

mod archive;
mod opening;
mod panel;
mod picker;
mod reading;
mod saving;
mod sharing;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
pub use opening::OpenRequest;
pub use panel::body;
pub use picker::show as show_picker;
#[cfg(test)]
pub use {archive::Archive, opening::Opening, saving::SaveRequest};

pub fn plugin(app: &mut App) {
    app.add_plugins((archive::plugin, opening::plugin, saving::plugin, sharing::plugin));
}
