//! Boards and search trees as SVG, PNG, GIF and PDF. It needs the feature `render`.

mod board;
mod diagram;
pub mod fonts;
pub(crate) mod pdf;
pub mod raster;
pub(crate) mod svg;
pub mod tree;
mod typesetter;

pub use diagram::{Diagram, DiagramLook};
