//! The Play tab: the opponent, the board's size, and what is offered when a game has ended.

mod boards;
mod ending;
mod keys;
mod panel;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
#[cfg(test)]
pub use boards::BoardRequest;
pub use boards::show_dialog;
pub use ending::show as show_ending;
pub use panel::{body, footer};

use crate::app::services::screen::Screen;
use crate::app::table::GameEvent;

pub fn plugin(app: &mut App) {
    app.add_plugins((keys::plugin, boards::plugin)).add_observer(show_new_game);
}

fn show_new_game(event: On<GameEvent>, mut screen: ResMut<NextState<Screen>>) {
    if matches!(*event, GameEvent::Started) {
        NextState::set_if_neq(&mut screen, Screen::Play);
    }
}
