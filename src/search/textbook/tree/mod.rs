//! A recorded search: every node with its score, and every step in order.

mod model;
mod node;
mod recorder;
mod recording;

pub use model::Tree;
pub use node::{Node, NodeId, NodeKind, NodeState, Step, StepKind};
pub use recorder::Extent;
