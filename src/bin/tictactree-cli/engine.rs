//! `engine:PATH`, another program as a player.

pub use tictactree::flags::EngineArg;
