//! The Games tab: opening, saving and sharing games, the person's results, and earlier games.
//! Also Study's page of the games that pass through a position.

mod archive;
mod diagram;
mod diagram_dialog;
mod explorer;
mod explorer_page;
mod opening;
mod panel;
mod picker;
mod reading;
mod saving;
mod sharing;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
pub use diagram::{DiagramRequest, Drawing};
pub use explorer_page::show as explorer_page;
pub use opening::OpenRequest;
pub use panel::{body, footer};
pub use picker::show_progress;
#[cfg(test)]
pub use {
    archive::Archive,
    explorer::{Explorer, ExplorerRequest},
    opening::Opening,
};

use crate::app::services::notices::{Notice, Topic};
use crate::app::session::StudyEvent;
use crate::app::theme::dialogs::AddDialog;

pub fn plugin(app: &mut App) {
    app.add_plugins((archive::plugin, opening::plugin, saving::plugin, sharing::plugin));
    app.add_plugins((diagram::plugin, explorer::plugin));
    app.add_dialog(picker::show).add_dialog(diagram_dialog::show).add_observer(withdraw_notices);
}

/// What was said of one game's file would be taken to be about the next.
fn withdraw_notices(event: On<StudyEvent>, mut notices: MessageWriter<Notice>) {
    notices.write_batch((*event == StudyEvent::Loaded).then_some(Notice::Solved(Topic::Saving)));
}
