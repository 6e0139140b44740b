//! The match: its tree of moves, its seats, its opening, its clock and its result.

mod clock;
mod details;
mod editing;
mod grades;
mod model;
mod move_tree;
mod notes;
mod opening;
mod seats;
mod standing;
mod unread;

pub use clock::{Clock, TimeControl};
pub use details::{Details, Origin};
pub use editing::Outline;
pub use model::Match;
pub use move_tree::{NodeId, Turn};
pub use notes::{Markup, Notes};
pub use opening::{OpeningRule, OpeningStep, OpeningTask, Zone};
pub use seats::Seat;
pub use standing::Standing;
pub(crate) use unread::{Branch, Unread};
