//! Opening libraries: trees of millions of moves, as RenLib and SGF hold them.

mod editing;
mod note;
mod renlib;
mod sgf;
mod tree;

use std::path::Path;

pub(crate) use note::Note;
pub(super) use renlib::read as read_renlib;
pub use tree::Library;
pub(crate) use tree::{Id, Step};

use super::collection::{Collection, read_bytes};
use super::decoding::Decoding;
use super::error::RecordError;
use crate::rules::{Rule, Rules};
use crate::support::files::Store;
use crate::support::named::named_enum;

named_enum! {
    /// A format that holds a whole library.
    pub enum LibraryFormat("a library's format") {
        /// RenLib's, for 15×15.
        RenLib = "lib",
        /// One game with variations.
        Sgf = "sgf",
    }
}

impl LibraryFormat {
    /// Whether it can hold games under `rules`.
    pub fn holds(self, rules: Rules) -> bool {
        self == Self::Sgf || rules.with_rule(Rule::Renju) == Ok(Rules::RENJU)
    }

    /// The format that a file name's extension stands for.
    ///
    /// # Errors
    /// The extension is neither `lib` nor `sgf`.
    pub fn of_path(path: &Path) -> Result<Self, RecordError> {
        let extension = path.extension().and_then(|extension| extension.to_str());
        extension.and_then(|it| it.parse().ok()).ok_or(RecordError::LibraryExtension)
    }
}

impl Library {
    /// Reads a file, as [`parse`](Self::parse) does.
    ///
    /// # Errors
    /// The file cannot be read, or as for `parse`.
    pub fn open_in(
        store: &dyn Store,
        path: &Path,
        decoding: Decoding,
    ) -> Result<Self, RecordError> {
        Self::parse(&read_bytes(store, path)?, decoding)
    }

    /// The same, but `None` unless the file is a RenLib library, or one game of SGF that a library can hold.
    ///
    /// # Errors
    /// The file is a RenLib library that is malformed or past a limit.
    pub fn open_if_one(
        store: &dyn Store,
        path: &Path,
        decoding: Decoding,
    ) -> Result<Option<Self>, RecordError> {
        let Ok(bytes) = read_bytes(store, path) else { return Ok(None) };
        renlib::read(&bytes, decoding)
            .or_else(|| sgf::read(&bytes, decoding).filter(Result::is_ok))
            .transpose()
    }

    /// Reads a library, or makes one of the games in any other file. Those that do not fit the
    /// first are [left out](Self::left_out).
    ///
    /// # Errors
    /// The content is malformed or past a limit, or no game is k in a row from the empty board.
    pub fn parse(bytes: &[u8], decoding: Decoding) -> Result<Self, RecordError> {
        if let Some(library) = renlib::read(bytes, decoding).or_else(|| sgf::read(bytes, decoding))
        {
            return library;
        }
        let games = Collection::parse_with(bytes, decoding)?;
        let mut read = (0..games.len()).map(|index| Self::of_game(&games.game(index)?));
        let Some((skipped, first)) = read.by_ref().enumerate().find(|(_, it)| it.is_ok()) else {
            return Self::of_game(&games.game(0)?);
        };
        let mut library = Self { left_out: skipped, is_lossy: games.is_lossy(), ..first? };
        for game in read {
            library.left_out += usize::from(game.and_then(|it| library.merge(&it)).is_err());
        }
        Ok(library)
    }

    /// The content of a file that holds all of it.
    ///
    /// # Errors
    /// RenLib's format is asked for, and the game is not five in a row on 15×15.
    pub fn to_bytes(&self, format: LibraryFormat) -> Result<Vec<u8>, RecordError> {
        match format {
            LibraryFormat::RenLib => renlib::write(self),
            LibraryFormat::Sgf => Ok(self.to_sgf().into_bytes()),
        }
    }
}
