//! `worksheet`

use std::fs::File;
use std::path::{Path, PathBuf};

use serde_json::json;
use tictactree::support::{Charset, Language, files};
use tictactree::teaching::{ClassList, Homework, Key, Roster};

use crate::exercise::{ShapeFlags, describe};
use crate::failure::Failure;
use crate::inputs::positive;
use crate::output::{self, Output};

#[derive(clap::Args)]
pub struct Args {
    /// The class list: one name a line, or a table such as a gradebook's CSV
    #[arg(long, value_name = "FILE")]
    names: Option<PathBuf>,
    /// A column of --names that holds a part of the name, by its heading or its number from 1. Repeatable
    #[arg(long, value_name = "NAME", requires = "names")]
    column: Vec<String>,
    /// The charset of --names, such as cp1251 [default: a guess]
    #[arg(long, value_name = "NAME", requires = "names")]
    charset: Option<Charset>,
    /// Sheets without names [default: 1]
    #[arg(long, value_name = "N", value_parser = positive, conflicts_with = "names")]
    count: Option<usize>,
    /// The file for the sheets
    #[arg(long, short, value_name = "FILE", default_value = "homework.pdf")]
    output: PathBuf,
    /// The file for the answer key [default: NAME-key.pdf beside the sheets]
    #[arg(long, value_name = "FILE")]
    key: Option<PathBuf>,
    /// To be handed in: adds a link and a file for each student, and the key that `grade` marks with
    #[arg(long, requires = "names")]
    graded: bool,
    /// The address of the browser version, which the students' links then lead to
    #[arg(long, value_name = "URL", requires = "graded")]
    site: Option<String>,
    /// The language of the sheets
    #[arg(long, default_value = "en", ignore_case = true)]
    lang: Language,
    #[command(flatten)]
    shape: ShapeFlags,
}

impl Args {
    fn class(&self) -> Result<ClassList, Failure> {
        let class = match &self.names {
            Some(path) => {
                self.read(path).map_err(|why| format!("cannot read {}: {why}", path.display()))
            }
            None => ClassList::unnamed(self.count.unwrap_or(1))
                .map_err(|_| format!("--count is at most {}", ClassList::MAX_STUDENTS)),
        };
        class.map_err(Failure::bad_input)
    }

    fn read(&self, path: &Path) -> Result<ClassList, Box<dyn std::error::Error>> {
        let file = Roster::read_text(File::open(path)?, self.charset)?;
        if file.is_lossy {
            return Err(format!("some of it is not {}; see --charset", file.charset).into());
        } else if file.charset != Charset::UTF_8 && self.charset.is_none() {
            output::warn(&format!("{} is read as {}; see --charset", path.display(), file.charset));
        }
        let roster = Roster::parse(&file.text, &self.column)?;
        let (columns, problem) = match self.column.iter().find(|it| roster.column(it).is_none()) {
            Some(unknown) => (Vec::new(), format!("it has no column {unknown:?}")),
            None if self.column.is_empty() => {
                (roster.name_columns(), "it is unclear which columns hold the names".into())
            }
            None => (self.column.iter().flat_map(|it| roster.column(it)).collect(), String::new()),
        };
        if columns.is_empty() {
            let line = |(number, it)| format!("\n  {number}  {:?}", format!("{it:.40}"));
            let choices = (1..).zip(roster.columns()).map(line);
            let hint =
                "give --column for each part of the name, with one of these numbers or a heading";
            return Err(format!("{problem}; {hint}:{}", choices.collect::<String>()).into());
        }
        Ok(roster.class(&columns)?)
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
        if files::is_same_file(&files[0], &files[1]) {
            return Err(Failure::bad_input("the sheets and the key need different files"));
        }
        Ok(files)
    }

    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        let (class, [sheets, key], shape) = (self.class()?, self.files()?, self.shape.shape()?);
        let keeps_seed = self.graded && self.shape.seed.is_none();
        let earlier = keeps_seed.then(|| Key::seed_beside(&files::Disk, &sheets, shape)).flatten();
        let seed = earlier.unwrap_or_else(|| self.shape.seed());
        let mut homework = Homework::new(&class, shape, seed).map_err(Failure::bad_input)?;
        if self.graded {
            let site = self.site.as_ref().map(|it| it.trim().trim_end_matches('#').to_owned());
            homework = homework
                .graded(sheets.file_stem().unwrap_or_default().to_string_lossy().into(), site);
        }
        let printed =
            homework.print(self.lang).map_err(|error| Failure::cannot_write(&sheets, error))?;
        let extras: Vec<_> =
            printed.extras.iter().map(|it| Homework::beside(&sheets, &it.0)).collect();
        if self.names.iter().any(|names| extras.iter().any(|it| files::is_same_file(names, it))) {
            return Err(Failure::bad_input(
                "the links would replace the class list; choose another --output",
            ));
        }
        let mut contents: Vec<(&Path, &[u8])> =
            vec![(&sheets, &printed.sheets), (&key, &printed.key)];
        contents.extend(
            extras.iter().zip(&printed.extras).map(|(path, it)| (path.as_path(), &it.1[..])),
        );
        output::save_together(&contents)?;
        for line in &class.left_out {
            output::warn(&format!(
                "{line:?} is taken for a heading or a total, so it gets no sheet"
            ));
        }
        for name in class.repeated() {
            output::warn(&format!(
                "more than one student is called {name:?}; each gets a tree of their own"
            ));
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
            "graded": extras.iter().map(|it| it.to_string_lossy()).collect::<Vec<_>>(),
            "seed": seed,
            "sheets": students.collect::<Vec<_>>(),
        });
        out.print(object, |out| {
            let (sheets, key, count) = (sheets.display(), key.display(), homework.sheets.len());
            let noun = if count == 1 { "sheet" } else { "sheets" };
            writeln!(out, "Wrote {count} {noun} to {sheets}, and the key to {key}. Seed {seed}.")?;
            if earlier.is_some() {
                writeln!(out, "That is the seed of the key that was there, so its tasks stay the same. --seed gives others.")?;
            }
            let [key, links, tasks] = &extras[..] else { return Ok(()) };
            let (key, links, tasks) = (key.display(), links.display(), tasks.display());
            writeln!(
                out,
                "Give each student their link from {links}, or their file from {tasks}."
            )?;
            writeln!(out, "Then mark their answers: tictactree-cli grade FOLDER --key {key}")?;
            writeln!(
                out,
                "This stops a copied file, but not a friend's help, nor a tree typed into the lab."
            )
        })
    }
}
