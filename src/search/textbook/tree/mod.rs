//! A recorded search: every node with its score, and every step in order.

mod model;
mod node;
mod obstacle;
mod playout;
mod recorder;
mod recording;
mod role;
mod sampling;
mod stopping;
mod telling;

pub use model::Tree;
pub use node::{Node, NodeId, NodeKind, NodeState, Step, StepKind};
pub use obstacle::Obstacle;
pub use playout::Playout;
pub use recorder::Extent;
pub use role::Role;
