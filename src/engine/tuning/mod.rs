//! Fits the engine to its own games. `docs/engine.md` gives the recipe.

mod backpropagation;
mod constants;
mod contestant;
mod duel;
mod fit;
mod model;
mod optimiser;
mod record;
mod samples;
mod self_play;
mod vector;

pub use constants::tune_constants;
pub use contestant::Contestant;
pub use duel::{Sprt, duel};
pub use fit::{Schedule, fit};
pub use self_play::self_play;
