//! What the window and either platform say to each other.

use std::path::PathBuf;
use std::pin::Pin;

use bevy::prelude::*;
use tictactree::friend::line::{LineEvent, Outgoing};

/// The system's choice of light or dark. It stays light where the system does not tell.
#[derive(Resource, Default, PartialEq)]
pub struct SystemTheme {
    pub is_dark: bool,
}

/// The number of the open tab. A browser starts with the one that was open before a reload.
#[derive(Resource, Default)]
pub struct OpenTab(pub usize);

/// What a file dialog asks for.
pub struct FileRequest {
    pub title: String,
    #[cfg_attr(target_family = "wasm", expect(dead_code))]
    pub folder: PathBuf,
    /// The name to suggest for saving. `None` opens a file.
    pub save_as: Option<String>,
    /// A folder is wanted instead.
    #[cfg_attr(target_family = "wasm", expect(dead_code))]
    pub is_for_folder: bool,
    /// Names of kinds of file, each with its extensions in lower case and without dots.
    /// `*` stands for any file.
    pub filters: Vec<(String, &'static [&'static str])>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum FileAnswer {
    Chosen(PathBuf),
    Cancelled,
    /// Linux has neither a portal nor zenity.
    #[cfg_attr(target_family = "wasm", expect(dead_code))]
    Unavailable,
}

pub type PendingAnswer = Pin<Box<dyn Future<Output = FileAnswer> + Send>>;

/// A link that the game was started with, or that the browser has gone to since.
#[derive(Message, Clone, Debug)]
pub struct LinkFollowed(pub String);

/// Hears the line to a friend, on any thread.
pub type Listener = Box<dyn Fn(LineEvent) + Send>;
/// Sends on that line. Dropping it hangs up.
pub type Sender = Box<dyn Fn(Outgoing) + Send>;

/// A job has panicked, or its worker has been lost.
#[derive(Debug, PartialEq, Eq)]
pub struct Panicked;

pub fn is_emoji(symbol: char) -> bool {
    matches!(symbol, '\u{2600}'..='\u{27bf}' | '\u{1f300}'..='\u{1faff}')
}
