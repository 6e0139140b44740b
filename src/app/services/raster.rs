//! Turns SVG into pixels.

use std::io;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

/// A PNG has this many pixels to each unit of the SVG, unless it would pass the longest side.
const PNG_SCALE: f32 = 2.0;
const LONGEST_SIDE: f32 = 16_000.0;

pub fn render(svg: &[u8], scale: f32, options: &usvg::Options) -> io::Result<Pixmap> {
    let picture = usvg::Tree::from_data(svg, options).map_err(io::Error::other)?;
    let sides = [picture.size().width(), picture.size().height()];
    let scale = scale.min(LONGEST_SIDE / sides[0].max(sides[1]));
    let [width, height] = sides.map(|side| (side * scale).ceil() as u32);
    let mut pixels = Pixmap::new(width, height).ok_or(io::ErrorKind::OutOfMemory)?;
    resvg::render(&picture, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels)
}

pub fn pixels(svg: &[u8]) -> io::Result<Pixmap> {
    render(svg, PNG_SCALE, &tictactree::render::svg_options())
}

pub fn png(svg: &[u8]) -> io::Result<Vec<u8>> {
    pixels(svg)?.encode_png().map_err(io::Error::other)
}
