//! Other programs that the user has added. Only these are ever started, whatever a file names.

mod adding;
mod list;
mod messages;
mod player;

pub use adding::{AddEngine, Adding};
use bevy::prelude::*;
pub use list::{Change, Engines};
pub use messages::{EngineMessages, Printed, Rows};
pub use player::OtherPrograms;

pub fn plugin(app: &mut App) {
    app.init_resource::<EngineMessages>().add_plugins((list::plugin, adding::plugin));
}
