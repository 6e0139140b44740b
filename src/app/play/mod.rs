//! The Play tab: the game, the opponent, the person's rating, and what is said when a game ends.

mod custom_board;
mod ending;
mod gallery;
mod keys;
mod opponent;
mod panel;
mod players;
mod rating;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
pub use ending::show as show_ending;
#[cfg(test)]
pub use gallery::GameRequest;
pub use gallery::show as show_dialog;
pub use panel::{body, footer};

use crate::app::services::screen::Screen;
use crate::app::table::GameEvent;

pub fn plugin(app: &mut App) {
    app.add_plugins((keys::plugin, gallery::plugin, rating::plugin, ending::plugin));
    app.add_observer(show_new_game);
}

fn show_new_game(event: On<GameEvent>, mut screen: ResMut<NextState<Screen>>) {
    if matches!(*event, GameEvent::Started) {
        NextState::set_if_neq(&mut screen, Screen::Play);
    }
}
