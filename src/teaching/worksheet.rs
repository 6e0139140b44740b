//! A sheet for each student and the teacher's key, as PDF.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use krilla::Document;
use krilla::geom::Size;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::usvg;

use super::class_list::ClassList;
use super::exercise::{Exercise, Shape, ShapeError};
use super::pages::{Pages, Sheet};
use crate::render::picture::svg_options;
use crate::support::hash::mix;
use crate::support::language::{Language, Messages};

pub struct Homework {
    pub sheets: Vec<Sheet>,
}

pub struct Printed {
    pub sheets: Vec<u8>,
    pub key: Vec<u8>,
    /// The names with letters that no font on this computer has.
    pub unprintable: Vec<String>,
}

impl Homework {
    /// No two students get the same tree. With the same seed, names that are added at the end
    /// leave the others' sheets as they were.
    pub fn new(class: &ClassList, shape: Shape, seed: u64) -> Result<Self, ShapeError> {
        let seeds = (0..).map(|draw| mix(mix(seed).wrapping_add(draw)) % Exercise::SEEDS);
        let mut used = HashSet::new();
        let exercises =
            shape.printable()?.exercises(seeds).filter(|it| used.insert(it.tree.to_string()));
        let sheets = (1..).zip(&class.names).zip(exercises);
        let sheet = |((number, name), exercise): ((_, &String), _)| Sheet {
            number,
            name: name.clone(),
            exercise,
        };
        Ok(Self { sheets: sheets.map(sheet).collect() })
    }

    /// Where the key goes by default: `homework-key.pdf` beside `homework.pdf`.
    pub fn key_beside(sheets: &Path) -> PathBuf {
        let mut name = sheets.file_stem().unwrap_or_default().to_owned();
        name.push("-key.pdf");
        sheets.with_file_name(name)
    }

    pub fn print(&self, language: Language) -> io::Result<Printed> {
        let pages = Pages { text: &Messages::new(language) };
        let options = &svg_options();
        let sheets = self.sheets.iter().map(|sheet| pages.sheet(sheet));
        let keys = self.sheets.iter().map(|sheet| pages.key(sheet));
        let names = self.sheets.iter().map(|sheet| &sheet.name);
        Ok(Printed {
            sheets: pdf(pages.text.say("sheet-title"), sheets, options)?,
            key: pdf(
                pages.text.say("key-title"),
                pages.summary(&self.sheets).chain(keys),
                options,
            )?,
            unprintable: names.filter(|name| !is_printable(name, options)).cloned().collect(),
        })
    }
}

fn pdf(
    title: String,
    pages: impl Iterator<Item = io::Result<Vec<u8>>>,
    options: &usvg::Options,
) -> io::Result<Vec<u8>> {
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title).creator("Tic-Tac-Tree".into()));
    for svg in pages {
        let picture = usvg::Tree::from_data(&svg?, options).map_err(io::Error::other)?;
        let size = Size::from_wh(picture.size().width(), picture.size().height());
        let size = size.ok_or(io::ErrorKind::InvalidData)?;
        let mut page = document.start_page_with(PageSettings::new(size));
        let mut surface = page.surface();
        surface.draw_svg(&picture, size, SvgSettings::default());
        surface.finish();
        page.finish();
    }
    document.finish().map_err(io::Error::other)
}

/// Whether some font has each of the name's letters. Glyph 0 is a font's box for one that it lacks.
fn is_printable(name: &str, options: &usvg::Options) -> bool {
    let picture =
        Pages::specimen(name).ok().and_then(|svg| usvg::Tree::from_data(&svg, options).ok());
    let texts = picture.iter().flat_map(|it| it.root().children()).filter_map(|node| match node {
        usvg::Node::Text(text) => Some(text),
        _ => None,
    });
    let mut glyphs =
        texts.flat_map(|text| text.layouted()).flat_map(|span| &span.positioned_glyphs);
    glyphs.all(|glyph| glyph.id.0 != 0)
}
