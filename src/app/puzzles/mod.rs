//! The Puzzles tab: rated training, the daily puzzle, and the person's own mistakes.

mod attempt;
mod autosave;
mod choice;
mod links;
mod mistakes;
mod on_board;
mod panel;
mod progress;
mod solving;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
pub use on_board::number_refutation;
pub use panel::{body, footer};
pub use solving::PuzzleRequest;
#[cfg(test)]
pub use {choice::Source, progress::Progress, solving::Solving};

pub fn plugin(app: &mut App) {
    app.add_plugins((progress::plugin, mistakes::plugin, solving::plugin, on_board::plugin));
    app.add_plugins((autosave::plugin, links::plugin));
}
