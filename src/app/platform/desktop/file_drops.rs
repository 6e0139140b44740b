//! winit reports no dropped files on Wayland.

use std::env;

/// Whether a file dragged onto the window reaches the game.
pub fn supports_file_drops() -> bool {
    // winit chooses Wayland if either of these is set.
    let is_set = |name| env::var(name).is_ok_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || !(is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
}

#[cfg(test)]
mod tests {
    use crate::app::tests::upstream::source;

    #[test]
    fn upstream_prefers_wayland_and_takes_no_drops_there() {
        let choice = source("winit", "src/platform_impl/linux/mod.rs");
        assert!(choice.contains("(None, true, _) => Backend::Wayland"));
        // Drops arrive through Wayland's data device.
        let protocols = source("winit", "src/platform_impl/linux/wayland/state.rs");
        assert!(protocols.contains("seat_state") && !protocols.contains("data_device"));
    }
}
