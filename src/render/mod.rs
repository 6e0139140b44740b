//! Boards and trees as pictures.

mod diagram;
pub(crate) mod picture;

pub use diagram::{Diagram, DiagramLook};
pub use picture::svg_options;
