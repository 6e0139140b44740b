//! The game in Study. No computer moves in it, and nothing that is done to it reaches the live game.

mod handler;
mod requests;
mod state;

use bevy::prelude::*;
pub use handler::apply_requests;
pub use requests::{Note, StudyEvent, StudyRequest};
pub use state::{BookMoves, Edit, Studied};

pub fn plugin(app: &mut App) {
    app.add_message::<StudyRequest>().init_resource::<BookMoves>();
}
