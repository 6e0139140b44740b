//! Sets up Bevy and its window.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowResizeConstraints;
use tictactree::render::raster;

use crate::app::services::jobs::POOL_THREADS;
use crate::app::services::stage::Stage;
use crate::app::services::storage::file_name;
use crate::app::session::{GameFile, Shown};
use crate::app::third_party;

const TITLE: &str = "Tic-Tac-Tree";
/// The icon is drawn on 256 units, and a task bar needs about 64 pixels.
const ICON_SCALE: f32 = 0.25;

pub fn plugin(app: &mut App) {
    let window = Window {
        title: TITLE.into(),
        name: Some("tictactree".into()),
        resolution: (1040, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 360.0,
            min_height: 360.0,
            ..default()
        },
        ..default()
    };
    third_party::bevy_plugins(app, window, POOL_THREADS);
    app.add_systems(Startup, set_icon).add_systems(Update, name_file.in_set(Stage::Present));
}

/// For X11 and Windows. Wayland and macOS take the icon from the installed package.
fn set_icon(_main_thread: NonSendMarker) -> Result {
    let pixels =
        raster::render(include_bytes!("../../../assets/icon/icon.svg"), ICON_SCALE, &default())?;
    let (width, height) = (pixels.width(), pixels.height());
    third_party::set_window_icon(pixels.take_demultiplied(), width, height);
    Ok(())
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
