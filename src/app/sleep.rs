//! Lets the window sleep whenever nothing moves.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

use super::action::Action;
use super::jobs::Jobs;

const LONGEST_SLEEP: Duration = Duration::from_secs(60);
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);
/// New assets and a new layout take this many frames to reach the screen.
const SETTLING_FRAMES: u8 = 3;

pub fn plugin(app: &mut App) {
    if let Some(proxy) =
        app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone())
    {
        let wake = move || proxy.send_event(WinitUserEvent::WakeUp).unwrap_or_default();
        app.insert_resource(Jobs { waker: Some(Arc::new(wake)) });
    }
    let quieten = drop_unchanged_modifiers
        .after(EguiPreUpdateSet::ProcessInput)
        .before(EguiPreUpdateSet::BeginPass);
    app.add_systems(First, read_clock.before(TimeSystems));
    app.add_systems(PreUpdate, quieten).add_systems(Last, plan_sleep);
}

/// The soonest that any system wants another frame, in microseconds.
#[derive(Resource)]
pub struct Alarm(AtomicU64);

impl Default for Alarm {
    fn default() -> Self {
        Self(AtomicU64::new(0))
    }
}

impl Alarm {
    pub fn ring_within(&self, time: Duration) {
        self.0.fetch_min(time.as_micros() as u64, Relaxed);
    }

    pub fn keep_awake(&self) {
        self.ring_within(Duration::ZERO);
    }

    /// Asks for frames often enough to show counters growing.
    pub fn show_progress(&self) {
        self.ring_within(PROGRESS_INTERVAL);
    }
}

/// Bevy would date a frame by the end of the one before, so an animation that began after a sleep
/// would be over before it was seen.
fn read_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

/// bevy_egui reports the modifiers on every frame, and egui repaints after any event.
fn drop_unchanged_modifiers(mut inputs: Query<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    for mut input in &mut inputs {
        input.events.retain(|event| match *event {
            egui::Event::ModifiersChanged(modifiers) => {
                std::mem::replace(&mut *last, modifiers) != modifiers
            }
            _ => true,
        });
    }
}

fn plan_sleep(
    alarm: Res<Alarm>,
    mut actions: MessageReader<Action>,
    mut settling: Local<u8>,
    mut winit: ResMut<WinitSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let wait = Duration::from_micros(alarm.0.swap(u64::MAX, Relaxed)).min(LONGEST_SLEEP);
    let busy = actions.read().count() > 0 || wait.is_zero();
    *settling = if busy { SETTLING_FRAMES } else { settling.saturating_sub(1) };
    if *settling > 0 {
        redraw.write(RequestRedraw);
    }
    let mode = UpdateMode::reactive_low_power(wait.max(Duration::from_millis(1)));
    (winit.focused_mode, winit.unfocused_mode) = (mode, mode);
}
