//! The Study tab: the review, the engine's lines, a game's notes and variations, and the editor.

mod answer;
mod book;
mod details;
pub mod editor;
mod engine;
mod engine_page;
mod graph;
mod heading;
mod line;
mod markings;
mod notes;
mod opinion;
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
pub use engine::{Aim, EngineRequest};
pub use panel::{analysis_column, footer, moves, page};
pub use review::AskForReview;
pub use values::sum_up_values;
pub use writing::write_on_board;
#[cfg(test)]
pub use {
    engine::Analysing,
    notes::NotesRequest,
    opinion::Consulting,
    retry::{KeepAttempt, SecondTry},
    review::Reviews,
    rule::ChangeRule,
    values::MoveValues,
};

use crate::app::services::screen::Screen;
use crate::app::session::{Live, Studied, StudyEvent, StudyRequest};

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
        book::plugin,
        opinion::plugin,
    ));
    app.add_observer(show_loaded_game).add_systems(OnEnter(Screen::Study), lay_out_blank_board);
}

/// Until something has been opened, Study offers the board that is being played on.
fn lay_out_blank_board(studied: Res<Studied>, live: Res<Live>, mut commands: Commands) {
    if studied.is_placeholder() && studied.game().rules() != live.game().rules() {
        commands.write_message(StudyRequest::LayOut(live.game().rules()));
    }
}

fn show_loaded_game(event: On<StudyEvent>, mut screen: ResMut<NextState<Screen>>) {
    if *event == StudyEvent::Loaded {
        NextState::set_if_neq(&mut screen, Screen::Study);
    }
}
