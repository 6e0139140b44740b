//! Writes SVG. All text passes through here, so none can become markup.

use std::fmt::Display;
use std::io::{self, Write};

pub(super) const INK: &str = "#23272f";
pub(super) const MUTED: &str = "#646b78";
pub(super) const GRID: &str = "#b9bec7";
pub(super) const CHOSEN: &str = "#15734a";
const FONTS: &str = "Inter, 'Inter Variable', 'Segoe UI', 'DejaVu Sans', sans-serif";

pub(crate) type Point = (f64, f64);

/// The size, colour, weight and alignment of a text.
#[derive(Clone, Copy)]
pub(crate) struct Font {
    pub size: f64,
    colour: &'static str,
    weight: u16,
    anchor: &'static str,
}

impl Font {
    /// Regular and centred.
    pub const fn new(size: f64, colour: &'static str) -> Self {
        Self { size, colour, weight: 400, anchor: "middle" }
    }

    pub const fn bold(self) -> Self {
        Self { weight: 600, ..self }
    }

    pub const fn left(self) -> Self {
        Self { anchor: "start", ..self }
    }

    pub const fn right(self) -> Self {
        Self { anchor: "end", ..self }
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
}

impl<'a> Svg<'a> {
    pub fn new(out: &'a mut dyn Write, (width, height): Point, title: &str) -> Self {
        let mut svg = Self { out, written: Ok(()) };
        svg.add(format_args!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0}" height="{height:.0}" viewBox="0 0 {width:.0} {height:.0}" font-family="{FONTS}" stroke-linecap="round"><title>{}</title><rect width="100%" height="100%" fill="white"/>"#,
            escape(title),
        ));
        svg
    }

    /// A whole document in memory.
    pub fn to_bytes(size: Point, draw: impl FnOnce(&mut Svg)) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut svg = Svg::new(&mut bytes, size, "");
        draw(&mut svg);
        svg.finish().expect("writing to memory does not fail");
        bytes
    }

    /// Adds markup of our own.
    pub fn add(&mut self, markup: impl Display) {
        if self.written.is_ok() {
            self.written = writeln!(self.out, "{markup}");
        }
    }

    /// Writes on the baseline that passes through the point.
    pub fn text(&mut self, (x, y): Point, font: Font, text: impl ToString) {
        let (Font { size, colour, weight, anchor }, text) = (font, escape(&text.to_string()));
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
        let [x, y, width, height] = [x, y, width, height].map(|it| (10.0 * it).round() / 10.0);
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

/// XML has no way to write most controls, U+FFFE or U+FFFF.
fn escape(text: &str) -> String {
    let printable = text.replace(char::is_control, "").replace(['\u{fffe}', '\u{ffff}'], "");
    printable.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
