//! A sheet for each student and the teacher's key, as PDF.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use super::class_list::ClassList;
use super::exercise::{Exercise, Shape, ShapeError};
use super::pages::{self, Sheet};
use crate::render::pdf::{self, Pdf};
use crate::render::raster;
use crate::support::hash::mix;
use crate::support::language::{Language, Messages};
use crate::support::parallel;

/// A different exercise for each student.
pub struct Homework {
    /// In the order of the class list.
    pub sheets: Vec<Sheet>,
}

/// A homework as two PDF files.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Printed {
    /// A page for each student.
    pub sheets: Vec<u8>,
    /// A table of all answers, and each tree worked out.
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
        let sheets = (1..).zip(class.names.clone()).zip(exercises);
        let sheets = sheets.map(|((number, name), exercise)| Sheet { number, name, exercise });
        Ok(Self { sheets: sheets.collect() })
    }

    /// Where the key goes by default: `homework-key.pdf` beside `homework.pdf`.
    pub fn key_beside(sheets: &Path) -> PathBuf {
        let mut name = sheets.file_stem().unwrap_or_default().to_owned();
        name.push("-key.pdf");
        sheets.with_file_name(name)
    }

    /// Lays out the sheets and the key on A4.
    pub fn print(&self, language: Language) -> io::Result<Printed> {
        let fonts = &raster::fonts();
        let mut files = parallel::map([false, true], |is_key| {
            let text = &Messages::new(language);
            let mut pdf =
                Pdf::new(text.say(if is_key { "key-title" } else { "sheet-title" }), fonts);
            for rows in self.sheets.chunks(pages::SUMMARY_ROWS).filter(|_| is_key) {
                pages::summary(&mut pdf, rows, text)?;
            }
            self.sheets.iter().try_for_each(|sheet| pages::sheet(&mut pdf, sheet, is_key, text))?;
            pdf.finish()
        });
        let unprintable = pdf::unprintable(self.sheets.iter().map(|sheet| &sheet.name), fonts);
        Ok(Printed { sheets: files.remove(0)?, key: files.remove(0)?, unprintable })
    }
}
