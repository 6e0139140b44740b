//! Turns SVG into pixels.

pub use tictactree::render::raster::{png, render};
