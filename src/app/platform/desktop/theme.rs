//! The desktop's choice of light or dark. winit knows it on Windows and macOS only.

use bevy::prelude::*;

use crate::app::platform::common::SystemTheme;

#[cfg(target_os = "linux")]
pub fn plugin(app: &mut App) {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};

    let waker = app.world().resource::<crate::app::third_party::Waker>().clone();
    let latest = Arc::new(AtomicBool::new(false));
    let shared = Arc::clone(&latest);
    let watch = async move {
        let report = |is_dark| {
            shared.store(is_dark, Ordering::Release);
            waker.wake();
        };
        super::portal::watch_dark_theme(&zbus::Connection::session().await?, report).await
    };
    bevy::tasks::IoTaskPool::get().spawn(watch).detach();
    app.init_resource::<SystemTheme>().add_systems(First, move |mut theme: ResMut<SystemTheme>| {
        theme.set_if_neq(SystemTheme { is_dark: latest.load(Ordering::Acquire) });
    });
}

#[cfg(not(target_os = "linux"))]
pub fn plugin(app: &mut App) {
    use bevy::window::{WindowTheme, WindowThemeChanged};

    fn read(window: Single<&Window>, mut theme: ResMut<SystemTheme>) {
        theme.is_dark = window.window_theme == Some(WindowTheme::Dark);
    }

    fn follow(mut changes: MessageReader<WindowThemeChanged>, mut theme: ResMut<SystemTheme>) {
        if let Some(change) = changes.read().last() {
            theme.is_dark = change.theme == WindowTheme::Dark;
        }
    }

    app.init_resource::<SystemTheme>().add_systems(PreStartup, read).add_systems(PreUpdate, follow);
}

#[cfg(test)]
mod tests {
    use crate::app::tests::upstream::source;

    #[test]
    fn upstream_knows_no_theme_under_x11() {
        let window = source("winit", "src/platform_impl/linux/x11/window.rs");
        let (_, body) = window.split_once("pub fn theme(&self) -> Option<Theme> {").unwrap();
        assert!(body.trim_start().starts_with("None"));
    }
}
