//! A diagram as pixels: one picture, or a GIF with a frame for each move.

use std::io::{self, Write};

use resvg::usvg::Options;

use super::options::Diagram;
use super::palette::{CLEAR, Colour, Palette};
use super::scene::{Region, Scene};
use crate::game::Match;
use crate::render::raster;

/// In hundredths of a second.
const MOVE_DELAY: u16 = 70;
const LAST_DELAY: u16 = 300;

/// The picture as the frames so far have left it.
struct Canvas {
    width: usize,
    pixels: Vec<Colour>,
}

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
        let mut scenes = places.iter().map(|&node| self.scene(game, node));
        let Some(mut shown) = scenes.next() else { return Ok(()) };
        let mut svg = Vec::new();
        self.draw(&shown, &region, &mut svg)?;
        let mut canvas = Canvas::of(&svg, &fonts)?;
        let (width, height) = (canvas.width as u16, (canvas.pixels.len() / canvas.width) as u16);
        let mut encoder = gif::Encoder::new(out, width, height, &[]).map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        let mut frame = canvas.frame(&Vec::from_iter(0..canvas.pixels.len()));
        for scene in scenes {
            encoder.write_frame(&frame).map_err(io::Error::other)?;
            let changed = self.repaint(&mut canvas, [&shown, &scene], &region, &fonts)?;
            (frame, shown) = (canvas.frame(&changed), scene);
        }
        encoder
            .write_frame(&gif::Frame { delay: LAST_DELAY, ..frame })
            .map_err(io::Error::other)?;
        encoder.into_inner().map(drop).map_err(io::Error::other)
    }

    /// Draws only what differs between the scenes, and returns the pixels that have changed.
    fn repaint(
        &self,
        canvas: &mut Canvas,
        [before, after]: [&Scene; 2],
        region: &Region,
        fonts: &Options,
    ) -> io::Result<Vec<usize>> {
        let mut changed = Vec::new();
        for cells in before.changes(after, region) {
            let mut svg = Vec::new();
            let [left, top] = self.draw_piece(after, region, &cells, &mut svg)?;
            let piece = Canvas::of(&svg, fonts)?;
            for (row, pixels) in piece.pixels.chunks(piece.width).enumerate() {
                for (place, &pixel) in ((top + row) * canvas.width + left..).zip(pixels) {
                    if std::mem::replace(&mut canvas.pixels[place], pixel) != pixel {
                        changed.push(place);
                    }
                }
            }
        }
        Ok(changed)
    }
}

impl Canvas {
    fn of(svg: &[u8], fonts: &Options) -> io::Result<Self> {
        let picture = raster::render(svg, 1.0, fonts)?;
        let pixels = picture.pixels().iter().map(|it| [it.red(), it.green(), it.blue()]).collect();
        Ok(Self { width: picture.width() as usize, pixels })
    }

    /// The smallest frame that shows the pixels at `places`, and leaves the rest as they were.
    fn frame(&self, places: &[usize]) -> gif::Frame<'static> {
        let points = || places.iter().map(|place| [place % self.width, place / self.width]);
        let boxes = points().map(|[x, y]| [x, y, x, y]);
        let joined =
            boxes.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]);
        let [left, top, right, bottom] = joined.unwrap_or_default();
        let (width, height) = (right + 1 - left, bottom + 1 - top);
        let pixels: Vec<Colour> = places.iter().map(|&place| self.pixels[place]).collect();
        let (palette, mut buffer) = (Palette::of(&pixels), vec![CLEAR; width * height]);
        for ([x, y], index) in points().zip(palette.indices(&pixels)) {
            buffer[(y - top) * width + x - left] = index;
        }
        let [left, top, width, height] = [left, top, width, height].map(|it| it as u16);
        gif::Frame {
            left,
            top,
            width,
            height,
            delay: MOVE_DELAY,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(CLEAR),
            palette: Some(palette.colours.concat()),
            buffer: buffer.into(),
            ..gif::Frame::default()
        }
    }
}
