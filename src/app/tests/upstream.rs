//! The libraries as they come, for the tests that watch them.

use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use bevy::a11y::ActionRequest;
use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::RenderResources;
use bevy::tasks::{ComputeTaskPool, IoTaskPool, TaskPool, block_on};
use bevy::window::PrimaryWindow;
use bevy::winit::WinitPlugin;
use bevy_egui::{EguiContext, EguiPlugin, EguiPrimaryContextPass, egui};
use serde_json::Value;

/// A graphics device that checks every call and draws nothing.
pub fn blank_graphics() -> RenderResources {
    let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
    descriptor.backends = wgpu::Backends::NOOP;
    descriptor.backend_options.noop.enable = true;
    let instance = wgpu::Instance::new(descriptor);
    let adapter = block_on(instance.request_adapter(&default())).unwrap();
    // It claims every feature, but no texture format once that is asked for.
    crate::app::platform::open_graphics(&instance, adapter, wgpu::Features::empty()).unwrap()
}

/// Bevy and egui after a few frames, with no desktop and no workaround but `plugin`.
pub fn app_with(plugin: fn(&mut App)) -> App {
    // The pools are global, and the game's own tests choose the size of the third.
    ComputeTaskPool::get_or_init(TaskPool::new);
    IoTaskPool::get_or_init(TaskPool::new);
    let renderer = RenderPlugin {
        render_creation: blank_graphics().into(),
        synchronous_pipeline_compilation: true,
        ..default()
    };
    let plugins = DefaultPlugins
        .set(renderer)
        .disable::<TaskPoolPlugin>()
        .disable::<LogPlugin>()
        .disable::<WinitPlugin>()
        .disable::<PipelinedRenderingPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>();
    let mut app = App::new();
    app.add_message::<ActionRequest>().add_plugins((plugins, EguiPlugin::default(), plugin));
    app.init_schedule(EguiPrimaryContextPass).world_mut().spawn(Camera2d);
    app.finish();
    app.cleanup();
    (0..3).for_each(|_| app.update());
    app
}

pub fn plain_app() -> App {
    app_with(|_| {})
}

pub fn window(app: &mut App) -> Entity {
    let world = app.world_mut();
    world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap()
}

pub fn screen_readers_click() -> egui::accesskit::ActionRequest {
    egui::accesskit::ActionRequest {
        action: egui::accesskit::Action::Click,
        target_tree: egui::accesskit::TreeId::ROOT,
        target_node: egui::accesskit::NodeId(1),
        data: None,
    }
}

/// Runs a frame, and returns the events that egui got in it.
pub fn egui_events(app: &mut App) -> Vec<egui::Event> {
    app.update();
    let world = app.world_mut();
    let mut context = world.query::<&mut EguiContext>().single_mut(world).unwrap();
    context.get_mut().input(|input| input.raw.events.clone())
}

/// A file of a dependency, for behaviour that shows only on a desktop or on another system.
pub fn source(package: &str, file: &str) -> String {
    static METADATA: LazyLock<Value> = LazyLock::new(|| {
        let output = Command::new(env!("CARGO"))
            .args(["metadata", "--frozen", "--format-version=1", "--filter-platform=host-tuple"])
            .current_dir(env!("CARGO_MANIFEST_DIR"))
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    });
    let packages = METADATA["packages"].as_array().unwrap();
    let found = packages.iter().find(|found| found["name"] == package).expect(package);
    let manifest = Path::new(found["manifest_path"].as_str().unwrap());
    std::fs::read_to_string(manifest.with_file_name(file)).expect(file)
}
