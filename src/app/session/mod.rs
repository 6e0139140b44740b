//! The match on the table, the one system that changes it, and the computer that plays in it.

pub mod clock;
pub mod computer;
pub mod draw_offer;
mod editing;
pub mod engines;
mod events;
mod fair_opening;
mod game_file;
mod handler;
pub mod hint;
pub mod keys;
mod match_settings;
mod mode;
mod query;
mod rated;
mod setup;
mod sounds;
mod state;
pub mod stored;
#[cfg(test)]
mod tests;
pub mod widgets;

use bevy::prelude::*;
pub use events::{Edit, GameEvent, Loaded, Note, Request, Source};
pub use game_file::GameFile;
pub use match_settings::{MatchSettings, Opening};
pub use mode::{Mode, Pen};
pub use query::BackgroundQuery;
pub use rated::{RatedGame, Unrated};
pub use setup::FirstMove;
pub use state::{AtTable, GameId, Revision, Table, is_machine};

use crate::app::services::stage::Stage;

/// `keeping::open_table` adds the table itself and its mode.
pub fn plugin(app: &mut App) {
    app.init_state::<Pen>();
    app.add_message::<Request>().add_systems(Update, handler::apply_requests.in_set(Stage::Apply));
    app.add_plugins((
        keys::plugin,
        clock::plugin,
        computer::plugin,
        draw_offer::plugin,
        engines::plugin,
        fair_opening::plugin,
        hint::plugin,
        sounds::plugin,
        stored::plugin,
    ));
}
