//! The mouse wheel over the board steps through the moves.

use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::pointing::Pointing;
use crate::app::services::screen::Screen;
use crate::app::session::keys::Step;

/// How far a touchpad scrolls for one step.
const STEP_PIXELS: f32 = 60.0;

/// `turned` is the part of a step that is left over from earlier events.
pub fn step_through_moves(
    mut events: MessageReader<WindowEvent>,
    mut turned: Local<f32>,
    pointing: Res<Pointing>,
    screen: Res<State<Screen>>,
    mut steps: MessageWriter<Step>,
) {
    if pointing.hovered.is_none() || !screen.shows_match() {
        *turned = 0.0;
        return events.clear();
    }
    let mut unpaired = None;
    for event in events.read() {
        let WindowEvent::MouseWheel(wheel) = event else { continue };
        // Under X11, winit reports a wheel that acts as a button, as over VNC, on both its press and
        // its release. So two equal notches in one frame are one.
        if cfg!(target_os = "linux") && wheel.unit == MouseScrollUnit::Line && wheel.y.abs() == 1.0
        {
            if unpaired.take() == Some(wheel.y) {
                continue;
            }
            unpaired = Some(wheel.y);
        }
        let onwards = match wheel.unit {
            MouseScrollUnit::Line => -wheel.y,
            // A browser reports a notch as a hundred pixels or more.
            MouseScrollUnit::Pixel => (-wheel.y / STEP_PIXELS).clamp(-1.0, 1.0),
        };
        // Turning back starts afresh.
        let total = if onwards * *turned < 0.0 { onwards } else { onwards + *turned };
        *turned = total.fract();
        steps.write_batch((total.abs() >= 1.0).then_some(Step(total as isize)));
    }
}
