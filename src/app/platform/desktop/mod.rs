//! Linux, Windows and macOS. A file that works around a library has a test named `upstream_…`, as
//! those in `third_party` have.

mod clipboard;
mod console;
mod default_plugins;
mod failure;
mod file_dialog;
mod file_drops;
pub mod files;
mod graphics_loss;
mod icon;
mod line;
#[cfg(target_os = "linux")]
mod portal;
mod renderer;
mod screen_reader;
mod screen_reader_wakeup;
mod small_screen;
mod speaker;
mod theme;
mod threads;
#[cfg(target_os = "linux")]
mod zenity;

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::window::WindowResizeConstraints;
use bevy::winit::WinitPlugin;
use bevy_egui::EguiPlugin;
use bevy_egui::egui::{FontData, FontDefinitions, Response};
pub use clipboard::Clipboard;
pub use file_dialog::{HAS_FOLDERS, choose_file};
pub use file_drops::supports_file_drops;
pub use line::{finish_lines, open_line, relay_setting};
#[cfg(test)]
pub use renderer::open as open_graphics;
use resvg::usvg::fontdb::Database;
pub use speaker::Speaker;
#[cfg(test)]
pub use threads::POOL_THREADS;
pub use threads::{KeptSearcher, Writer, guarded, perform, spawn};
use tictactree::support::Language;

use crate::app::third_party::{self, waker};

/// Whether the game is a process: one with flags, that can start other programs and can quit.
pub const IS_PROCESS: bool = true;
/// The message for a write that found no room.
pub const STORE_IS_FULL: &str = "io-full";
/// The message that says where games are kept, which may name `$folder`.
pub const STORED_IN: &str = "stored-in";

/// Comes before anything else.
pub fn begin() {
    console::attach_console();
}

/// Sets the language in which the player is told that the game cannot run.
pub fn advise_in(language: Language) {
    failure::advise_in(language);
}

/// Adds Bevy, egui and their workarounds.
pub fn add_window(app: &mut App, title: &str) {
    let window = Window {
        title: title.into(),
        name: Some("tictactree".into()),
        resolution: (1040, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 360.0,
            min_height: 360.0,
            ..default()
        },
        ..default()
    };
    // The desktop is asked for its theme before the renderer starts, so that the answer is there
    // by the first frame.
    let after_winit = |app: &mut App| {
        app.add_plugins((waker::plugin, theme::plugin, renderer::plugin));
    };
    let plugins = default_plugins::for_sleeping_window(window, threads::POOL_THREADS)
        .disable::<RenderPlugin>()
        .add_after::<WinitPlugin>(after_winit);
    app.add_plugins((plugins, EguiPlugin::default(), third_party::plugin));
    app.add_plugins((
        graphics_loss::plugin,
        icon::plugin,
        screen_reader::plugin,
        screen_reader_wakeup::plugin,
        small_screen::plugin,
        speaker::plugin,
        #[cfg(target_os = "linux")]
        zenity::plugin,
    ));
}

/// A process has a flag for that.
pub fn seed_in_address() -> Option<u64> {
    None
}

pub fn now() -> jiff::Zoned {
    jiff::Zoned::now()
}

pub fn timestamp() -> jiff::Timestamp {
    jiff::Timestamp::now()
}

/// Whether shortcuts go with ⌘.
pub fn has_command_key() -> bool {
    cfg!(target_os = "macos")
}

pub fn own_font() -> FontData {
    FontData::from_static(damascene_fonts_inter::INTER_VARIABLE)
}

/// The fonts that stand behind our own.
pub fn basic_fonts() -> FontDefinitions {
    FontDefinitions::default()
}

/// The built-in fonts for other scripts, with their names, in the order to try.
pub fn script_fonts(language: Language) -> Vec<(&'static str, FontData)> {
    let fonts = tictactree::render::fonts::for_reader_of(language).into_iter();
    fonts.map(|(tag, font)| (tag, FontData::from_static(font))).collect()
}

/// Returns whether `language` can be shown yet.
pub fn prepare_language(_language: Language) -> bool {
    true
}

/// Those to look through for other scripts.
pub async fn installed_fonts(_missing: &[char]) -> Database {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
}

/// What has been typed for `field` outside the window, if that has changed.
pub fn typed_on_screen(
    _field: &Response,
    _text: &str,
    _name: &str,
    _has_lines: bool,
) -> Option<String> {
    None
}
