//! Positions and trees kept as the slides of a lesson, and the lesson on the paper.

pub mod dialog;
pub mod handler;
mod paper;
pub mod slide;
pub mod state;
pub mod stored;
pub mod strip;
