//! k-in-a-row from tic-tac-toe to gomoku: the rules, the textbook searches, a solver and an engine.
//!
//! ```
//! use tictactree::rules::{Game, Outcome};
//! use tictactree::{Computer, Control, Level, Limits, Rules};
//!
//! let (mut game, master) = (Game::new(Rules::CLASSIC), Computer::Level(Level::Master));
//! while let Some(cell) = master.choose(game.position(), None, Limits::new(), &Control::new()).best {
//!     game.play(cell)?;
//! }
//! assert_eq!(game.position().outcome(), Some(Outcome::Draw));
//! # Ok::<(), tictactree::rules::MoveError>(())
//! ```

pub mod analysis;
#[cfg(feature = "cli")]
pub mod flags;
pub mod formats;
pub mod game;
pub mod players;
pub mod puzzles;
#[cfg(feature = "render")]
pub mod render;
pub mod rules;
pub mod search;
pub mod support;
pub mod teaching;
#[cfg(test)]
mod testing;

pub use analysis::{Checkpoint, Searcher, certify, solve};
pub use game::{Computer, Level, Match, Review, Value};
pub use puzzles::{Miss, Puzzle, Verdict};
pub use rules::{Cell, GameState, Mark, Move, Rule, Rules, Variant};
pub use search::{Control, Goal, Limits, Report, textbook, verify};
