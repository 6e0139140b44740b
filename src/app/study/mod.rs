//! The Study tab: the review, the engine's lines, a game's notes and variations, and the editor.

mod answer;
pub mod editor;
mod engine;
mod engine_page;
mod graph;
mod heading;
mod line;
mod markings;
mod notes;
mod panel;
mod retry;
mod review;
mod review_page;
mod rule;
#[cfg(test)]
mod tests;
mod values;
mod variations;
mod writing;

use bevy::prelude::*;
pub use panel::{footer, moves, page};
pub use writing::write_on_board;
#[cfg(test)]
pub use {
    engine::{Aim, Analysing, EngineRequest},
    notes::NotesRequest,
    retry::{KeepAttempt, SecondTry},
    review::{AskForReview, Reviews},
    rule::ChangeRule,
    values::MoveValues,
};

use crate::app::services::screen::Screen;
use crate::app::session::GameEvent;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        values::plugin,
        review::plugin,
        retry::plugin,
        rule::plugin,
        markings::plugin,
    ));
    app.add_plugins((
        engine::plugin,
        answer::plugin,
        notes::plugin,
        variations::plugin,
        editor::plugin,
    ));
    app.add_observer(show_loaded_game);
}

fn show_loaded_game(event: On<GameEvent>, mut screen: ResMut<NextState<Screen>>) {
    if matches!(*event, GameEvent::Loaded) {
        NextState::set_if_neq(&mut screen, Screen::Study);
    }
}
