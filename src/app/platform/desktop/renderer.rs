//! Opens a graphics device that can draw in the window, with OpenGL as the second choice.
//!
//! Bevy would load OpenGL on every start, needed or not, and without the display that OpenGL must
//! have to reach a window. It also takes its adapter before there is a window, and panics if that
//! adapter then cannot present.

use std::cmp::Reverse;
use std::sync::Arc;

use bevy::image::{CompressedImageFormatSupport, CompressedImageFormats};
use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderDevice, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::{RenderResources, WgpuSettings};
use bevy::render::{RenderApp, RenderPlugin};
use bevy::tasks::block_on;
use bevy::window::RawHandleWrapper;
use bevy::winit::DisplayHandleWrapper;
use wgpu::{
    Adapter, Backends, DeviceType, ErrorFilter, Features, Instance, InstanceDescriptor,
    InstanceFlags, PowerPreference,
};

use super::failure::{self, Failure};

/// A sleeping window would never notice that a shader had become ready.
const COMPILES_AT_ONCE: bool = true;

pub fn plugin(app: &mut App) {
    let first = choices(app.world()).next().unwrap_or_else(|| failure::quit(Failure::NoGraphics));
    app.add_plugins(RenderPlugin {
        render_creation: first.graphics.clone().into(),
        synchronous_pipeline_compilation: COMPILES_AT_ONCE,
        ..default()
    });
    // Every adapter of Metal presents.
    if !cfg!(target_vendor = "apple") {
        app.add_plugins(PresentationCheck(first));
    }
}

struct Choice {
    graphics: RenderResources,
    /// With two graphics cards, one may accept a window and fail only when it is configured.
    /// Trying that takes time, so a machine with one card is spared it.
    is_one_of_several: bool,
}

/// The devices, the best first. Each is opened only when it is asked for.
fn choices(world: &World) -> impl Iterator<Item = Choice> {
    let display = world.get_resource::<DisplayHandleWrapper>().map(|display| &display.0);
    // These follow the WGPU_… environment variables.
    let settings = WgpuSettings::default();
    let power = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
    let instances = [Backends::PRIMARY, Backends::GL].into_iter().filter_map(move |backends| {
        let mut descriptor =
            InstanceDescriptor::new_with_display_handle(Box::new(display?.clone()));
        descriptor.backends = backends & settings.backends?;
        // We make no indirect draws, and checking them fails on some versions of OpenGL.
        descriptor.flags = settings.instance_flags - InstanceFlags::VALIDATION_INDIRECT_CALL;
        descriptor.backend_options.dx12.shader_compiler = settings.dx12_shader_compiler.clone();
        Some(Instance::new(descriptor))
    });
    instances.flat_map(move |instance| {
        let mut adapters = block_on(instance.enumerate_adapters(Backends::all()));
        adapters.sort_by_key(|adapter| Reverse(merit(adapter.get_info().device_type, power)));
        let infos = adapters.iter().map(Adapter::get_info);
        let cards: Vec<_> = infos.filter(|info| info.device_type != DeviceType::Cpu).collect();
        let is_one_of_several = cards.iter().any(|card| card.device != cards[0].device);
        adapters.into_iter().filter_map(move |adapter| {
            Some(Choice { graphics: open(&instance, adapter, Features::all())?, is_one_of_several })
        })
    })
}

fn merit(kind: DeviceType, power: PowerPreference) -> u8 {
    match (kind, power) {
        (DeviceType::IntegratedGpu, PowerPreference::LowPower)
        | (DeviceType::DiscreteGpu, PowerPreference::HighPerformance) => 4,
        (DeviceType::IntegratedGpu | DeviceType::DiscreteGpu, _) => 3,
        (DeviceType::Other, _) => 2,
        (DeviceType::VirtualGpu, _) => 1,
        (DeviceType::Cpu, _) => 0,
    }
}

pub fn open(instance: &Instance, adapter: Adapter, allowed: Features) -> Option<RenderResources> {
    // Mappable buffers are slow on a separate graphics card.
    let unwanted = Features::all_experimental_mask() | Features::MAPPABLE_PRIMARY_BUFFERS;
    let request = wgpu::DeviceDescriptor {
        required_features: adapter.features() & (allowed - unwanted),
        required_limits: adapter.limits(),
        memory_hints: wgpu::MemoryHints::MemoryUsage,
        ..default()
    };
    let (device, queue) =
        block_on(adapter.request_device(&request)).inspect_err(|error| error!("{error}")).ok()?;
    Some(RenderResources(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance.clone()))),
    ))
}

/// Waits for the window, and changes the device if need be before any other plugin has used it.
struct PresentationCheck(Choice);

impl Plugin for PresentationCheck {
    fn build(&self, _: &mut App) {}

    fn ready(&self, app: &App) -> bool {
        window(app.world()).is_some()
    }

    fn finish(&self, app: &mut App) {
        let Some((handle, size)) = window(app.world()) else { return };
        let Self(first) = self;
        if !can_present(&first.graphics, &handle, first.is_one_of_several.then_some(size)) {
            let other =
                choices(app.world()).find(|it| can_present(&it.graphics, &handle, Some(size)));
            replace(app, other.unwrap_or_else(|| failure::quit(Failure::NoGraphics)).graphics);
        }
    }
}

fn window(world: &World) -> Option<(RawHandleWrapper, UVec2)> {
    let mut windows = world.try_query::<(&RawHandleWrapper, &Window)>()?;
    let (handle, window) = windows.iter(world).next()?;
    Some((handle.clone(), window.physical_size().max(UVec2::ONE)))
}

/// With a `trial_size`, it also configures the surface.
fn can_present(
    RenderResources(device, _, _, adapter, instance): &RenderResources,
    window: &RawHandleWrapper,
    trial_size: Option<UVec2>,
) -> bool {
    // SAFETY: plugins are finished on the main thread, where the handle may be used.
    let Ok(surface) = instance.create_surface(unsafe { window.get_handle() }) else { return false };
    let Some(size) = trial_size else { return adapter.is_surface_supported(&surface) };
    let Some(configuration) = surface.get_default_config(adapter, size.x, size.y) else {
        return false;
    };
    let device = device.wgpu_device();
    let kinds = [ErrorFilter::Validation, ErrorFilter::OutOfMemory, ErrorFilter::Internal];
    let scopes = kinds.map(|kind| device.push_error_scope(kind));
    surface.configure(device, &configuration);
    scopes.into_iter().rev().filter_map(|scope| block_on(scope.pop())).count() == 0
}

/// Does what Bevy's private `unpack_into` does, apart from the callbacks that `graphics_loss` sets.
fn replace(app: &mut App, graphics: RenderResources) {
    let RenderResources(device, queue, info, adapter, instance) = graphics;
    // The end of the old device is no loss.
    app.world().resource::<RenderDevice>().wgpu_device().set_device_lost_callback(|_, _| {});
    let formats = CompressedImageFormats::from_features(device.features());
    app.insert_resource(CompressedImageFormatSupport(formats));
    let share = |world: &mut World| {
        world.insert_resource(device.clone());
        world.insert_resource(queue.clone());
        world.insert_resource(info.clone());
        world.insert_resource(adapter.clone());
    };
    share(app.world_mut());
    let renderer = app.sub_app_mut(RenderApp).world_mut();
    share(renderer);
    renderer.insert_resource(instance);
    renderer.insert_resource(PipelineCache::new(device, adapter, COMPILES_AT_ONCE));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::tests::upstream::{app_with, blank_graphics, source};

    #[test]
    fn upstream_opens_graphics_without_the_display() {
        assert!(source("bevy_render", "src/renderer/mod.rs").contains("display: None,"));
    }

    #[test]
    fn upstream_tries_no_other_adapter_for_a_window() {
        let surfaces = source("bevy_render", "src/view/window/mod.rs");
        assert!(surfaces.contains(".first().expect(\"No supported formats for surface\")"));
    }

    #[test]
    fn upstream_keeps_its_device_in_the_resources_that_we_replace() {
        let settings = source("bevy_render", "src/settings.rs");
        let (_, rest) = settings.split_once("pub(crate) fn unpack_into(").unwrap();
        let (body, _) = rest.split_once("\n    }\n").unwrap();
        assert_eq!(body.matches("main_world.insert_resource(").count(), 5);
        // Two more than ours: the error callbacks, and one for a feature that is off.
        assert_eq!(body.matches("render_world.insert_resource(").count(), 8);
    }

    #[test]
    fn a_card_of_the_preferred_kind_comes_first_and_software_last() {
        use DeviceType::*;
        for (power, best, second) in [
            (PowerPreference::LowPower, IntegratedGpu, DiscreteGpu),
            (PowerPreference::HighPerformance, DiscreteGpu, IntegratedGpu),
        ] {
            let merits = [best, second, Other, VirtualGpu, Cpu].map(|kind| merit(kind, power));
            assert!(merits.is_sorted_by(|better, worse| better > worse));
        }
    }

    #[test]
    fn the_game_runs_on_after_its_first_device_is_replaced() {
        struct Replacement;
        impl Plugin for Replacement {
            fn build(&self, _: &mut App) {}

            fn finish(&self, app: &mut App) {
                let first = app.world().resource::<RenderDevice>().wgpu_device().clone();
                replace(app, blank_graphics());
                first.destroy();
                let _ = first.poll(wgpu::PollType::wait_indefinitely());
            }
        }
        assert_eq!(app_with(|app| _ = app.add_plugins(Replacement)).should_exit(), None);
    }
}
