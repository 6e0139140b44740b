//! Sets up Bevy, and explains it when there can be no window.

use std::io::Write;

use bevy::app::{TaskPoolOptions, TaskPoolThreadAssignmentPolicy, TerminalCtrlCHandlerPlugin};
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::{MemoryHints, PowerPreference, WgpuSettings};
use bevy::window::WindowResizeConstraints;
use bevy::winit::WINIT_WINDOWS;
use bevy_egui::EguiPlugin;

use super::jobs::POOL_THREADS;
use super::settings::SystemTheme;
use super::words::{Words, phrase};

pub fn plugin(app: &mut App) {
    let window = Window {
        title: "Tic-Tac-Tree".into(),
        name: Some("tictactree".into()),
        resolution: (1040, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 640.0,
            min_height: 480.0,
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
    app.add_plugins((plugins, EguiPlugin::default())).add_systems(Startup, read_system_theme);
}

fn read_system_theme(
    mut theme: ResMut<SystemTheme>,
    _main_thread: bevy::ecs::system::NonSendMarker,
) {
    let found = WINIT_WINDOWS
        .with_borrow(|windows| windows.windows.values().find_map(|window| window.theme()));
    theme.0 = found.map(bevy::winit::converters::convert_winit_theme);
}

/// Runs the app. Bevy panics if it finds no display or graphics; this says what to do instead.
pub fn with_plain_failures(words: &Words, run: impl FnOnce() -> AppExit) -> AppExit {
    let causes = [
        (&["event loop", "EventLoop"][..], words.say("no-display")),
        (&["libxkbcommon", "XKBNotFound"], words.say("no-keyboard-library")),
        (
            &["Unable to find a GPU", "wgpu surface", "RequestDeviceError", "No supported formats"],
            words.say(phrase("no-graphics")),
        ),
    ];
    let report_bug = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let text = panic.to_string();
        match causes.iter().find(|(signs, _)| signs.iter().any(|sign| text.contains(sign))) {
            Some((_, advice)) => {
                let _ = writeln!(std::io::stderr(), "{advice}");
                std::process::exit(1);
            }
            None => report_bug(panic),
        }
    }));
    run()
}
