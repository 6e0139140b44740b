//! Trees of numbers, as courses draw them.

mod edit;
mod model;
mod notation;
pub(super) mod vertex;
mod walk;

pub use edit::Edit;
pub use model::AbstractTree;
pub(crate) use model::Nested;
pub use notation::{TreeError, TreeFault};
pub use vertex::Vertex;
pub(super) use walk::Walk;
