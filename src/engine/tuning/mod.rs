//! Fits the engine to its own games. `docs/engine.md` gives the recipe.

mod constants;
mod fit;
mod optimiser;
mod samples;
mod self_play;

use std::io;
use std::path::Path;

pub use constants::tune_constants;
pub use fit::fit;
pub use self_play::{duel, self_play};

use super::weights::Weights;

/// Reads a weights file; the word `plain` stands for the rule-of-thumb weights.
fn load(path: &Path) -> io::Result<Weights> {
    if path == Path::new("plain") {
        return Ok(Weights::plain());
    }
    let wrong = || io::Error::other(format!("{} does not fit this network", path.display()));
    Weights::from_bytes(&std::fs::read(path)?).ok_or_else(wrong)
}
