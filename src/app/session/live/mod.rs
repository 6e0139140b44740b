//! The game that is being played: its seats, its clock, its score, and the computer's or the friend's moves.

pub mod clock;
pub mod computer;
pub mod draw_offer;
mod fair_opening;
mod friend;
mod handler;
pub mod line;
mod match_settings;
pub mod opponent;
mod rated;
pub(super) mod requests;
mod scores;
mod setup;
mod snapshot;
mod state;

use bevy::prelude::*;
pub use friend::{Friend, Remote, entry_tag};
pub use handler::apply_requests;
pub use line::Line;
#[cfg(test)]
pub use match_settings::MatchSettings;
pub use match_settings::Opening;
pub use rated::{RatedGame, Unrated};
pub use requests::{FriendRequest, GameEvent, ListedGame, PlayRequest};
pub use setup::{FirstMove, Setup};
pub use snapshot::{can_go_on, is_conceded};
pub use state::{Live, Seed};

pub fn plugin(app: &mut App) {
    app.add_message::<PlayRequest>();
    app.add_plugins((
        clock::plugin,
        computer::plugin,
        draw_offer::plugin,
        fair_opening::plugin,
        line::plugin,
    ));
}
