//! Stores every game: the two on the boards from one start to the next, and the others in the list.

mod autosave;
mod list;
mod start;
mod switch;

pub(super) use autosave::write_changes;
use bevy::prelude::*;
pub use list::listed_files;
pub use start::{LaunchOptions, open_sessions};

pub fn plugin(app: &mut App) {
    app.add_plugins(switch::plugin);
    app.init_resource::<list::Backlog>().add_observer(list::write_listed_game);
}
