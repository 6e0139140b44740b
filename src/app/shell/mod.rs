//! The window, and the overlay's frame into which the features draw.

mod notice_bubbles;
pub mod overlay;
mod panel;
mod sleep;
mod tabs;
#[cfg(test)]
mod tests;
mod window;

use bevy::prelude::*;
pub use window::plugin as window_plugin;

use crate::app::platform::IS_PROCESS;
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stroke::Stroke;

const QUIT: Shortcut = Shortcut::new(Stroke::command('Q'), "do-quit");

/// What needs no window.
pub fn plugin(app: &mut App) {
    app.add_plugins(tabs::plugin);
    if IS_PROCESS {
        app.bind(QUIT, AppExit::Success);
    }
}

/// What needs the window, and so comes after [`window_plugin`] and the game.
pub fn overlay_plugin(app: &mut App) {
    app.add_plugins((overlay::plugin, sleep::plugin));
}
