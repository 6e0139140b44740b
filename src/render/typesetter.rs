//! Sets text in our own font straight into a PDF. usvg would take ten times as long, since it
//! prepares the font anew for each text.

use std::collections::HashMap;
use std::rc::Rc;

use damascene_fonts_inter::INTER_VARIABLE;
use krilla::color::rgb;
use krilla::paint::Fill;
use krilla::surface::Surface;
use krilla::text::{GlyphId, KrillaGlyph, Tag};
use rustybuzz::{Direction, Face, Script, ShapePlan, UnicodeBuffer, ttf_parser};

use super::svg::{Anchor, Font, Point};

/// The sizes between which the font's letters change their shape.
const OPTICAL_SIZES: (f64, f64) = (14.0, 32.0);

/// The font at each weight and optical size, in tenths of a point, that has been needed.
#[derive(Default)]
pub(super) struct Typesetter(HashMap<(u16, u16), Instance>);

struct Instance {
    face: Face<'static>,
    embedded: krilla::text::Font,
    plans: HashMap<Script, ShapePlan>,
    lines: HashMap<String, Option<Rc<Line>>>,
}

/// A shaped text, in type of size 1.
pub(super) struct Line {
    text: String,
    glyphs: Vec<KrillaGlyph>,
    embedded: krilla::text::Font,
}

impl Typesetter {
    /// `None` if our font lacks one of the letters.
    pub fn set(&mut self, font: Font, text: &str) -> Option<Rc<Line>> {
        let tenths = (10.0 * font.size.clamp(OPTICAL_SIZES.0, OPTICAL_SIZES.1)).round() as u16;
        let new = || Instance::new(font.weight.into(), f32::from(tenths) / 10.0);
        let instance = self.0.entry((font.weight, tenths)).or_insert_with(new);
        if let Some(known) = instance.lines.get(text) {
            return known.clone();
        }
        let line = instance.shape(text).map(Rc::new);
        instance.lines.insert(text.to_owned(), line.clone());
        line
    }
}

impl Instance {
    fn new(weight: f32, optical_size: f32) -> Self {
        let axes = [(b"wght", weight), (b"opsz", optical_size)];
        let mut face = Face::from_slice(INTER_VARIABLE, 0).expect("our font is sound");
        for (axis, value) in axes {
            face.set_variation(ttf_parser::Tag::from_bytes(axis), value);
        }
        let axes = axes.map(|(axis, value)| (Tag::new(axis), value));
        let embedded = krilla::text::Font::new_variable(INTER_VARIABLE.into(), 0, &axes)
            .expect("our font is sound");
        Self { face, embedded, plans: HashMap::new(), lines: HashMap::new() }
    }

    fn shape(&mut self, text: &str) -> Option<Line> {
        // As in SVG, spaces count only between words, and only once.
        let text = text.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&text);
        buffer.set_direction(Direction::LeftToRight);
        buffer.guess_segment_properties();
        let plan = self.plans.entry(buffer.script()).or_insert_with_key(|&script| {
            ShapePlan::new(&self.face, Direction::LeftToRight, Some(script), None, &[])
        });
        let shaped = rustybuzz::shape_with_plan(&self.face, plan, buffer);
        let infos = shaped.glyph_infos();
        let glyphs = infos.iter().zip(shaped.glyph_positions()).map(|(info, at)| {
            let next = infos.get(infos.partition_point(|other| other.cluster <= info.cluster));
            let letters = info.cluster as usize..next.map_or(text.len(), |it| it.cluster as usize);
            let [advance, x, y] = [at.x_advance, at.x_offset, at.y_offset]
                .map(|units| units as f32 / self.embedded.units_per_em());
            let id = (info.glyph_id != 0).then(|| GlyphId::new(info.glyph_id))?;
            Some(KrillaGlyph::new(id, advance, x, y, 0.0, letters, None))
        });
        Some(Line { glyphs: glyphs.collect::<Option<_>>()?, text, embedded: self.embedded.clone() })
    }
}

impl Line {
    /// Draws the text on the baseline that passes through the point.
    pub fn draw(&self, surface: &mut Surface, (x, y): Point, font: Font) {
        if self.glyphs.is_empty() {
            return;
        }
        let size = font.size as f32;
        let width = size * self.glyphs.iter().map(|glyph| glyph.x_advance).sum::<f32>();
        let before = match font.anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => width / 2.0,
            Anchor::End => width,
        };
        let ink = font.colour.parse().unwrap_or(svgtypes::Color::black());
        let paint = rgb::Color::new(ink.red, ink.green, ink.blue).into();
        surface.set_fill(Some(Fill { paint, ..Fill::default() }));
        let start = krilla::geom::Point::from_xy(x as f32 - before, y as f32);
        surface.draw_glyphs(start, &self.glyphs, self.embedded.clone(), &self.text, size, false);
    }
}
