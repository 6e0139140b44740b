//! Lets the window sleep whenever nothing moves.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};

use crate::app::services::redraw::Redraw;

const LONGEST_SLEEP: Duration = Duration::from_secs(60);
/// New assets and a new layout take this many frames to reach the screen.
const SETTLING_FRAMES: u8 = 3;

pub fn plugin(app: &mut App) {
    app.add_systems(Last, plan_sleep);
}

fn plan_sleep(
    redraw: Res<Redraw>,
    mut settling: Local<u8>,
    mut winit: ResMut<WinitSettings>,
    mut requests: MessageWriter<RequestRedraw>,
) {
    let wait = redraw.take().min(LONGEST_SLEEP);
    *settling = if wait.is_zero() { SETTLING_FRAMES } else { settling.saturating_sub(1) };
    if *settling > 0 {
        requests.write(RequestRedraw);
    }
    let mode = UpdateMode::reactive_low_power(wait.max(Duration::from_millis(1)));
    winit.focused_mode = mode;
    winit.unfocused_mode = mode;
}
