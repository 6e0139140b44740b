//! A recorded search: every node with its score, and every step in order.

mod captions;
mod dot;
mod export;
pub(crate) mod figure;
mod json;
mod layout;
mod model;
mod node;
mod recorder;
mod recording;
pub(crate) mod scene;
mod svg;

pub use captions::Captions;
pub use export::TreeFormat;
// Shared with this package's window, and no part of the stable interface.
#[doc(hidden)]
pub use layout::Layout;
pub use model::Tree;
pub use node::{Node, NodeId, NodeKind, NodeState, Step, StepKind};
pub use recorder::Extent;
#[doc(hidden)]
pub use scene::Scene;
