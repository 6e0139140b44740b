//! What the player is told when the game cannot run.

use tictactree::support::Language;

use crate::app::theme::localization::Localization;
use crate::app::third_party::{self, Failure};

pub fn advise_in(language: Language) {
    third_party::advise_on_failure(move |failure| {
        Localization::new(language).say(match failure {
            Failure::NoDisplay => "no-display",
            Failure::NoKeyboardLibrary => "no-keyboard-library",
            Failure::NoGraphics if cfg!(target_os = "linux") => "no-vulkan",
            Failure::NoGraphics => "no-graphics",
            Failure::GraphicsLost => "graphics-lost",
        })
    });
}
