//! A recorded search as a picture, a graph for Graphviz, or JSON.

mod captions;
mod dot;
mod export;
pub(crate) mod figure;
mod json;
mod layout;
mod picture;
mod scene;

pub use export::TreeFormat;
pub use layout::Layout;
pub use scene::Scene;
