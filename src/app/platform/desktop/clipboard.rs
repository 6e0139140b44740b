//! Copying that says whether it worked. bevy_egui only logs a failure, and under Wayland it drops
//! every picture, and text too unless a key or a mouse button asked for the copy.

use std::time::Duration;

use arboard::ImageData;
use bevy::ecs::system::{NonSendMarker, SystemParam};
use bevy::prelude::*;
use bevy::winit::WINIT_WINDOWS;
use bevy_egui::EguiClipboard;
use bevy_egui::egui::ColorImage;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;

/// How long a compositor has to confirm a copy.
const CHECKS: [Duration; 3] =
    [Duration::from_millis(10), Duration::from_millis(30), Duration::from_millis(100)];

#[derive(SystemParam)]
pub struct Clipboard<'w, 's> {
    egui: ResMut<'w, EguiClipboard>,
    /// Opened on first use, and kept, because X11 forgets what was copied when it is closed.
    own: Local<'s, Option<arboard::Clipboard>>,
    _main_thread: NonSendMarker,
}

impl Clipboard<'_, '_> {
    pub fn paste(&mut self, then: impl FnOnce(String) + Send + 'static) {
        then(self.text().unwrap_or_default());
    }

    pub fn copy(&mut self, text: &str, then: impl FnOnce(Result<(), String>) + Send + 'static) {
        then(self.set_text(text).map_err(|error| error.to_string()));
    }

    pub fn copy_picture(
        &mut self,
        picture: &ColorImage,
        then: impl FnOnce(Result<(), String>) + Send + 'static,
    ) {
        then(self.set_picture(picture).map_err(|error| error.to_string()));
    }

    fn text(&mut self) -> Option<String> {
        if on_wayland(Window::has_focus) {
            return self.egui.get_text();
        }
        self.open().ok()?.get_text().ok()
    }

    fn set_text(&mut self, text: &str) -> Result<(), arboard::Error> {
        // Every compositor knows bevy_egui's way, but may ignore it without a word.
        if on_wayland(Window::has_focus) {
            self.egui.set_text(text);
            for pause in CHECKS {
                std::thread::sleep(pause);
                if self.egui.get_text().is_some_and(|copy| copy.lines().eq(text.lines())) {
                    return Ok(());
                }
            }
        }
        self.open()?.set_text(text)
    }

    fn set_picture(&mut self, picture: &ColorImage) -> Result<(), arboard::Error> {
        let bytes = picture.pixels.iter().flat_map(|it| it.to_srgba_unmultiplied()).collect();
        self.open()?.set_image(ImageData {
            width: picture.width(),
            height: picture.height(),
            bytes,
        })
    }

    fn open(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        #[cfg(target_os = "linux")]
        if self.own.is_none() && on_wayland(|_| !reaches_compositor()) {
            return Err(arboard::Error::ClipboardNotSupported);
        }
        let clipboard = self.own.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.own.insert(clipboard))
    }
}

/// Whether the window is on Wayland, and passes `test`.
fn on_wayland(test: impl Fn(&Window) -> bool) -> bool {
    WINIT_WINDOWS.with_borrow(|windows| {
        windows.windows.values().any(|window| {
            let handle = window.window_handle().map(|handle| handle.as_raw());
            matches!(handle, Ok(RawWindowHandle::Wayland(_))) && test(window)
        })
    })
}

/// Without the data-control protocol, arboard turns to XWayland and reports success, whether or not
/// the compositor passes the copy on.
#[cfg(target_os = "linux")]
fn reaches_compositor() -> bool {
    wl_clipboard_rs::utils::is_primary_selection_supported().is_ok()
        || shares_x11_clipboard(&std::env::var("XDG_CURRENT_DESKTOP").unwrap_or_default())
}

/// These are built on Mutter, which passes on every format. Weston loses pictures.
#[cfg(target_os = "linux")]
fn shares_x11_clipboard(desktops: &str) -> bool {
    desktops.split(':').any(|desktop| ["GNOME", "Pantheon", "X-Cinnamon"].contains(&desktop))
}

#[cfg(test)]
mod tests {
    use crate::app::tests::upstream::source;

    #[test]
    fn upstream_reports_no_failure_and_copies_no_picture_under_wayland() {
        let clipboard = source("bevy_egui", "src/lib.rs");
        assert!(clipboard.contains("pub fn set_text(&mut self, contents: &str) {"));
        assert!(clipboard.contains("Setting image to clipboard via smithay is not supported"));
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn upstream_needs_the_keyboard_and_a_recent_press_to_copy_text_under_wayland() {
        let state = source("smithay-clipboard", "src/state.rs");
        let (_, rest) = state.split_once("if !seat.has_focus {").unwrap();
        assert!(rest.trim_start().starts_with("return None;"));
        assert!(rest.contains("seat.data_device.as_ref().unwrap(), seat.latest_serial);"));
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn upstream_falls_back_to_x11_which_we_trust_only_under_mutter() {
        let clipboard = source("arboard", "src/platform/linux/mod.rs");
        assert!(clipboard.contains("Falling back to the X11 clipboard protocol"));
        let desktops = ["ubuntu:GNOME", "GNOME", "weston", "sway", ""];
        assert_eq!(desktops.map(super::shares_x11_clipboard), [true, true, false, false, false]);
    }
}
