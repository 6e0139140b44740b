//! The opening book that a command works on.

use std::path::Path;

use serde_json::json;
use tictactree::book::{Book, Verdict};
use tictactree::formats::{Decoding, Library, LibraryFormat};
use tictactree::rules::Symmetry;
use tictactree::support::files::Disk;
use tictactree::{Match, Move};

use crate::failure::Failure;
use crate::game_file::{self, LOSSY, ReadFlags, name, refusal, warn};
use crate::output::{self, Output};

pub struct BookFile<'a> {
    pub path: &'a Path,
    pub book: Book,
}

/// Such as `win in 9 plies`, or `~54% at depth 12`.
pub fn verdict(Verdict { value, plies, estimate, depth, .. }: Verdict) -> String {
    match output::prospects(value, plies, estimate) {
        text if value == tictactree::Value::Unknown => format!("{text} at depth {depth}"),
        text => text,
    }
}

impl<'a> BookFile<'a> {
    /// Any file of games makes one.
    pub fn open(path: &'a Path, flags: &ReadFlags) -> Result<Self, Failure> {
        let decoding = Decoding { charset: flags.charset, language: None };
        let library = Library::open_in(&Disk, path, decoding).map_err(|it| refusal(path, it))?;
        Self::new(path, library, flags)
    }

    /// `None` for a database or a single line of play, unless it has been analysed as a book.
    pub fn open_if_book(path: &'a Path, flags: &ReadFlags) -> Result<Option<Self>, Failure> {
        let decoding = Decoding { charset: flags.charset, language: None };
        let library =
            Library::open_if_one(&Disk, path, decoding).map_err(|it| refusal(path, it))?;
        let is_book = |it: &Library| {
            it.format() == Some(LibraryFormat::RenLib)
                || it.has_branches()
                || Book::verdicts_path(path).is_file()
        };
        library.filter(is_book).map(|library| Self::new(path, library, flags)).transpose()
    }

    pub fn of_game(path: &'a Path, game: &Match) -> Result<Self, Failure> {
        Ok(Self { path, book: Book::new(Library::of_game(game).map_err(|it| refusal(path, it))?) })
    }

    fn new(path: &'a Path, library: Library, flags: &ReadFlags) -> Result<Self, Failure> {
        if library.is_lossy() {
            warn(path, LOSSY);
        }
        if let count @ 1.. = library.left_out() {
            warn(path, format!("games left out as illegal, set up, or unlike the first: {count}"));
        }
        let library = flags.rule.into_iter().try_fold(library, Library::with_rule);
        let library = library.map_err(|error| refusal(path, error))?;
        let book = Book::new(library).with_verdicts_in(&Disk, path);
        Ok(Self { path, book: book.map_err(|error| refusal(&Book::verdicts_path(path), error))? })
    }

    pub fn game_after(&self, moves: &str) -> Result<Match, Failure> {
        let moves = Move::parse_list(moves).map_err(Failure::bad_input)?;
        Match::from_moves(self.book.start(), &moves).map_err(Failure::bad_input)
    }

    pub fn board(&self) -> String {
        game_file::board(self.book.rules(), self.book.library().is_rule_assumed())
    }

    /// `fields`, and those that every answer about a book has.
    pub fn object(&self, mut fields: serde_json::Value) -> serde_json::Value {
        let (rules, library) = (self.book.rules(), self.book.library());
        (fields["board"], fields["rule"]) = (json!(rules), json!(rules.rule()));
        fields["rule_assumed"] = json!(library.is_rule_assumed());
        fields["charset"] = json!(library.charset().to_string());
        fields
    }

    /// Writes all of it, with its verdicts, in the format that `path` names.
    pub fn write(
        &self,
        path: &Path,
        turn: Option<Symmetry>,
        out: &mut Output,
    ) -> Result<(), Failure> {
        let refuse = |error| refusal(path, error);
        let format = LibraryFormat::of_path(path).map_err(refuse)?;
        let mut library = self.book.to_library().map_err(refuse)?;
        turn.inspect(|&symmetry| library.turn(symmetry));
        let content = library.to_bytes(format).map_err(refuse)?;
        let backup = output::save(path, |file| file.write_all(&content))?;
        let object = self.object(json!({
            "file": path.to_string_lossy(),
            "games": 1,
            "nodes": library.moves(),
            "omitted": [],
            "backup": backup.as_deref().map(Path::to_string_lossy),
        }));
        out.print(object, |out| {
            let moves = output::count(library.moves() as u64);
            writeln!(out, "Wrote {}: {}, {moves} moves", name(path), self.board())?;
            write!(out, "{}", game_file::charset_note(library.charset()))?;
            backup.map_or(Ok(()), |it| writeln!(out, "What it held is kept in {}", name(&it)))
        })
    }
}
