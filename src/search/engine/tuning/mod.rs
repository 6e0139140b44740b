//! Fits the engine to its own games. `docs/internals/engine.md` gives the recipe.

mod backpropagation;
mod contestant;
mod duel;
mod fit;
mod model;
mod optimiser;
mod perturbation;
mod record;
mod samples;
mod self_play;
#[cfg(test)]
mod tests;
mod vector;

pub use contestant::Contestant;
pub use duel::{Sprt, duel};
pub use fit::fit;
pub use perturbation::tune_constants;
pub use self_play::{Games, self_play};
