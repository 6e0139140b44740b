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
pub use diagram_dialog::show as show_diagram;
pub use explorer_page::show as explorer_page;
pub use opening::OpenRequest;
pub use panel::body;
pub use picker::{show as show_picker, show_progress};
#[cfg(test)]
pub use {
    archive::Archive,
    diagram::{DiagramRequest, Drawing},
    explorer::{Explorer, ExplorerRequest},
    opening::Opening,
    saving::SaveRequest,
};

use crate::app::services::notices::{Notice, Topic};
use crate::app::session::GameEvent;

pub fn plugin(app: &mut App) {
    app.add_plugins((archive::plugin, opening::plugin, saving::plugin, sharing::plugin));
    app.add_plugins((diagram::plugin, explorer::plugin));
    app.add_observer(withdraw_notices);
}

/// What was said of one game's file would be taken to be about the next.
fn withdraw_notices(event: On<GameEvent>, mut notices: MessageWriter<Notice>) {
    let topics: &[Topic] = match *event {
        GameEvent::Started => &[Topic::Saving, Topic::OpenFile],
        GameEvent::Loaded => &[Topic::Saving],
        _ => &[],
    };
    notices.write_batch(topics.iter().map(|&topic| Notice::Solved(topic)));
}
