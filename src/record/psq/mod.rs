//! Piskvork's psq: a header, a move to a line, then names and codes.

mod lines;
mod players;
mod read;
mod write;

pub use read::{find_header, parse};
pub use write::{omissions, write};
