//! A sheet for each student and the teacher's key, as PDF.

use std::io;
use std::path::{Path, PathBuf};

use super::class_list::ClassList;
use super::exercise::{Exercise, Shape, ShapeError};
use super::pages::{self, Sheet};
use crate::render::pdf::{self, Pdf};
use crate::render::raster;
use crate::rules::Mark;
use crate::support::hash::mix;
use crate::support::language::{Language, Messages};
use crate::support::parallel;

/// A different exercise for each student.
pub struct Homework {
    /// In the order of the class list.
    pub sheets: Vec<Sheet>,
    /// The command that makes it again, less the names.
    recipe: String,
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
    /// A sheet depends only on the shape, the seed and its student's name, so a name that is added
    /// anywhere changes no other sheet.
    pub fn new(class: &ClassList, shape: Shape, seed: u64) -> Result<Self, ShapeError> {
        let std::ops::Range { start, end } = Exercise::HOMEWORK_SEEDS;
        let own_seed = |(name, nth): (String, u64)| {
            let hash = name.bytes().fold(mix(seed), |hash, byte| mix(hash ^ u64::from(byte)));
            // Equal names count on from one number, so their seeds are never the same.
            start + (hash % (end - start) + nth) % (end - start)
        };
        let exercises = shape.printable()?.exercises(class.identities().map(own_seed));
        let sheets = (1..).zip(class.names.clone()).zip(exercises);
        let sheets = sheets.map(|((number, name), exercise)| Sheet { number, name, exercise });
        let Shape { first, ties, .. } = shape;
        let (depth, branching, root) =
            (shape.depth(), shape.branching(), if first == Mark::X { "max" } else { "min" });
        let recipe = format!(
            "tictactree-cli worksheet --depth {depth} --branching {branching} --root {root} --ties {ties} --seed {seed}"
        );
        Ok(Self { sheets: sheets.collect(), recipe })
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
                pages::summary(&mut pdf, rows, &self.recipe, text)?;
            }
            self.sheets.iter().try_for_each(|sheet| pages::sheet(&mut pdf, sheet, is_key, text))?;
            pdf.finish()
        });
        let unprintable = pdf::unprintable(self.sheets.iter().map(|sheet| &sheet.name), fonts);
        Ok(Printed { sheets: files.remove(0)?, key: files.remove(0)?, unprintable })
    }
}
