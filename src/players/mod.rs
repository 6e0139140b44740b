//! Whoever chooses a seat's moves for the length of a game.

mod built_in;
mod forfeit;
mod gomocup;
mod interface;

pub use forfeit::Forfeit;
pub use gomocup::{ExternalEngine, Program};
pub use interface::{Decision, Opponent, OpponentError};
