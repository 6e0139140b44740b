//! Bevy and winit panic when the desktop lacks something. The player gets advice instead.

use std::io::Write;
use std::sync::OnceLock;

use tictactree::support::language::{Language, Messages};

const TITLE: &str = "Tic-Tac-Tree";

/// Why the game cannot run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    NoDisplay,
    NoKeyboardLibrary,
    NoGraphics,
    GraphicsLost,
}

/// Words from the panics that are no bugs.
const SIGNS: [(&str, Failure); 5] = [
    ("Failed to build event loop", Failure::NoDisplay),
    ("libxkbcommon", Failure::NoKeyboardLibrary),
    ("XKBNotFound", Failure::NoKeyboardLibrary),
    ("Failed to create wgpu surface", Failure::NoGraphics),
    ("No supported formats for surface", Failure::NoGraphics),
];

static LANGUAGE: OnceLock<Language> = OnceLock::new();

/// Call it once, before the app is built. Any other panic is reported and unwinds as usual.
pub fn advise_in(language: Language) {
    LANGUAGE.get_or_init(|| language);
    let report_bug = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| match panic.payload_as_str().and_then(recognise) {
        Some(failure) => quit(failure),
        None => report_bug(panic),
    }));
}

fn recognise(panic: &str) -> Option<Failure> {
    SIGNS.iter().find(|(sign, _)| panic.contains(sign)).map(|&(_, failure)| failure)
}

pub(super) fn quit(failure: Failure) -> ! {
    tell(failure);
    std::process::exit(1)
}

pub(super) fn tell(failure: Failure) {
    let Some(&language) = LANGUAGE.get() else { return };
    let advice = Messages::new(language).say(match failure {
        Failure::NoDisplay => "no-display",
        Failure::NoKeyboardLibrary => "no-keyboard-library",
        Failure::NoGraphics if cfg!(target_os = "linux") => "no-vulkan",
        Failure::NoGraphics => "no-graphics",
        Failure::GraphicsLost => "graphics-lost",
    });
    let _ = writeln!(std::io::stderr(), "{advice}");
    // A game started from the desktop has nowhere to print.
    #[cfg(target_os = "linux")]
    super::zenity::show_error(TITLE, &advice);
    #[cfg(not(target_os = "linux"))]
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title(TITLE)
        .set_description(advice)
        .show();
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::tests::upstream::source;

    #[test]
    fn upstream_panics_in_the_words_that_we_look_for() {
        for (package, file, failure) in [
            ("bevy_winit", "src/lib.rs", Failure::NoDisplay),
            ("winit", "src/platform_impl/linux/common/xkb/mod.rs", Failure::NoKeyboardLibrary),
            #[cfg(target_os = "linux")]
            ("xkbcommon-dl", "src/x11.rs", Failure::NoKeyboardLibrary),
            ("bevy_render", "src/view/window/mod.rs", Failure::NoGraphics),
        ] {
            assert_eq!(recognise(&source(package, file)), Some(failure), "{package}");
        }
        let surfaces = source("bevy_render", "src/view/window/mod.rs");
        let mut signs = SIGNS.iter().filter(|(_, failure)| *failure == Failure::NoGraphics);
        assert!(signs.all(|(sign, _)| surfaces.contains(&format!(".expect(\"{sign}\")"))));
    }

    #[test]
    fn a_bug_is_not_taken_for_a_missing_library() {
        assert_eq!(recognise("index out of bounds in the event loop"), None);
    }
}
