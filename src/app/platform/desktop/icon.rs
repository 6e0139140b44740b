//! Bevy's windows have no icon, so it is set through winit.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::winit::WINIT_WINDOWS;
use tictactree::render::raster;

const ICON: &[u8] = include_bytes!("../../../../assets/icon/icon.svg");
/// The icon is drawn on 256 units, and a task bar needs about 64 pixels.
const SCALE: f32 = 0.25;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, set_icon);
}

/// For X11 and Windows. Wayland and macOS take the icon from the installed package.
fn set_icon(_main_thread: NonSendMarker) -> Result {
    let pixels = raster::render(ICON, SCALE, &default())?;
    let (width, height) = (pixels.width(), pixels.height());
    let icon = winit::window::Icon::from_rgba(pixels.take_demultiplied(), width, height)?;
    WINIT_WINDOWS.with_borrow(|windows| {
        windows.windows.values().for_each(|window| window.set_window_icon(Some(icon.clone())));
    });
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::app::tests::upstream::source;

    #[test]
    fn upstream_sets_no_icon() {
        for file in ["src/winit_windows.rs", "src/system.rs", "src/lib.rs"] {
            assert!(!source("bevy_winit", file).contains("_window_icon("), "{file}");
        }
    }
}
