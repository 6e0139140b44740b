//! Puzzles: "win in n" and "find the only defence". `docs/puzzles.md` says what is proven, and how.

mod bundle;
mod by_values;
mod claim;
mod compose;
mod error;
mod generate;
mod id;
mod judge;
mod levels;
mod mistakes;
mod model;
mod questions;
mod rating;
mod request;
#[cfg(test)]
mod tests;
mod text;
mod verdict;

pub use error::PuzzleError;
pub use id::PuzzleId;
pub use model::{Puzzle, Task};
pub use request::PuzzleRequest;
pub use verdict::{Miss, Verdict};
