//! `grade`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::json;
use tictactree::support::files::{self, Disk, Store};
use tictactree::support::language::{Language, Messages};
use tictactree::teaching::{Grade, Gradebook, HandedIn, Key, Status};

use crate::failure::Failure;
use crate::output::{self, Output, printable};

#[derive(clap::Args)]
pub struct Args {
    /// The students' files as a course system exports them: a folder, or a ZIP archive
    folder: PathBuf,
    /// The NAME-key.json of `worksheet --graded` [default: the one in or beside FOLDER, or here]
    #[arg(long, value_name = "FILE")]
    key: Option<PathBuf>,
    /// Write a table for the gradebook
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// The language of the notes
    #[arg(long, default_value = "en", ignore_case = true)]
    lang: Language,
}

fn unreadable(path: &Path, why: impl std::fmt::Display) -> Failure {
    Failure::bad_input(format!("cannot read {}: {why}", path.display()))
}

fn read_key(path: &Path) -> Result<Key, Failure> {
    let bytes = Disk.read(path, Key::MAX_BYTES).map_err(|error| unreadable(path, error))?;
    Key::parse(&bytes).map_err(|error| unreadable(path, error))
}

impl Args {
    /// With the key that is given, or else with the one nearby that most answers are for.
    fn grade(&self, files: &[HandedIn]) -> Result<(PathBuf, Gradebook), Failure> {
        if let Some(path) = &self.key {
            return Ok((path.clone(), read_key(path)?.grade(files, self.lang)));
        }
        let beside = self.folder.parent().unwrap_or(Path::new(".")).to_owned();
        let near = [".".into(), beside, self.folder.clone()];
        let mut paths: Vec<_> = near
            .iter()
            .flat_map(|it| it.read_dir())
            .flatten()
            .flatten()
            .map(|it| it.path())
            .collect();
        paths.retain(|path| path.to_string_lossy().ends_with(Key::ENDING));
        let books = paths
            .into_iter()
            .filter_map(|path| Some((read_key(&path).ok()?.grade(files, self.lang), path)));
        let marked = |book: &Gradebook| {
            book.students.iter().filter(|it| it.status == Status::Marked).count()
        };
        let best = books.max_by_key(|(book, _)| (marked(book), book.students.len()));
        let missing = format!(
            "no NAME{} is in or beside {}; give it with --key",
            Key::ENDING,
            self.folder.display()
        );
        best.map(|(book, path)| (path, book)).ok_or(Failure::bad_input(missing))
    }

    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        let handed_in = match self.folder.is_dir() {
            true => HandedIn::in_folder(&self.folder),
            false => Disk
                .read(&self.folder, HandedIn::MAX_BYTES)
                .and_then(|it| HandedIn::in_archive(&it)),
        };
        let (key, book) =
            self.grade(&handed_in.map_err(|error| unreadable(&self.folder, error))?)?;
        if let Some(path) = &self.csv {
            if files::is_same_file(path, &key) || files::is_same_file(path, &self.folder) {
                return Err(Failure::bad_input("--csv needs a file of its own"));
            }
            output::save(path, |file| book.write_csv(file))?;
        }
        let text = &Messages::new(self.lang);
        let error = |(slip, count)| json!({ "slip": slip, "students": count, "text": text.say(format!("slip-{slip}")) });
        let object = json!({
            "title": book.title,
            "key": key.to_string_lossy(),
            "students": book.students,
            "errors": book.commonest_errors().into_iter().map(error).collect::<Vec<_>>(),
            "unmatched": book.unmatched.iter().map(|(file, why)| json!({ "file": file, "reason": why })).collect::<Vec<_>>(),
        });
        out.print(object, |out| report(&book, text, out))
    }
}

fn report(book: &Gradebook, text: &Messages, out: &mut dyn Write) -> io::Result<()> {
    for Grade { name, points, out_of, status, first_error, remarks, .. } in &book.students {
        match status {
            Status::Marked => writeln!(out, "{points:>3}/{out_of}  {}", printable(name))?,
            _ => writeln!(
                out,
                "{:>7}  {}: {}",
                "–",
                printable(name),
                text.say(format!("sent-{status}"))
            )?,
        }
        first_error
            .iter()
            .chain(remarks)
            .try_for_each(|it| writeln!(out, "{:9}{}", "", printable(it)))?;
    }
    writeln!(out, "\n{}", printable(&text.say(book.summary())))?;
    for (place, (slip, count)) in book.commonest_errors().into_iter().enumerate() {
        if place == 0 {
            writeln!(out, "\n{}", text.say("grades-errors"))?;
        }
        writeln!(out, "{count:>7}  {}", text.say(format!("slip-{slip}")))?;
    }
    if !book.unmatched.is_empty() {
        writeln!(out, "\n{}", text.say("grades-unmatched"))?;
    }
    book.unmatched.iter().try_for_each(|(_, why)| writeln!(out, "  {}", printable(why)))
}
