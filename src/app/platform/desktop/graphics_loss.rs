//! Ends the game with advice when drawing fails, after one more frame in which to save.
//!
//! Bevy would quit without a word, and too late in the frame for any system to see the `AppExit`.
//! wgpu panics if the device goes at the wrong moment.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::renderer::RenderDevice;

use super::failure::{self, Failure};
use crate::app::third_party::Waker;

pub fn plugin(app: &mut App) {
    let waker = app.world_mut().get_resource_or_init::<Waker>().clone();
    let loss = Loss { has_happened: default(), waker };
    guard(app.sub_app_mut(RenderApp), &loss);
    app.insert_resource(loss)
        .add_systems(Startup, watch_device)
        .add_systems(First, exit_after_loss);
}

/// Takes the place of Bevy's callbacks, which are on the first device even if it was replaced.
fn watch_device(device: Res<RenderDevice>, loss: Res<Loss>) {
    let (on_loss, on_error) = (loss.clone(), loss.clone());
    device.wgpu_device().set_device_lost_callback(move |_, cause| {
        error!("{cause}");
        on_loss.report();
    });
    device.wgpu_device().on_uncaptured_error(Arc::new(move |cause| {
        error!("{cause}");
        on_error.report();
    }));
}

#[derive(Resource, Clone)]
struct Loss {
    has_happened: Arc<AtomicBool>,
    waker: Waker,
}

impl Loss {
    fn report(&self) {
        self.has_happened.store(true, Relaxed);
        self.waker.wake();
    }

    /// Runs a step of the renderer, unless an earlier one has failed.
    fn attempt(&self, step: impl FnOnce()) {
        if !self.has_happened.load(Relaxed) && catch_unwind(AssertUnwindSafe(step)).is_err() {
            self.report();
        }
    }
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct GuardedRender;

fn guard(renderer: &mut SubApp, loss: &Loss) {
    if let Some(mut extract) = renderer.take_extract() {
        let loss = loss.clone();
        renderer.set_extract(move |main, render| loss.attempt(|| extract(main, render)));
    }
    if let Some(render) = renderer.update_schedule.replace(GuardedRender.intern()) {
        let loss = loss.clone();
        renderer.add_systems(GuardedRender, move |world: &mut World| {
            loss.attempt(|| world.run_schedule(render));
        });
    }
}

/// Gives the advice as the app closes, so that a message box cannot hold up the last frame.
#[derive(Resource)]
struct PartingAdvice;

impl Drop for PartingAdvice {
    fn drop(&mut self) {
        failure::tell(Failure::GraphicsLost);
    }
}

fn exit_after_loss(
    mut commands: Commands,
    loss: Res<Loss>,
    advice: Option<Res<PartingAdvice>>,
    mut exit: MessageWriter<AppExit>,
) {
    if loss.has_happened.load(Relaxed) && advice.is_none() {
        commands.insert_resource(PartingAdvice);
        exit.write(AppExit::error());
    }
}

#[cfg(test)]
mod tests {
    use bevy::render::Render;

    use super::*;
    use crate::app::tests::upstream::{app_with, plain_app};

    #[derive(Resource, Default)]
    struct SawExit(bool);

    /// Runs `app` as winit would, and says whether its systems were told of the end.
    fn sees_its_exit(app: &mut App) -> bool {
        app.init_resource::<SawExit>();
        app.add_systems(Last, |exits: MessageReader<AppExit>, mut saw: ResMut<SawExit>| {
            saw.0 |= !exits.is_empty();
        });
        let exit = (0..10).find_map(|_| {
            app.update();
            app.should_exit()
        });
        assert_eq!(exit, Some(AppExit::error()));
        app.world().resource::<SawExit>().0
    }

    fn lose_device(app: &App) {
        let device = app.world().resource::<RenderDevice>().wgpu_device();
        device.destroy();
        let _ = device.poll(wgpu::PollType::wait_indefinitely());
    }

    #[test]
    fn upstream_quits_unannounced_when_the_device_is_lost() {
        let mut app = plain_app();
        lose_device(&app);
        assert!(!sees_its_exit(&mut app));
    }

    #[test]
    fn a_lost_device_leaves_a_frame_to_save_in_and_advice() {
        let mut app = app_with(plugin);
        assert_eq!(app.should_exit(), None);
        lose_device(&app);
        assert!(sees_its_exit(&mut app));
        assert!(app.world().contains_resource::<PartingAdvice>());
    }

    #[test]
    fn an_error_of_the_device_ends_the_same_way() {
        let mut app = app_with(plugin);
        let usage = wgpu::BufferUsages::empty();
        let useless =
            wgpu::BufferDescriptor { label: None, size: 4, usage, mapped_at_creation: false };
        app.world().resource::<RenderDevice>().create_buffer(&useless);
        assert!(sees_its_exit(&mut app));
    }

    #[test]
    fn a_panic_in_the_renderer_ends_the_same_way() {
        let mut app = app_with(plugin);
        app.sub_app_mut(RenderApp).add_systems(Render, || -> () { panic!("the device is gone") });
        assert!(sees_its_exit(&mut app));
    }
}
