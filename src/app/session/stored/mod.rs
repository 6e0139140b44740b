//! Keeps every game: the running one from one start to the next, and the others in the list.

mod autosave;
mod list;
mod opening;
mod snapshot;

use bevy::prelude::*;
pub use list::{listed_files, new_list_entry};
pub use opening::{LaunchOptions, open_table};
pub use snapshot::forget_window_state;

use crate::app::services::stage::Stage;

pub fn plugin(app: &mut App) {
    app.init_resource::<list::Backlog>().add_observer(list::write_listed_game);
    app.add_systems(Update, autosave::write_changes.in_set(Stage::Follow));
}
