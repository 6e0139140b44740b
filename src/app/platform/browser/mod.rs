//! A page in a browser. Most files here bind the script of their name in `site/`.

mod clipboard;
mod dialogs;
pub mod files;
mod line;
mod page;
mod tasks;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy_egui::EguiPlugin;
pub use clipboard::Clipboard;
pub use dialogs::{HAS_FOLDERS, choose_file, typed_on_screen};
pub use line::{finish_lines, open_line, relay_setting};
pub use page::{
    Speaker, advise_in, basic_fonts, begin, has_command_key, installed_fonts, now, own_font,
    prepare_language, script_fonts, seed_in_address, timestamp,
};
pub use tasks::{KeptSearcher, Writer, guarded, perform, spawn};

use crate::app::third_party::{self, waker};

/// A page has no flags, cannot start other programs, and cannot quit.
pub const IS_PROCESS: bool = false;
/// The message for a write that found no room.
pub const STORE_IS_FULL: &str = "io-browser-full";
/// The message that says where games are kept.
pub const STORED_IN: &str = "stored-in-browser";

/// Adds Bevy, egui and their workarounds.
pub fn add_window(app: &mut App, title: &str) {
    let window = Window {
        title: title.into(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // That would also take pasting and reloading away. `page.js` prevents what it must.
        prevent_default_event_handling: false,
        ..default()
    };
    // Bevy's defaults, without the sprites and lights that would only be downloaded.
    app.add_plugins((
        LogPlugin { level: Level::ERROR, filter: String::new(), ..default() },
        TaskPoolPlugin::default(),
        bevy::diagnostic::FrameCountPlugin,
        bevy::time::TimePlugin,
        TransformPlugin,
        bevy::input::InputPlugin,
        WindowPlugin { primary_window: Some(window), ..default() },
        bevy::a11y::AccessibilityPlugin,
        AssetPlugin::default(),
        bevy::winit::WinitPlugin::default(),
        bevy::state::app::StatesPlugin,
    ));
    app.add_plugins((
        bevy::render::RenderPlugin::default(),
        ImagePlugin::default(),
        bevy::mesh::MeshPlugin,
        bevy::camera::CameraPlugin,
        bevy::core_pipeline::CorePipelinePlugin,
        bevy::sprite_render::Mesh2dRenderPlugin,
    ));
    app.add_plugins((EguiPlugin::default(), third_party::plugin, waker::plugin));
    app.add_plugins((page::plugin, tasks::plugin));
}

pub fn supports_file_drops() -> bool {
    page::has_mouse()
}
