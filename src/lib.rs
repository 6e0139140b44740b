//! k-in-a-row from tic-tac-toe to gomoku: the rules, the textbook searches, a solver and an engine.
//!
//! ```
//! use tictactree::{Computer, Control, Game, Level, Limits, Outcome, Rules};
//!
//! let (mut game, master) = (Game::new(Rules::CLASSIC), Computer::Level(Level::Master));
//! while let Some(cell) = master.choose(game.position(), None, Limits::new(), &Control::new()).best {
//!     game.play(cell)?;
//! }
//! assert_eq!(game.position().outcome(), Some(Outcome::Draw));
//! # Ok::<(), tictactree::MoveError>(())
//! ```

mod board;
mod engine;
pub mod experiment;
mod game;
mod hash;
mod named;
mod picture;
mod player;
mod search;
mod solver;
#[cfg(test)]
mod testing;
pub mod textbook;

pub use board::{
    Cell, Mark, MoveError, NotationError, Outcome, Position, PositionError, Rules, RulesError,
    Symmetry, format_moves, parse_moves,
};
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub use engine::tuning;
pub use engine::{Engine, Reason, balanced_opening};
pub use game::{Fault, Game, Omission, Record, RecordError, RecordFormat, Standing};
// Shared with this package's programs, and no part of the stable interface.
#[doc(hidden)]
pub use game::{decode_text, write_atomically};
pub use named::UnknownName;
pub use player::{
    Assessment, Computer, Grade, Level, Player, Review, ReviewedMove, analyse, review, solve,
};
pub use search::{Control, Estimate, Limits, Report, Value};
pub use solver::{Goal, MoveValue, Solution};
