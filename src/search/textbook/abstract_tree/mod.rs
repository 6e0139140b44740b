//! Trees of numbers, as courses draw them.

mod edit;
pub(super) mod model;
mod notation;
pub(super) mod vertex;
pub(super) mod walk;

pub use edit::Edit;
pub use model::AbstractTree;
pub use notation::{TreeError, TreeFault};
pub use vertex::Vertex;
