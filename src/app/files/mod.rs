//! Opening, saving, exporting and pasting, with the disk kept off the frame loop.

pub mod listing;
mod open;
mod save;

use std::path::Path;

use bevy::prelude::*;
#[cfg(test)]
pub use open::Opening;
pub use open::read_pasted;
pub use save::Export;

use super::Stage;

pub fn plugin(app: &mut App) {
    app.init_resource::<open::Opening>();
    app.add_systems(
        Update,
        (open::collect.in_set(Stage::Collect), (open::start, save::start).in_set(Stage::Start)),
    );
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
