//! Whoever chooses a seat's moves for the length of a game.

pub mod arena;
mod baseline;
pub(crate) mod built_in;
mod forfeit;
mod gomocup;
mod interface;

pub use baseline::Baseline;
pub use forfeit::Forfeit;
pub use gomocup::{ExternalEngine, Program};
pub use interface::{Decision, Opponent, OpponentError};
