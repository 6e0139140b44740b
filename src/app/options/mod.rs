//! The Options tab, and the sheet of shortcuts.

mod backup;
mod help;
mod keys;
mod panel;
mod profiles;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
pub use panel::body;
#[cfg(test)]
pub use {backup::BackupRequest, help::ShowHelp};

pub fn plugin(app: &mut App) {
    app.add_plugins((keys::plugin, help::plugin, backup::plugin, profiles::plugin));
}
