//! The window, and the overlay's frame into which the features draw.

pub mod failure;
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

/// What needs no window.
pub fn plugin(app: &mut App) {
    app.add_plugins(tabs::plugin);
}

/// What needs the window, and so comes after [`window_plugin`] and the game.
pub fn desktop_plugin(app: &mut App) {
    app.add_plugins((overlay::plugin, sleep::plugin));
}
