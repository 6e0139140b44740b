//! The Play tab: the game, the opponent, the person's rating, and what is said when a game ends.

mod ending;
mod engine_messages;
mod engines_dialog;
mod footer;
mod friend;
mod gallery;
mod ladder;
mod opening_card;
mod opponent;
mod panel;
mod player_card;
mod players;
mod questions;
mod rating;
mod settings_dialog;
mod status_line;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
pub use footer::footer;
pub use friend::{JoinAtOnce, PrintInvitation, ShowInvitation};
pub use panel::body;
#[cfg(test)]
pub use {
    engines_dialog::ShowEngines,
    friend::{Joining, ShowGreetings},
    gallery::GameRequest,
    ladder::ShowLadder,
    questions::Question,
    rating::OwnRating,
    settings_dialog::Draft,
};

use crate::app::services::screen::Screen;
use crate::app::session::GameEvent;

pub fn plugin(app: &mut App) {
    app.add_plugins((opponent::plugin, rating::plugin, ending::plugin, opening_card::plugin));
    // A dialog lies over those before it.
    app.add_plugins((
        gallery::plugin,
        ladder::plugin,
        settings_dialog::plugin,
        engines_dialog::plugin,
        friend::plugin,
        questions::plugin,
    ));
    app.add_observer(show_new_game);
}

fn show_new_game(event: On<GameEvent>, mut screen: ResMut<NextState<Screen>>) {
    if matches!(*event, GameEvent::Started) {
        NextState::set_if_neq(&mut screen, Screen::Play);
    }
}
