//! The Study tab: the values of moves, the review, a second try, and a game's notes and variations.

mod graph;
mod inquiry;
mod markings;
mod notes;
mod panel;
mod retry;
mod review;
mod rule;
#[cfg(test)]
mod tests;
mod values;

use bevy::prelude::*;
pub use markings::write_on_board;
pub use panel::{body, footer};
#[cfg(test)]
pub use {
    retry::{KeepAttempt, SecondTry},
    review::{AskForReview, Reviews},
    rule::ChangeRule,
    values::MoveValues,
};

use crate::app::services::screen::Screen;
use crate::app::services::shortcuts::BindShortcut;
use crate::app::table::{GameEvent, Request};
use crate::app::theme::widgets::steps;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        values::plugin,
        review::plugin,
        retry::plugin,
        rule::plugin,
        markings::plugin,
    ));
    app.add_observer(show_loaded_game);
    for (shortcut, by) in steps::ARROWS {
        app.bind_if(|world| Screen::of(world) == Screen::Study, shortcut, Request::Step(by));
    }
}

fn show_loaded_game(event: On<GameEvent>, mut screen: ResMut<NextState<Screen>>) {
    if matches!(*event, GameEvent::Loaded) {
        NextState::set_if_neq(&mut screen, Screen::Study);
    }
}
