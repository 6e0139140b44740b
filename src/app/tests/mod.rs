//! What the features' tests share, and the tests of the whole.

mod careless;
mod endurance;
mod engines;
mod first_release;
mod flags;
mod gomoku;
mod imports;
mod rig;
mod screens;
mod three_boards;
mod window;

pub use rig::{Rig, cell};
pub use window::{Window, press, type_in, wait, window};
