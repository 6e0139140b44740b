//! Puzzles, such as "win in n", and lessons. `docs/internals/puzzles.md` says what is proven, and how.

mod bundle;
mod by_values;
mod claim;
mod compose;
mod error;
mod generate;
mod id;
mod judge;
mod lesson;
mod levels;
mod mistakes;
mod model;
mod questions;
mod rating;
mod request;
mod step;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod verdict;

pub use error::PuzzleError;
pub use id::PuzzleId;
pub use lesson::{Course, Lesson, LessonError, LessonStep};
pub use model::{Puzzle, Task};
pub use request::PuzzleRequest;
pub use step::{Aim, Step};
pub use theme::Theme;
pub use verdict::{Miss, Verdict};
