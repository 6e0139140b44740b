//! Binds pages of SVG into a PDF.

use std::io;

use krilla::Document;
use krilla::geom::Size;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::usvg::{self, Options};

use super::svg::{Font, Svg};

/// Each of the `pages` is an SVG document.
pub(crate) fn document(
    title: String,
    pages: impl Iterator<Item = Vec<u8>>,
    fonts: &Options,
) -> io::Result<Vec<u8>> {
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title).creator("Tic-Tac-Tree".into()));
    for svg in pages {
        let picture = usvg::Tree::from_data(&svg, fonts).map_err(io::Error::other)?;
        let size = Size::from_wh(picture.size().width(), picture.size().height());
        let size = size.ok_or(io::ErrorKind::InvalidData)?;
        let mut page = document.start_page_with(PageSettings::new(size));
        page.surface().draw_svg(&picture, size, SvgSettings::default());
    }
    document.finish().map_err(io::Error::other)
}

/// Whether some font has each letter of `text`. Glyph 0 is a font's box for one that it lacks.
pub(crate) fn can_print(text: &str, fonts: &Options) -> bool {
    let font = Font::new(12.0, "black");
    let specimen = Svg::to_bytes((100.0, 100.0), |svg| svg.text((0.0, 0.0), font, text));
    let picture = usvg::Tree::from_data(&specimen, fonts);
    picture.iter().flat_map(|it| it.root().children()).all(|node| {
        let usvg::Node::Text(text) = node else { return true };
        text.layouted().iter().flat_map(|span| &span.positioned_glyphs).all(|it| it.id.0 != 0)
    })
}
