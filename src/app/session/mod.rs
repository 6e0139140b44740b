//! The live game and the studied game. Each has its own match, and one system that changes it.

pub mod book_file;
pub mod engines;
mod events;
mod game_file;
pub mod hint;
pub mod keys;
pub mod live;
mod mode;
mod outbox;
mod query;
pub mod ratings;
pub mod rivals;
mod shown;
mod snapshot;
mod sounds;
mod state;
pub mod stored;
pub mod studied;
#[cfg(test)]
pub mod tests;
pub mod threats;
pub mod widgets;

use bevy::prelude::*;
pub use events::{Listed, Loaded, Rejected, SaveRequest, Saved, Source};
pub use game_file::GameFile;
pub use live::{GameEvent, Live, PlayRequest};
pub use mode::{Mode, Pen};
pub use query::BackgroundQuery;
pub use shown::Shown;
pub use state::{GameId, Revision, Session, is_machine};
pub use studied::{Edit, Note, Studied, StudyEvent, StudyRequest};

use crate::app::services::stage::Stage;

/// `stored::open_sessions` adds the two games themselves.
pub fn plugin(app: &mut App) {
    app.init_state::<Pen>().add_message::<SaveRequest>().add_message::<Saved>();
    app.add_plugins((live::plugin, studied::plugin, stored::plugin));
    app.add_plugins((keys::plugin, engines::plugin, hint::plugin, sounds::plugin));
    app.add_plugins((threats::plugin, ratings::plugin, rivals::plugin));
    // The live game may hand a copy to Study, which takes it in the same frame.
    let handlers = (live::apply_requests, studied::apply_requests).chain();
    app.add_systems(Update, handlers.in_set(Stage::Apply));
    let outputs = (stored::write_changes, live::line::follow_game).chain();
    app.add_systems(Update, outputs.in_set(Stage::Present));
}
