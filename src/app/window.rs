//! Sets up Bevy and its window.

use bevy::app::{TaskPoolOptions, TaskPoolThreadAssignmentPolicy, TerminalCtrlCHandlerPlugin};
use bevy::ecs::system::NonSendMarker;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::{MemoryHints, PowerPreference, WgpuSettings};
use bevy::window::WindowResizeConstraints;
use bevy::winit::WINIT_WINDOWS;
use bevy_egui::EguiPlugin;

use super::jobs::POOL_THREADS;
use super::raster;
use super::settings::SystemTheme;

pub const TITLE: &str = "Tic-Tac-Tree";
const LEAST_SIZE: Vec2 = Vec2::new(640.0, 480.0);
/// Room for a title bar and a task bar.
const DESKTOP_TRIM: Vec2 = Vec2::new(0.0, 80.0);
/// The icon is drawn on 256 units, and a task bar needs about 64 pixels.
const ICON_SCALE: f32 = 0.25;

pub fn plugin(app: &mut App) {
    let window = Window {
        title: TITLE.into(),
        name: Some("tictactree".into()),
        resolution: (1040, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: LEAST_SIZE.x,
            min_height: LEAST_SIZE.y,
            ..default()
        },
        ..default()
    };
    let threads = |count| TaskPoolThreadAssignmentPolicy {
        min_threads: count,
        max_threads: count,
        percent: 0.0,
        on_thread_spawn: None,
        on_thread_destroy: None,
    };
    let task_pool_options = TaskPoolOptions {
        io: threads(1),
        compute: threads(1),
        async_compute: threads(POOL_THREADS),
        ..default()
    };
    let graphics = WgpuSettings {
        power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
        memory_hints: MemoryHints::MemoryUsage,
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(TaskPoolPlugin { task_pool_options })
        .set(LogPlugin { level: Level::ERROR, filter: String::new(), ..default() })
        // A sleeping window would never notice that a shader had become ready.
        .set(RenderPlugin {
            render_creation: graphics.into(),
            synchronous_pipeline_compilation: true,
            ..default()
        })
        // Pipelining shows every click a frame late.
        .disable::<PipelinedRenderingPlugin>()
        // Its handler would leave a sleeping window deaf to Ctrl-C, and files survive any kill.
        .disable::<TerminalCtrlCHandlerPlugin>();
    app.add_plugins((plugins, EguiPlugin::default()))
        .add_systems(Startup, (read_system_theme, set_icon, fit_screen));
}

fn read_system_theme(mut theme: ResMut<SystemTheme>, _main_thread: NonSendMarker) {
    let found = WINIT_WINDOWS
        .with_borrow(|windows| windows.windows.values().find_map(|window| window.theme()));
    theme.0 = found.map(bevy::winit::converters::convert_winit_theme);
}

/// A small laptop's screen is lower than the window's usual size.
fn fit_screen(mut window: Single<&mut Window>, _main_thread: NonSendMarker) {
    let screen = WINIT_WINDOWS.with_borrow(|windows| {
        let monitor = windows.windows.values().find_map(|window| window.current_monitor())?;
        Some(monitor.size().to_logical::<f32>(monitor.scale_factor()))
    });
    let Some(screen) = screen.filter(|screen| screen.width > 0.0) else { return };
    let size =
        window.size().min(Vec2::new(screen.width, screen.height) - DESKTOP_TRIM).max(LEAST_SIZE);
    if size != window.size() {
        window.resolution.set(size.x, size.y);
    }
}

/// For X11 and Windows. Wayland and macOS take the icon from the installed package.
fn set_icon(_main_thread: NonSendMarker) -> Result {
    let pixels = raster::render(include_bytes!("../../assets/icon/icon.svg"), ICON_SCALE)?;
    let (width, height) = (pixels.width(), pixels.height());
    let icon = winit::window::Icon::from_rgba(pixels.take_demultiplied(), width, height)?;
    WINIT_WINDOWS.with_borrow(|windows| {
        windows.windows.values().for_each(|window| window.set_window_icon(Some(icon.clone())));
    });
    Ok(())
}
