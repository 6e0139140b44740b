//! Game files: SGF and Piskvork's psq. `docs/files.md` describes both.

mod error;
mod file;
mod format;
mod lines;
mod meaning;
mod psq;
mod sgf;
mod text;
mod tree;
mod variations;

use std::fs::File;
use std::io::Read;
use std::path::Path;

pub use error::{Fault, RecordError};
pub use file::write_atomically;
pub use format::{Omission, RecordFormat};
pub use text::decode_text;
use tree::Tree;

use crate::board::{Cell, Game, Mark, Position, Rules, format_moves, parse_moves};

const MAX_MEBIBYTES: usize = 64;
const MAX_NODES: usize = 2_000_000;
const MAX_NESTING: usize = 10_000;
const MAX_GAMES: usize = 100_000;
/// The moves that were taken back and can be redone.
const UNDONE_KEY: &str = "KU";

/// One game in a file, with all the variations and notes that the file has for it.
///
/// ```
/// use tictactree::{Record, RecordFormat};
///
/// let records = Record::parse(b"(;GM[4]SZ[15];B[hh]C[a comment];W[ih])")?;
/// assert_eq!(tictactree::format_moves(records[0].game().played()), "h8 i8");
/// assert!(RecordFormat::Sgf.write(&records)?.contains("a comment"));
/// # Ok::<(), tictactree::RecordError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    tree: Tree,
    // The main line, in far less memory than a `Game`, since a file can hold thousands.
    rules: Rules,
    set_up: Vec<(Cell, Mark)>,
    played: Vec<Cell>,
}

impl Record {
    /// A record of `game`.
    pub fn new(game: &Game) -> Self {
        let mut record =
            Self::of(meaning::new_tree(game.start()), &Game::from_position(game.start().clone()));
        record.set_game(game);
        record
    }

    fn of(mut tree: Tree, game: &Game) -> Self {
        meaning::stamp(tree.root_mut(), game.rules());
        Self {
            tree,
            rules: game.rules(),
            set_up: game.start().marks().collect(),
            played: game.played().to_vec(),
        }
    }

    /// Reads the games in a file; there is at least one. The content decides the format.
    ///
    /// # Errors
    /// The file cannot be read, or as for [`parse`](Self::parse).
    pub fn open(path: &Path) -> Result<Vec<Self>, RecordError> {
        Self::open_each(path)?.into_iter().collect()
    }

    /// As [`open`](Self::open), but a game that is not legal play leaves the others readable.
    ///
    /// # Errors
    /// The file cannot be read, or is malformed or past a limit.
    pub fn open_each(path: &Path) -> Result<Vec<Result<Self, RecordError>>, RecordError> {
        let mut bytes = Vec::new();
        File::open(path)?.take((MAX_MEBIBYTES as u64) << 20 | 1).read_to_end(&mut bytes)?;
        Self::parse_each(&bytes)
    }

    /// Reads the games in a file's content; there is at least one.
    ///
    /// # Errors
    /// The content is malformed or past a limit, or a main line is not legal play.
    pub fn parse(bytes: &[u8]) -> Result<Vec<Self>, RecordError> {
        Self::parse_each(bytes)?.into_iter().collect()
    }

    fn parse_each(bytes: &[u8]) -> Result<Vec<Result<Self, RecordError>>, RecordError> {
        if bytes.len() > MAX_MEBIBYTES << 20 {
            return Err(RecordError::TooLarge(MAX_MEBIBYTES));
        }
        let text = decode_text(bytes);
        let first_game = sgf::find_game(&text);
        let trees = match psq::find_header(&text[..first_game.unwrap_or(text.len())]) {
            Some(header) => vec![psq::parse(&text, header)?],
            None if first_game.is_some() => sgf::parse(&text)?,
            None if text.trim().is_empty() => return Err(RecordError::Empty),
            None => return Err(RecordError::UnknownFormat),
        };
        let several = trees.len() > 1;
        let read = |(number, tree)| match meaning::read_game(&tree) {
            Ok(game) => Ok(Self::of(tree, &game)),
            Err(error) => Err(error.in_game(several.then_some(number))),
        };
        Ok((1..).zip(trees).map(read).collect())
    }

    /// The main line, played to its end, with any moves that had been taken back ready to redo.
    pub fn game(&self) -> Game {
        let start = Position::from_marks(self.rules, self.set_up.iter().copied());
        let mut game =
            Game::from_position(start.unwrap_or_else(|_| unreachable!("it was a position")));
        let undone = self.tree.root().value(UNDONE_KEY).and_then(|text| parse_moves(&text).ok());
        // Another program may have changed the main line, and the undone moves may no longer fit.
        let _ =
            self.played.iter().chain(undone.iter().flatten()).try_for_each(|&cell| game.play(cell));
        game.seek(self.played.len());
        game
    }

    /// Makes the moves on `game`'s board the main line. Other lines and all notes stay, unless
    /// `game` begins from another position, in which case the record starts afresh.
    pub fn set_game(&mut self, game: &Game) {
        if !self.begins_as(game) {
            *self = Self::new(game);
            return;
        }
        let changed = self.played != game.played();
        if changed {
            lines::write_line(&mut self.tree, game);
            self.played = game.played().to_vec();
        }
        let (root, undone) = (self.tree.root_mut(), &game.moves()[game.ply()..]);
        root.set(UNDONE_KEY, (!undone.is_empty()).then(|| format_moves(undone)));
        // A stored result may be a resignation, which stands as long as the line does.
        if changed && undone.is_empty() {
            root.set("RE", game.position().outcome().map(meaning::result_text));
        }
    }

    fn begins_as(&self, game: &Game) -> bool {
        game.rules() == self.rules && game.start().marks().eq(self.set_up.iter().copied())
    }

    /// The name of the player who had `mark`.
    pub fn player(&self, mark: Mark) -> Option<String> {
        self.note(["PB", "PW"][mark.index()])
    }

    /// The players' names, or else the game's or the event's.
    pub fn title(&self) -> Option<String> {
        let players =
            self.player(Mark::X).zip(self.player(Mark::O)).map(|(x, o)| format!("{x} – {o}"));
        players.or_else(|| self.note("GN")).or_else(|| self.note("EV"))
    }

    /// The text of one of the root's SGF properties, such as `DT`, on one line.
    pub fn note(&self, property: &str) -> Option<String> {
        Some(self.tree.root().value(property)?.replace(char::is_control, " "))
    }

    /// Sets one of the root's SGF properties, or removes it if `text` is empty. Names that are not
    /// two or more capitals are ignored, as are those that define the game itself.
    pub fn set_note(&mut self, property: &str, text: &str) {
        let defines_game =
            ["AB", "AW", "AE", "CA", "GM", "SZ", "KR", "KU", "KV", "KX"].contains(&property);
        if property.len() >= 2
            && property.bytes().all(|letter| letter.is_ascii_uppercase())
            && !defines_game
        {
            self.tree.root_mut().set(property, Some(text).filter(|text| !text.is_empty()));
        }
    }
}
