//! A diagram as pixels: one picture, or a GIF with a frame for each move.

use std::io::{self, Write};

use resvg::tiny_skia::{IntRect, Pixmap};

use super::options::Diagram;
use crate::game::Match;
use crate::render::raster;

/// In hundredths of a second.
const MOVE_DELAY: u16 = 70;
const LAST_DELAY: u16 = 300;
/// The first frame's palette is made from one pixel in this many.
const SAMPLING: i32 = 10;

impl Diagram {
    /// Draws `game` as PNG, with two pixels to each unit of the SVG.
    ///
    /// # Errors
    /// Writing to `out` fails.
    pub fn write_png(&self, game: &Match, out: &mut dyn Write) -> io::Result<()> {
        let mut svg = Vec::new();
        self.write_svg(game, &mut svg)?;
        out.write_all(&raster::png(&svg)?)
    }

    /// Plays the moves as a GIF that repeats, from the first that is numbered, or from the start.
    ///
    /// # Errors
    /// Writing to `out` fails.
    pub fn write_gif(&self, game: &Match, out: &mut dyn Write) -> io::Result<()> {
        let places = self.places(game);
        let places = &places[self.numbered_from.unwrap_or(1).clamp(1, places.len()) - 1..];
        let region = self.region(&self.last_scene(game));
        let fonts = raster::fonts();
        let picture = |&node| {
            let mut svg = Vec::new();
            self.draw(&self.scene(game, node), &region, &mut svg)?;
            raster::render(&svg, 1.0, &fonts)
        };
        let mut pictures = places.iter().map(picture).peekable();
        let Some(Ok(first)) = pictures.peek() else {
            return pictures.try_for_each(|picture| picture.map(drop));
        };
        let mut encoder = gif::Encoder::new(out, first.width() as u16, first.height() as u16, &[])
            .map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        let mut before = None;
        while let Some(picture) = pictures.next().transpose()? {
            let delay = if pictures.peek().is_some() { MOVE_DELAY } else { LAST_DELAY };
            let change = change(before.as_ref(), &picture).ok_or(io::ErrorKind::OutOfMemory)?;
            encoder.write_frame(&gif::Frame { delay, ..change }).map_err(io::Error::other)?;
            before = Some(picture);
        }
        encoder.into_inner().map(drop).map_err(io::Error::other)
    }
}

/// The smallest frame that turns `before` into `after`.
fn change(before: Option<&Pixmap>, after: &Pixmap) -> Option<gif::Frame<'static>> {
    let differs = |&index: &usize| {
        before.is_none_or(|before| before.pixels()[index] != after.pixels()[index])
    };
    let width = after.width() as usize;
    let boxes = (0..after.pixels().len())
        .filter(differs)
        .map(|index| [index % width, index / width, index % width, index / width]);
    let joined =
        boxes.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]);
    let [left, top, right, bottom] = joined.unwrap_or_default().map(|edge| edge as i32);
    let mut part = after.clone_rect(IntRect::from_ltrb(left, top, right + 1, bottom + 1)?)?;
    let (columns, rows) = (part.width() as usize, part.height() as usize);
    // What stays is left clear, or each frame's palette would tint a box of the board anew.
    for (index, pixel) in part.data_mut().chunks_exact_mut(4).enumerate() {
        if !differs(&((top as usize + index / columns) * width + left as usize + index % columns)) {
            pixel.fill(0);
        }
    }
    let speed = if before.is_some() { 1 } else { SAMPLING };
    let frame = gif::Frame::from_rgba_speed(columns as u16, rows as u16, part.data_mut(), speed);
    let (left, top) = (left as u16, top as u16);
    Some(gif::Frame { left, top, dispose: gif::DisposalMethod::Keep, ..frame })
}
