//! Sets text in our own fonts straight into a PDF. usvg would take ten times as long, since it
//! prepares the font anew for each text.

use std::collections::HashMap;
use std::rc::Rc;

use damascene_fonts_inter::INTER_VARIABLE;
use krilla::color::rgb;
use krilla::paint::Fill;
use krilla::surface::Surface;
use krilla::text::{GlyphId, KrillaGlyph, Tag};
use rustybuzz::{Direction, Face, Script, ShapePlan, UnicodeBuffer, ttf_parser};

use super::fonts;
use super::svg::{Anchor, Font, Point};
use crate::support::Language;

/// The sizes between which the font's letters change their shape.
const OPTICAL_SIZES: (f64, f64) = (14.0, 32.0);

pub(super) struct Typesetter {
    /// Inter at each weight and optical size, in tenths of a point, that has been needed.
    inter: HashMap<(u16, u16), Instance>,
    /// The fonts for other scripts, which have one weight.
    others: Vec<Instance>,
    lines: HashMap<(u16, u16, String), Option<Rc<Line>>>,
}

struct Instance {
    face: Face<'static>,
    embedded: krilla::text::Font,
    plans: HashMap<Script, ShapePlan>,
}

/// A shaped text, in type of size 1.
pub(super) struct Line(Vec<Run>);

/// A part of a line that is in one font.
struct Run {
    text: String,
    glyphs: Vec<KrillaGlyph>,
    embedded: krilla::text::Font,
}

impl Typesetter {
    pub fn new(language: Language) -> Self {
        let others = fonts::for_reader_of(language).into_iter();
        let others = others.map(|(_, font)| Instance::new(font, &[])).collect();
        Self { inter: HashMap::new(), others, lines: HashMap::new() }
    }

    /// `None` if our fonts lack one of the letters.
    pub fn set(&mut self, font: Font, text: &str) -> Option<Rc<Line>> {
        let tenths = (10.0 * font.size.clamp(OPTICAL_SIZES.0, OPTICAL_SIZES.1)).round() as u16;
        let axes = [(b"wght", font.weight.into()), (b"opsz", f32::from(tenths) / 10.0)];
        let shape = || {
            let inter = self.inter.entry((font.weight, tenths));
            let inter = inter.or_insert_with(|| Instance::new(INTER_VARIABLE, &axes));
            Line::new(text, inter, &mut self.others).map(Rc::new)
        };
        self.lines.entry((font.weight, tenths, text.to_owned())).or_insert_with(shape).clone()
    }
}

impl Instance {
    fn new(font: &'static [u8], axes: &[(&[u8; 4], f32)]) -> Self {
        let mut face = Face::from_slice(font, 0).expect("our font is sound");
        for &(axis, value) in axes {
            face.set_variation(ttf_parser::Tag::from_bytes(axis), value);
        }
        let axes: Vec<_> = axes.iter().map(|&(axis, value)| (Tag::new(axis), value)).collect();
        let embedded =
            krilla::text::Font::new_variable(font.into(), 0, &axes).expect("our font is sound");
        Self { face, embedded, plans: HashMap::new() }
    }

    fn has(&self, letter: char) -> bool {
        self.face.glyph_index(letter).is_some()
    }

    fn shape(&mut self, text: String) -> Option<Run> {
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
        Some(Run { glyphs: glyphs.collect::<Option<_>>()?, text, embedded: self.embedded.clone() })
    }
}

impl Run {
    fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.x_advance).sum()
    }
}

impl Line {
    /// What `inter` lacks is set in the first of the `others` that has that whole run.
    fn new(text: &str, inter: &mut Instance, others: &mut [Instance]) -> Option<Self> {
        // As in SVG, spaces count only between words, and only once.
        let text = text.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        let letters: Vec<_> = text.chars().map(|letter| (letter, inter.has(letter))).collect();
        let runs = letters.chunk_by(|left, right| left.1 == right.1).map(|run| {
            let other = others.iter_mut().find(|it| !run[0].1 && run.iter().all(|x| it.has(x.0)));
            other.unwrap_or(inter).shape(run.iter().map(|it| it.0).collect())
        });
        runs.collect::<Option<_>>().map(Self)
    }

    /// Draws the text on the baseline that passes through the point.
    pub fn draw(&self, surface: &mut Surface, (x, y): Point, font: Font) {
        let size = font.size as f32;
        let width = size * self.0.iter().map(Run::width).sum::<f32>();
        let before = match font.anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => width / 2.0,
            Anchor::End => width,
        };
        let ink = font.colour.parse().unwrap_or(svgtypes::Color::black());
        let paint = rgb::Color::new(ink.red, ink.green, ink.blue).into();
        surface.set_fill(Some(Fill { paint, ..Fill::default() }));
        let mut start = krilla::geom::Point::from_xy(x as f32 - before, y as f32);
        for run in self.0.iter().filter(|run| !run.glyphs.is_empty()) {
            surface.draw_glyphs(start, &run.glyphs, run.embedded.clone(), &run.text, size, false);
            start.x += size * run.width();
        }
    }
}
