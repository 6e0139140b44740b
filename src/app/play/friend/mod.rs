//! Playing a friend who is somewhere else: inviting, joining, and what passes between the two.

pub mod card;
mod greetings;
mod invitation;
mod joining;
pub mod score;
mod words;

use bevy::prelude::*;
pub use greetings::ShowGreetings;
pub use invitation::{PrintInvitation, ShowInvitation};
pub use joining::JoinAtOnce;
#[cfg(test)]
pub use joining::Joining;

pub fn plugin(app: &mut App) {
    app.add_plugins((score::plugin, greetings::plugin, invitation::plugin, joining::plugin));
}
