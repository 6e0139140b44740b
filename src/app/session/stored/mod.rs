//! Stores every game: the two on the boards from one start to the next, and the others in the list.

mod autosave;
mod list;
mod start;

use bevy::prelude::*;
pub use list::listed_files;
pub use start::{LaunchOptions, open_sessions};

use crate::app::services::stage::Stage;

pub fn plugin(app: &mut App) {
    app.init_resource::<list::Backlog>().add_observer(list::write_listed_game);
    app.add_systems(Update, autosave::write_changes.in_set(Stage::Present));
}
