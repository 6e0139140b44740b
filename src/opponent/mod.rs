//! Whoever chooses a seat's moves for the length of a game.

mod built_in;
mod interface;
mod opening;

pub use interface::{Decision, Opponent, OpponentError};
