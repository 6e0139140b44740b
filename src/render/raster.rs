//! Turns SVG into pixels. Each function fails if it is not given SVG.

use std::io;
use std::sync::{Arc, OnceLock};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;
use resvg::usvg::fontdb::Source;

use super::fonts;

/// The most pixels along a side. A larger picture is scaled down.
const LONGEST_SIDE: f32 = 16_000.0;

static SPARE_FONT: OnceLock<Arc<Vec<u8>>> = OnceLock::new();

/// Gives a font for other scripts to a system that has none, such as a browser. Only the first counts.
pub fn lend_font(font: Vec<u8>) {
    SPARE_FONT.get_or_init(|| font.into());
}

/// Our fonts, and the system's for the letters that they lack.
pub(crate) fn fonts() -> usvg::Options<'static> {
    let mut options = usvg::Options::default();
    options.fontdb_mut().load_font_data(damascene_fonts_inter::INTER_VARIABLE.to_vec());
    // usvg sets a text in the first font that has all of it, so Japanese comes before Chinese.
    for (_, font) in fonts::all() {
        options.fontdb_mut().load_font_source(Source::Binary(Arc::new(font)));
    }
    options.fontdb_mut().load_system_fonts();
    if let Some(font) = SPARE_FONT.get() {
        options.fontdb_mut().load_font_source(Source::Binary(font.clone()));
    }
    options
}

/// Draws `svg` with `scale` pixels to each of its units, and with the fonts in `options`.
pub fn render(svg: &[u8], scale: f32, options: &usvg::Options) -> io::Result<Pixmap> {
    let picture = usvg::Tree::from_data(svg, options).map_err(io::Error::other)?;
    let sides = [picture.size().width(), picture.size().height()];
    let scale = scale.min(LONGEST_SIDE / sides[0].max(sides[1]));
    let [width, height] = sides.map(|side| (side * scale).ceil() as u32);
    let mut pixels = Pixmap::new(width, height).ok_or(io::ErrorKind::OutOfMemory)?;
    resvg::render(&picture, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels)
}

/// Draws one of our pictures with two pixels to each of its units.
pub fn pixels(svg: &[u8]) -> io::Result<Pixmap> {
    render(svg, 2.0, &fonts())
}

/// The same as a PNG file.
pub fn png(svg: &[u8]) -> io::Result<Vec<u8>> {
    pixels(svg)?.encode_png().map_err(io::Error::other)
}
