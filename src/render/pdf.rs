//! Binds pages of SVG into a PDF.

use std::io;

use krilla::Document;
use krilla::geom::Size;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::usvg::{self, Options};

use super::svg::{Font, Point, Svg};
use super::typesetter::Typesetter;
use crate::support::Language;

pub(crate) struct Pdf<'a> {
    document: Document,
    typesetter: Typesetter,
    /// For the letters that the typesetter lacks.
    fonts: &'a Options<'a>,
    /// The last page without its text, as written and as parsed. The next is often the same.
    drawing: Option<(Vec<u8>, usvg::Tree)>,
}

impl<'a> Pdf<'a> {
    pub fn new(title: String, language: Language, fonts: &'a Options<'a>) -> Self {
        let mut document = Document::new();
        document.set_metadata(Metadata::new().title(title).creator("Tic-Tac-Tree".into()));
        Self { document, typesetter: Typesetter::new(language), fonts, drawing: None }
    }

    /// Adds a page. Its text lies above all else, and must not be in a group.
    pub fn page(&mut self, size: Point, draw: impl FnOnce(&mut Svg)) -> io::Result<()> {
        let (mut svg, mut lines, mut needs_fonts) = (Vec::new(), Vec::new(), false);
        let mut take_text = |point, font, text: &str| {
            let line = self.typesetter.set(font, text);
            needs_fonts |= line.is_none();
            line.map(|line| lines.push((line, point, font))).is_some()
        };
        let mut writer = Svg::new(&mut svg, size, "").offering_text_to(&mut take_text);
        draw(&mut writer);
        writer.finish()?;
        let drawing = match self.drawing.take().filter(|(last, _)| *last == svg) {
            Some((_, drawing)) => drawing,
            None => {
                // krilla-svg copies the list of fonts for each page.
                let fonts = if needs_fonts { self.fonts } else { &Options::default() };
                usvg::Tree::from_data(&svg, fonts).map_err(io::Error::other)?
            }
        };
        let size = Size::from_wh(drawing.size().width(), drawing.size().height());
        let size = size.ok_or(io::ErrorKind::InvalidData)?;
        let mut page = self.document.start_page_with(PageSettings::new(size));
        let mut surface = page.surface();
        surface.draw_svg(&drawing, size, SvgSettings::default());
        lines.into_iter().for_each(|(line, point, font)| line.draw(&mut surface, point, font));
        self.drawing = Some((svg, drawing));
        Ok(())
    }

    pub fn finish(self) -> io::Result<Vec<u8>> {
        self.document.finish().map_err(io::Error::other)
    }
}

/// The `texts` with a letter that no font has. Glyph 0 is a font's box for one that it lacks.
pub(crate) fn unprintable<'a>(
    texts: impl Iterator<Item = &'a String>,
    fonts: &Options,
) -> Vec<String> {
    let (font, mut typesetter) = (Font::new(12.0, "black"), Typesetter::new(Language::En));
    let has_box = |text: &&String| {
        let mut specimen = Vec::new();
        let mut svg = Svg::new(&mut specimen, (100.0, 100.0), "");
        svg.text((0.0, 0.0), font, text);
        let picture = svg.finish().ok().and_then(|()| usvg::Tree::from_data(&specimen, fonts).ok());
        picture.iter().flat_map(|it| it.root().children()).any(|node| {
            let usvg::Node::Text(text) = node else { return false };
            text.layouted().iter().flat_map(|span| &span.positioned_glyphs).any(|it| it.id.0 == 0)
        })
    };
    texts.filter(|text| typesetter.set(font, text).is_none()).filter(has_box).cloned().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_unprintable_only_if_no_font_has_its_letters() {
        let mut fonts = Options::default();
        fonts.fontdb_mut().load_font_data(damascene_fonts_inter::INTER_VARIABLE.to_vec());
        let texts = [
            "",
            " ",
            "Ёжик <b>&",
            "(a) Tj \\",
            "e\u{301}",
            "李明 Li",
            "김민준",
            "佐藤さくら",
            "Nguyễn",
            "สมชาย",
        ]
        .map(String::from);
        assert_eq!(unprintable(texts.iter(), &fonts), ["สมชาย"]);
        let mut pdf = Pdf::new(String::new(), Language::En, &fonts);
        for text in &texts {
            let font = Font::new(12.0, "black");
            pdf.page((200.0, 50.0), |svg| svg.text((100.0, 25.0), font, text)).unwrap();
        }
        assert!(pdf.finish().unwrap().starts_with(b"%PDF"));
    }
}
