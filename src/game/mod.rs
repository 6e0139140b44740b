//! The match: its tree of moves, its seats, its opening, its clock and its result.

mod clock;
mod details;
mod editing;
mod engine_name;
mod grades;
mod level;
mod model;
mod move_tree;
mod notes;
mod opening;
mod player;
mod rating;
mod review;
mod seats;
mod standing;
mod unread;
mod value;

pub use clock::{Clock, MoveTime, TimeControl};
pub use details::{Details, Origin};
pub use editing::Outline;
pub use engine_name::EngineName;
pub use level::Level;
pub use model::Match;
pub use move_tree::{NodeId, Turn};
pub use notes::{Markup, Notes};
pub use opening::{OpeningRule, OpeningStep, OpeningTask, Zone};
pub use player::{Algorithm, Computer, Player};
pub use rating::Rating;
pub use review::{Flaw, Grade, Review, ReviewedMove};
pub use seats::Seat;
pub use standing::Standing;
pub(crate) use unread::{Branch, Unread};
pub use value::{Estimate, Value};
