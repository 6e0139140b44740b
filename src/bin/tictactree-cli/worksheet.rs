//! `worksheet`

use std::path::PathBuf;

use serde_json::json;
use tictactree::support::Language;
use tictactree::teaching::{ClassList, Homework};

use crate::exercise::{ShapeFlags, describe};
use crate::failure::Failure;
use crate::inputs::positive;
use crate::output::{self, Output};

#[derive(clap::Args)]
pub struct Args {
    /// The class list: a text file with one name a line, or a .csv file with one student a row
    #[arg(long, value_name = "FILE")]
    names: Option<PathBuf>,
    /// Sheets without names [default: 1]
    #[arg(long, value_name = "N", value_parser = positive, conflicts_with = "names")]
    count: Option<usize>,
    /// The file for the sheets
    #[arg(long, short, value_name = "FILE", default_value = "homework.pdf")]
    output: PathBuf,
    /// The file for the answer key [default: NAME-key.pdf beside the sheets]
    #[arg(long, value_name = "FILE")]
    key: Option<PathBuf>,
    /// The language of the sheets
    #[arg(long, default_value = "en", ignore_case = true)]
    lang: Language,
    #[command(flatten)]
    shape: ShapeFlags,
}

impl Args {
    fn class(&self) -> Result<ClassList, Failure> {
        match &self.names {
            Some(path) => ClassList::read(path).map_err(|error| {
                Failure::bad_input(format!("cannot read {}: {error}", path.display()))
            }),
            None => ClassList::unnamed(self.count.unwrap_or(1)).map_err(|_| {
                Failure::bad_input(format!("--count is at most {}", ClassList::MAX_STUDENTS))
            }),
        }
    }

    /// The files for the sheets and the key.
    fn files(&self) -> Result<[PathBuf; 2], Failure> {
        let key = self.key.clone().unwrap_or_else(|| Homework::key_beside(&self.output));
        let files = [self.output.clone(), key];
        let is_pdf =
            |path: &&PathBuf| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("pdf"));
        if let Some(other) = files.iter().find(|path| !is_pdf(path)) {
            return Err(Failure::bad_input(format!("{} must end in .pdf", other.display())));
        }
        let [sheets, key] = files.each_ref().map(|path| std::path::absolute(path).ok());
        if sheets == key {
            return Err(Failure::bad_input("the sheets and the key need different files"));
        }
        Ok(files)
    }

    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        let (class, seed) = (self.class()?, self.shape.seed());
        let [sheets, key] = self.files()?;
        let homework =
            Homework::new(&class, self.shape.shape()?, seed).map_err(Failure::bad_input)?;
        let printed =
            homework.print(self.lang).map_err(|error| Failure::cannot_write(&sheets, error))?;
        output::save_together(&[(&sheets, &printed.sheets), (&key, &printed.key)])?;
        if let Some(heading) = &class.heading {
            output::warn(&format!("{heading:?} is taken for a heading, so it gets no sheet"));
        }
        for name in &printed.unprintable {
            output::warn(&format!("no font on this computer has all the letters of {name:?}"));
        }
        let students = homework.sheets.iter().map(|sheet| {
            let mut facts = describe(&sheet.exercise);
            facts["name"] = Some(&sheet.name).filter(|name| !name.is_empty()).cloned().into();
            facts
        });
        let object = json!({
            "file": sheets.to_string_lossy(),
            "key": key.to_string_lossy(),
            "seed": seed,
            "sheets": students.collect::<Vec<_>>(),
        });
        out.print(object, |out| {
            let (sheets, key, count) = (sheets.display(), key.display(), homework.sheets.len());
            let noun = if count == 1 { "sheet" } else { "sheets" };
            writeln!(out, "Wrote {count} {noun} to {sheets}, and the key to {key}. Seed {seed}.")
        })
    }
}
