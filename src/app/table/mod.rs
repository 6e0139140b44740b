//! The match on the table, the one system that changes it, and the computer that plays in it.

pub mod clock;
pub mod computer;
mod dealer;
pub mod draw_offer;
mod editing;
pub mod engines;
mod events;
mod fair_opening;
mod game_file;
pub mod hint;
mod inquiry;
pub mod keeping;
pub mod keys;
mod mode;
mod rated;
mod setup;
mod sounds;
mod state;
mod terms;
#[cfg(test)]
mod tests;
pub mod widgets;

use bevy::prelude::*;
pub use events::{Edit, GameEvent, Loaded, Note, Request, Source};
pub use game_file::GameFile;
pub use inquiry::Inquiry;
pub use mode::{Mode, Pen};
pub use rated::{RatedGame, Unrated};
pub use setup::FirstMove;
pub use state::{AtTable, GameId, Revision, Table, is_machine};
pub use terms::{Opening, Terms};

use crate::app::services::stage::Stage;

/// `keeping::open_table` adds the table itself and its mode.
pub fn plugin(app: &mut App) {
    app.init_state::<Pen>();
    app.add_message::<Request>().add_systems(Update, dealer::apply_requests.in_set(Stage::Apply));
    app.add_plugins((
        keys::plugin,
        clock::plugin,
        computer::plugin,
        draw_offer::plugin,
        engines::plugin,
        fair_opening::plugin,
        hint::plugin,
        sounds::plugin,
        keeping::plugin,
    ));
}
