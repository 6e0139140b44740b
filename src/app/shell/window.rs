//! Sets up Bevy and its window.

use bevy::prelude::*;

use crate::app::platform;
use crate::app::services::stage::Stage;
use crate::app::services::storage::file_name;
use crate::app::session::{GameFile, Shown};

const TITLE: &str = "Tic-Tac-Tree";

pub fn plugin(app: &mut App) {
    platform::add_window(app, TITLE);
    app.add_systems(Update, name_file.in_set(Stage::Present));
}

/// The title names the file that Ctrl+S writes, with a dot while that lacks a change.
fn name_file(shown: Shown, mut window: Single<&mut Window>) {
    let dot = if shown.unsaved().is_some() { "• " } else { "" };
    let named = |file: &GameFile| format!("{dot}{} – {TITLE}", file_name(file.path()));
    let title = shown.file().map_or(TITLE.into(), named);
    if window.title != title {
        window.title = title;
    }
}
