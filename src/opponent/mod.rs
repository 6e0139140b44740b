//! Whoever chooses a seat's moves for the length of a game.

mod built_in;
mod interface;

pub use interface::{Decision, Opponent, OpponentError};
