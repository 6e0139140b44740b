//! Piskvork's psq: a header, a move to a line, then names and codes. Its older rec has the
//! names first.

mod league;
mod lines;
mod players;
mod read;
mod write;

pub use read::{begins_in, parse, parse_rec};
pub use write::{omissions, write};
