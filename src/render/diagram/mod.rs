//! Diagrams of a match, as pictures, animations and text.

mod animation;
mod drawing;
mod options;
mod palette;
mod scene;
mod text;

pub use options::{Diagram, DiagramLook};
