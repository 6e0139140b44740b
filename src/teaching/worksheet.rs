//! A sheet for each student and the teacher's key, as PDF, and what a graded homework adds.

use std::io;
use std::path::{Path, PathBuf};

use super::assignment::Assignment;
use super::bundle;
use super::class_list::{ClassList, numbered};
use super::exercise::{Exercise, Shape, ShapeError};
use super::gradebook::Key;
use super::pages::{self, Edition, Sheet};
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
    /// What a graded one is called, and the site that its links lead to.
    graded: Option<(String, Option<String>)>,
}

/// A homework's files.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Printed {
    /// A page for each student.
    pub sheets: Vec<u8>,
    /// A table of all answers, and each tree worked out.
    pub key: Vec<u8>,
    /// A graded one's other files, each with what follows the sheets' name in its own: the key to
    /// mark with, a table of the students' links, and an archive of their files.
    pub extras: Vec<(String, Vec<u8>)>,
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
        Ok(Self { sheets: sheets.collect(), recipe: Self::recipe(shape, seed), graded: None })
    }

    pub(super) fn recipe(shape: Shape, seed: u64) -> String {
        let (topic, depth, branching) = (shape.topic(), shape.depth(), shape.branching());
        let (root, ties) = (if shape.first == Mark::X { "max" } else { "min" }, shape.ties);
        format!(
            "tictactree-cli worksheet --topic {topic} --depth {depth} --branching {branching} --root {root} --ties {ties} --seed {seed}"
        )
    }

    /// The same to be handed in. Its links lead to `site`, or else where all links do.
    #[must_use]
    pub fn graded(self, title: String, site: Option<String>) -> Self {
        Self { graded: Some((title, site)), ..self }
    }

    fn class(&self) -> ClassList {
        let names = self.sheets.iter().map(|it| it.name.clone()).collect();
        ClassList { names, left_out: Vec::new() }
    }

    /// Each student's task, under this title.
    pub fn key(&self, title: &str) -> Key {
        let id = self.recipe.bytes().fold(0, |hash, byte| mix(hash ^ u64::from(byte)));
        let assign = |(sheet, (_, namesakes)): (&Sheet, (String, u64))| {
            Assignment::new(
                format!("{:08x}", id as u32),
                title,
                &sheet.name,
                namesakes,
                &sheet.exercise,
            )
        };
        Key::new(
            format!("{} --graded", self.recipe),
            self.sheets.iter().zip(self.class().identities()).map(assign).collect(),
        )
    }

    /// A file beside the sheets, such as `week3-links.csv` beside `week3.pdf`.
    pub fn beside(sheets: &Path, ending: &str) -> PathBuf {
        let mut name = sheets.file_stem().unwrap_or_default().to_owned();
        name.push(ending);
        sheets.with_file_name(name)
    }

    /// Where the key goes by default: `homework-key.pdf` beside `homework.pdf`.
    pub fn key_beside(sheets: &Path) -> PathBuf {
        Self::beside(sheets, "-key.pdf")
    }

    /// Lays out the sheets and the key on A4.
    pub fn print(&self, language: Language) -> io::Result<Printed> {
        let (fonts, topic) =
            (&raster::fonts(), self.sheets.first().map(|it| it.exercise.shape.topic()));
        let own = if self.graded.is_some() { Edition::Graded } else { Edition::Practice };
        let recipe =
            format!("{}{}", self.recipe, if own == Edition::Graded { " --graded" } else { "" });
        let told_apart = |(sheet, (_, namesakes)): (&Sheet, (String, u64))| Sheet {
            name: numbered(&sheet.name, namesakes),
            ..sheet.clone()
        };
        let sheets: Vec<_> =
            self.sheets.iter().zip(self.class().identities()).map(told_apart).collect();
        let mut files = parallel::map([own, Edition::Key], |edition| {
            let text = &Messages::new(language);
            let mut pdf = Pdf::new(
                topic.map(|it| pages::title(it, edition, text)).unwrap_or_default(),
                language,
                fonts,
            );
            for rows in sheets.chunks(pages::SUMMARY_ROWS).filter(|_| edition == Edition::Key) {
                pages::summary(&mut pdf, rows, &recipe, text)?;
            }
            sheets.iter().try_for_each(|sheet| pages::sheet(&mut pdf, sheet, edition, text))?;
            pdf.finish()
        });
        let extras = match &self.graded {
            Some((title, site)) => {
                bundle::hand_out(&self.key(title), site.as_deref(), &Messages::new(language))?
            }
            None => Vec::new(),
        };
        let unprintable = pdf::unprintable(self.sheets.iter().map(|sheet| &sheet.name), fonts);
        Ok(Printed { sheets: files.remove(0)?, key: files.remove(0)?, extras, unprintable })
    }
}
