//! An opening book and its file. Games reads it, and Study shows it.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use tictactree::Rule;
use tictactree::book::Book;
use tictactree::formats::{Library, RecordError};

use crate::app::platform::files::{self, Files};
use crate::app::services::explain::Explain;
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::storage::file_name;

/// As a message, it opens the book in Study.
#[derive(Message, Clone, Debug)]
pub struct BookFile {
    pub book: Book,
    pub path: PathBuf,
}

pub fn cannot_open(path: &Path, cause: &impl Explain) -> Phrase {
    phrase("cannot-open").with("file", file_name(path)).nest("cause", cause.explain())
}

impl BookFile {
    /// Indexes `library`, and fetches its verdicts. That is work for a job.
    pub fn new(library: Library, path: PathBuf, rule: Option<Rule>) -> Result<Self, Phrase> {
        let library = rule.into_iter().try_fold(library, Library::with_rule);
        let library = library.map_err(|fault| cannot_open(&path, &fault))?;
        let place = files::lasting_place(&path);
        let book = Book::new(library).with_verdicts_in(&Files, &place);
        Ok(Self { book: book.map_err(|it| cannot_open(&Book::verdicts_path(&place), &it))?, path })
    }

    pub fn save_verdicts(&self) -> Result<(), RecordError> {
        self.book.save_verdicts_in(&Files, &files::lasting_place(&self.path))
    }
}
