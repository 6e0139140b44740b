//! The Learn tab: lessons, puzzles, and the page of a person's progress.

mod attempt;
mod autosave;
mod choice;
mod lessons;
mod links;
mod mistakes;
mod offer;
mod on_board;
mod panel;
mod problems;
mod progress;
mod progress_page;
mod puzzles_page;
mod rush;
mod solving;
mod status;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
pub use choice::Source;
pub use offer::offer_how_to_play;
pub use on_board::number_refutation;
pub use panel::{body, footer};
pub use solving::LearnRequest;
#[cfg(test)]
pub use {progress::Progress, solving::Solving};

pub fn plugin(app: &mut App) {
    app.add_plugins((progress::plugin, mistakes::plugin, solving::plugin, on_board::plugin));
    app.add_plugins((
        autosave::plugin,
        links::plugin,
        offer::plugin,
        problems::plugin,
        rush::plugin,
    ));
}
