//! How each figure comes and goes. Times are in seconds since it appeared.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use tictactree::{Rule, Rules};

use super::figure::{Figure, Shape, Tint, size};

const GRID_TIME: f32 = 0.55;
const MARK_TIME: f32 = 0.22;
const LINE_TIME: f32 = 0.32;
const FADE_TIME: f32 = 0.16;
/// A fall through the whole board, and the bounces after it.
const FALL_TIME: f32 = 0.3;
const BOUNCE_TIME: f32 = 0.26;
const CONFETTI_TIME: f32 = 2.0;

/// How long a mark takes to reach its cell.
pub fn arrival_time(rules: Rules) -> f32 {
    if rules.rule() == Rule::Gravity { FALL_TIME } else { MARK_TIME }
}

/// How far `age` has come through the span that begins at `start`, from 0 to 1.
pub fn share(age: f32, start: f32, length: f32) -> f32 {
    ((age - start) / length).clamp(0.0, 1.0)
}

/// A mark's height over its cell after a fall from `height`.
fn falling(age: f32, height: f32, board_height: f32) -> f32 {
    let fall_time = FALL_TIME * (height / board_height).sqrt();
    let bounced = share(age, fall_time, BOUNCE_TIME);
    let hops = (TAU * bounced).sin().abs() * (1.0 - bounced).powi(2);
    height * (1.0 - share(age, 0.0, fall_time).powi(2)) + 0.16 * height.sqrt() * hops
}

/// A piece is shot up from a lower corner of the board, and drifts down.
fn fly(rest: Transform, seed: u64, age: f32, board: Vec2) -> Transform {
    let mut rng = fastrand::Rng::with_seed(seed);
    let side = if rng.bool() { 1.0 } else { -1.0 };
    let flight = (age - MARK_TIME - 0.2 * rng.f32()).max(0.0);
    let speed = Vec2::new(-side * (0.3 + 2.4 * rng.f32()), 2.0 + 2.2 * rng.f32());
    // With drag, so that it slows down and then falls at a steady pace.
    let coasted = (1.0 - (-3.2 * flight).exp()) / 3.2;
    let place =
        Vec2::new(0.48 * side, -0.48) + speed * coasted - Vec2::Y * 0.55 * (flight - coasted);
    let grown = share(flight, 0.0, 0.1) * (1.0 - share(age, CONFETTI_TIME - 0.45, 0.45));
    Transform {
        translation: (place * board).extend(rest.translation.z),
        rotation: Quat::from_rotation_z(PI * rng.f32() + 9.0 * (rng.f32() - 0.5) * flight),
        scale: rest.scale * (grown * (0.7 + 0.7 * rng.f32())).max(0.001),
    }
}

impl Figure {
    /// From this age on, it is at rest.
    pub(super) fn settling_time(self, rules: Rules) -> f32 {
        match self {
            Self::Grid => GRID_TIME,
            Self::On(_, Shape::Mark(_)) if rules.rule() == Rule::Gravity => FALL_TIME + BOUNCE_TIME,
            Self::On(_, Shape::Mark(_)) => MARK_TIME,
            Self::On(_, Shape::BigMark(_) | Shape::LineTo(..) | Shape::Veil) => {
                arrival_time(rules) + LINE_TIME
            }
            Self::On(_, Shape::Rim(_)) => arrival_time(rules) + FADE_TIME,
            Self::Rack | Self::On(..) => 0.0,
            Self::Confetti(_) => CONFETTI_TIME,
        }
    }

    /// How much of it the pen has drawn, from 0 to 1.
    pub(super) fn progress(self, rules: Rules, age: f32) -> f32 {
        let drawn = match self {
            Self::Grid => share(age, 0.0, GRID_TIME),
            Self::On(_, Shape::Mark(_)) if rules.rule() != Rule::Gravity => {
                share(age, 0.0, MARK_TIME)
            }
            Self::On(_, Shape::BigMark(_) | Shape::LineTo(..)) => {
                share(age, arrival_time(rules), LINE_TIME)
            }
            _ => return 1.0,
        };
        EaseFunction::SineInOut.sample_clamped(drawn)
    }

    /// `erased_for` is the time since it was erased, if it has been.
    pub(super) fn opacity(self, rules: Rules, age: f32, erased_for: Option<f32>) -> f32 {
        use Shape::*;
        match (self, erased_for) {
            (Self::On(_, Mark(_) | Faded(_) | BigMark(_) | LineTo(..)), Some(time)) => {
                (1.0 - share(time, 0.0, FADE_TIME)).powi(2)
            }
            (_, Some(_)) => 0.0,
            // It waits for the mark that closed the board.
            (Self::On(_, Veil), None) => share(age, MARK_TIME, FADE_TIME).max(0.001),
            // It waits for its stone or disc to arrive.
            (Self::On(_, Rim(Tint::Mark(_))), None) => {
                share(age, arrival_time(rules) - 0.5 * FADE_TIME, FADE_TIME).max(0.001)
            }
            (Self::Confetti(_), None) => f32::from(age < CONFETTI_TIME),
            (_, None) => 1.0,
        }
    }

    pub(super) fn pose(self, rules: Rules, has_stones: bool, age: f32) -> Transform {
        let mut pose = self.transform(rules, has_stones);
        match self {
            Self::On(cell, Shape::Mark(_)) if rules.rule() == Rule::Gravity => {
                let height = (rules.height() - cell.row()) as f32 - 0.3;
                pose.translation.y += falling(age, height, size(rules).y);
            }
            Self::Confetti(seed) => pose = fly(pose, seed, age.min(CONFETTI_TIME), size(rules)),
            _ => {}
        }
        pose
    }
}
