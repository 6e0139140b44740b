//! Turns SVG into pixels.

use std::io;

use bevy::utils::default;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

/// A PNG has this many pixels to each unit of the SVG, unless it would pass the longest side.
const PNG_SCALE: f32 = 2.0;
const LONGEST_SIDE: f32 = 16_000.0;

fn fonts() -> usvg::fontdb::Database {
    let mut fonts = usvg::fontdb::Database::new();
    fonts.load_font_data(damascene_fonts_inter::INTER_VARIABLE.to_vec());
    // For players' names in scripts that Inter lacks.
    fonts.load_system_fonts();
    fonts
}

pub fn render(svg: &[u8], scale: f32, options: &usvg::Options) -> io::Result<Pixmap> {
    let picture = usvg::Tree::from_data(svg, options).map_err(io::Error::other)?;
    let sides = [picture.size().width(), picture.size().height()];
    let scale = scale.min(LONGEST_SIDE / sides[0].max(sides[1]));
    let [width, height] = sides.map(|side| (side * scale).ceil() as u32);
    let mut pixels = Pixmap::new(width, height).ok_or(io::ErrorKind::OutOfMemory)?;
    resvg::render(&picture, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels)
}

pub fn png(svg: &[u8]) -> io::Result<Vec<u8>> {
    let options = usvg::Options { fontdb: fonts().into(), ..default() };
    render(svg, PNG_SCALE, &options)?.encode_png().map_err(io::Error::other)
}
