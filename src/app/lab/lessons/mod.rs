//! Positions and trees kept as the slides of a lesson, and the lesson on the paper.

pub mod dialog;
pub mod handler;
mod paper;
mod slide;
pub mod state;
mod stored;
pub mod strip;
