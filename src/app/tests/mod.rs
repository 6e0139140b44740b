//! What the features' tests share, and the tests of the whole.

mod backup;
mod careless;
mod endurance;
mod engines;
mod first_release;
mod flags;
mod friend;
mod gomoku;
mod household;
mod imports;
mod links;
mod rig;
mod screens;
mod switchboard;
mod three_boards;
pub mod upstream;
mod window;

pub use rig::{Rig, cell};
pub use window::{Window, press, type_in, wait, window};
