//! The Options tab, and the sheet of shortcuts.

mod help;
mod keys;
mod panel;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
#[cfg(test)]
pub use help::ShowHelp;
pub use panel::body;

pub fn plugin(app: &mut App) {
    app.add_plugins((keys::plugin, help::plugin));
}
