//! Writes SVG. All text passes through here, so none can become markup.

use std::collections::hash_map::{Entry, HashMap};
use std::fmt::Display;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};

pub(super) const INK: &str = "#23272f";
pub(super) const MUTED: &str = "#646b78";
pub(super) const GRID: &str = "#b9bec7";
pub(super) const CHOSEN: &str = "#15734a";
const FONTS: &str = "Inter, 'Inter Variable', 'Segoe UI', 'DejaVu Sans', sans-serif";

pub(crate) type Point = (f64, f64);

/// Says whether it will draw a text itself.
type TextTaker<'a> = &'a mut dyn FnMut(Point, Font, &str) -> bool;

/// The part of a text that lies at its point.
#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

/// The size, colour, weight and alignment of a text.
#[derive(Clone, Copy)]
pub(crate) struct Font {
    pub size: f64,
    pub(super) colour: &'static str,
    pub(super) weight: u16,
    pub(super) anchor: Anchor,
}

impl Font {
    /// Regular and centred.
    pub const fn new(size: f64, colour: &'static str) -> Self {
        Self { size, colour, weight: 400, anchor: Anchor::Middle }
    }

    pub const fn bold(self) -> Self {
        Self { weight: 600, ..self }
    }

    pub const fn left(self) -> Self {
        Self { anchor: Anchor::Start, ..self }
    }

    pub const fn right(self) -> Self {
        Self { anchor: Anchor::End, ..self }
    }

    /// The same, but no larger than `size`.
    pub fn at_most(self, size: f64) -> Self {
        Self { size: self.size.min(size), ..self }
    }
}

/// A document with a white background. A failure to write is kept for [`finish`](Self::finish).
pub(crate) struct Svg<'a> {
    out: &'a mut dyn Write,
    written: io::Result<()>,
    text_taker: Option<TextTaker<'a>>,
    /// By the digest of a part's key, its number and where it was drawn.
    parts: Option<HashMap<u64, (usize, Point)>>,
}

impl<'a> Svg<'a> {
    pub fn new(out: &'a mut dyn Write, (width, height): Point, title: &str) -> Self {
        let mut svg = Self { out, written: Ok(()), text_taker: None, parts: None };
        svg.add(format_args!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0}" height="{height:.0}" viewBox="0 0 {width:.0} {height:.0}" font-family="{FONTS}" stroke-linecap="round"><title>{}</title><rect width="100%" height="100%" fill="white"/>"#,
            escape(&printable(title.into())),
        ));
        svg
    }

    /// Leaves out each text that `taker` takes.
    pub fn offering_text_to(self, taker: TextTaker<'a>) -> Self {
        Self { text_taker: Some(taker), ..self }
    }

    /// From now on, a [`part`](Self::part) that repeats is written as a reference to the first.
    pub fn share_parts(&mut self) {
        self.parts = Some(HashMap::new());
    }

    /// Draws something at the point. Parts with the same `key` must differ only in their place.
    pub fn part(&mut self, key: impl Hash, (x, y): Point, draw: impl FnOnce(&mut Self)) {
        let Some(parts) = &mut self.parts else { return draw(self) };
        let (number, mut hasher) = (parts.len(), DefaultHasher::new());
        key.hash(&mut hasher);
        match parts.entry(hasher.finish()) {
            Entry::Occupied(first) => {
                let (number, (from_x, from_y)) = *first.get();
                let (x, y) = (tenths(x - from_x), tenths(y - from_y));
                self.add(format_args!(r##"<use href="#p{number}" x="{x}" y="{y}"/>"##));
            }
            Entry::Vacant(place) => {
                place.insert((number, (x, y)));
                self.group(&format!(r#"id="p{number}""#), draw);
            }
        }
    }

    /// Adds markup of our own.
    pub fn add(&mut self, markup: impl Display) {
        if self.written.is_ok() {
            self.written = writeln!(self.out, "{markup}");
        }
    }

    /// Writes on the baseline that passes through the point.
    pub fn text(&mut self, (x, y): Point, font: Font, text: impl ToString) {
        let (Font { size, colour, weight, anchor }, text) = (font, printable(text.to_string()));
        if self.text_taker.as_mut().is_some_and(|take| take((x, y), font, &text)) {
            return;
        }
        let (anchor, text) = (["start", "middle", "end"][anchor as usize], escape(&text));
        self.add(format_args!(
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" font-weight="{weight}" fill="{colour}" text-anchor="{anchor}">{text}</text>"#
        ));
    }

    /// Writes with the middle of a digit at the point.
    pub fn label(&mut self, (x, y): Point, font: Font, text: impl ToString) {
        self.text((x, y + 0.36 * font.size), font, text);
    }

    pub fn path(&mut self, data: &str, style: &str) {
        self.add(format_args!(r#"<path d="{data}" {style}/>"#));
    }

    pub fn rect(&mut self, (x, y): Point, (width, height): Point, style: &str) {
        let [x, y, width, height] = [x, y, width, height].map(tenths);
        self.add(format_args!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" {style}/>"#
        ));
    }

    pub fn circle(&mut self, (x, y): Point, radius: f64, style: &str) {
        self.add(format_args!(r#"<circle cx="{x}" cy="{y}" r="{radius:.2}" {style}/>"#));
    }

    pub fn group(&mut self, style: &str, draw: impl FnOnce(&mut Self)) {
        self.add(format_args!("<g {style}>"));
        draw(self);
        self.add("</g>");
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.add("</svg>");
        self.written
    }
}

/// The style of a shape without an outline.
pub(super) fn fill(colour: &str) -> String {
    format!(r#"fill="{colour}""#)
}

/// The style of a line, or of an empty shape.
pub(crate) fn stroke(colour: &str, width: f64) -> String {
    format!(r#"fill="none" stroke="{colour}" stroke-width="{width:.3}""#)
}

fn tenths(length: f64) -> f64 {
    (10.0 * length).round() / 10.0
}

/// XML has no way to write most controls, U+FFFE or U+FFFF.
fn printable(mut text: String) -> String {
    text.retain(|symbol| !symbol.is_control() && !matches!(symbol, '\u{fffe}' | '\u{ffff}'));
    text
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
