//! The Play tab: the game, the opponent, the person's rating, and what is said when a game ends.

mod clocks;
mod ending;
mod engine_messages;
mod engines_dialog;
mod gallery;
mod giving_up;
mod keys;
mod opening_card;
mod opponent;
mod panel;
mod players;
mod rating;
mod terms_dialog;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
pub use ending::show as show_ending;
pub use engines_dialog::show as show_engines;
#[cfg(test)]
pub use gallery::GameRequest;
pub use gallery::show as show_dialog;
pub use giving_up::show_question;
pub use panel::{body, footer};
pub use terms_dialog::show as show_terms;
#[cfg(test)]
pub use {engines_dialog::ShowEngines, giving_up::Question, terms_dialog::Draft};

use crate::app::services::screen::Screen;
use crate::app::session::GameEvent;

pub fn plugin(app: &mut App) {
    app.add_plugins((keys::plugin, gallery::plugin, rating::plugin, ending::plugin));
    app.add_plugins((
        terms_dialog::plugin,
        giving_up::plugin,
        opening_card::plugin,
        engines_dialog::plugin,
    ));
    app.add_observer(show_new_game);
}

fn show_new_game(event: On<GameEvent>, mut screen: ResMut<NextState<Screen>>) {
    if matches!(*event, GameEvent::Started) {
        NextState::set_if_neq(&mut screen, Screen::Play);
    }
}
