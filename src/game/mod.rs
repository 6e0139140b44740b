//! The match: its tree of moves, its seats and its result.

mod details;
mod model;
mod move_tree;
mod notes;
mod seats;
mod standing;
mod unread;

pub use details::{Details, Origin};
pub use model::Match;
pub use move_tree::{NodeId, Turn};
pub use notes::Notes;
pub use seats::Seat;
pub use standing::Standing;
pub(crate) use unread::{Branch, Unread};
