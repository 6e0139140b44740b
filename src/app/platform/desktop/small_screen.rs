//! Bevy opens a window at the size asked for, even on a small laptop's lower screen, and does not
//! say which monitor it is on until later.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::winit::WINIT_WINDOWS;

/// Room for a title bar and a task bar.
const DESKTOP_TRIM: Vec2 = Vec2::new(0.0, 80.0);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, fit_screen);
}

fn fit_screen(mut window: Single<&mut Window>, _main_thread: NonSendMarker) {
    let screen = WINIT_WINDOWS.with_borrow(|windows| {
        let monitor = windows.windows.values().find_map(|window| window.current_monitor())?;
        Some(monitor.size().to_logical::<f32>(monitor.scale_factor()))
    });
    let Some(screen) = screen.filter(|screen| screen.width > 0.0) else { return };
    let size = size_on(Vec2::new(screen.width, screen.height), &window);
    if size != window.size() {
        window.resolution.set(size.x, size.y);
    }
}

fn size_on(screen: Vec2, window: &Window) -> Vec2 {
    let limits = window.resize_constraints;
    window.size().min(screen - DESKTOP_TRIM).max(Vec2::new(limits.min_width, limits.min_height))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::tests::upstream::source;

    #[test]
    fn upstream_opens_a_window_without_looking_at_its_monitor() {
        let opening = source("bevy_winit", "src/winit_windows.rs");
        assert!(opening.contains("LogicalSize::new(window.width(), window.height())"));
        // Only to choose a video mode, and to centre the window.
        assert_eq!(opening.matches("monitor.size()").count(), 2);
    }

    #[test]
    fn a_window_shrinks_to_the_screen_but_not_below_its_least_size() {
        let mut window = Window { resolution: (1040, 720).into(), ..default() };
        window.resize_constraints.min_height = 480.0;
        assert_eq!(size_on(Vec2::new(1920.0, 1080.0), &window), Vec2::new(1040.0, 720.0));
        assert_eq!(size_on(Vec2::new(1366.0, 768.0), &window), Vec2::new(1040.0, 688.0));
        assert_eq!(size_on(Vec2::new(800.0, 480.0), &window), Vec2::new(800.0, 480.0));
    }
}
