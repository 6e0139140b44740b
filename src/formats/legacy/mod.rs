//! `Record`, which reads and writes a `Game`: placements by each side in turn, X first.

mod lines;
mod replay;
mod variations;

use std::path::Path;

use super::collection::Collection;
use super::error::RecordError;
use super::format::{Omission, RecordFormat};
use super::psq;
use super::sgf::tree::Tree;
use super::sgf::{keys, result, root, syntax};
use crate::rules::{Cell, Game, Mark, Position, Rules, format_moves, parse_moves};

/// One game in a file, with all the variations and notes that the file has for it.
///
/// It refuses what a [`Game`] that X began cannot hold. [`Collection`] reads those games too.
///
/// ```
/// use tictactree::formats::{Record, RecordFormat};
///
/// let records = Record::parse(b"(;GM[4]SZ[15];B[hh]C[a comment];W[ih])")?;
/// assert_eq!(tictactree::rules::format_moves(records[0].game().played()), "h8 i8");
/// assert!(RecordFormat::Sgf.write(&records)?.contains("a comment"));
/// # Ok::<(), tictactree::formats::RecordError>(())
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
            Self::of(root::new_tree(game.start()), &Game::from_position(game.start().clone()));
        record.set_game(game);
        record
    }

    fn of(mut tree: Tree, game: &Game) -> Self {
        root::stamp(tree.root_mut(), game.rules());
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
        Ok(Self::each_in(&Collection::open(path)?).collect())
    }

    /// Reads the games in a file's content; there is at least one.
    ///
    /// # Errors
    /// The content is malformed or past a limit, or a main line is not legal play.
    pub fn parse(bytes: &[u8]) -> Result<Vec<Self>, RecordError> {
        Self::each_in(&Collection::parse(bytes)?).collect()
    }

    fn each_in(collection: &Collection) -> impl Iterator<Item = Result<Self, RecordError>> {
        let read = |tree| replay::read_game(&tree).map(|game| Self::of(tree, &game));
        (0..collection.len()).map(move |index| collection.read(index, read))
    }

    /// The main line, played to its end, with any moves that had been taken back ready to redo.
    pub fn game(&self) -> Game {
        let start = Position::from_marks(self.rules, self.set_up.iter().copied());
        let mut game =
            Game::from_position(start.unwrap_or_else(|_| unreachable!("it was a position")));
        let undone = self.tree.root().value(keys::UNDONE).and_then(|text| parse_moves(&text).ok());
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
        root.set(keys::UNDONE, (!undone.is_empty()).then(|| format_moves(undone)));
        // A stored result may be a resignation, which stands as long as the line does.
        if changed && undone.is_empty() {
            root.set("RE", game.position().outcome().map(result::outcome_text));
        }
    }

    fn begins_as(&self, game: &Game) -> bool {
        game.rules() == self.rules && game.start().marks().eq(self.set_up.iter().copied())
    }

    /// The name of the player who had `mark`.
    pub fn player(&self, mark: Mark) -> Option<String> {
        self.note(keys::NAMES[mark.index()])
    }

    /// The players' names, or else the game's or the event's.
    pub fn title(&self) -> Option<String> {
        let players =
            self.player(Mark::X).zip(self.player(Mark::O)).map(|(x, o)| format!("{x} – {o}"));
        players.or_else(|| self.note("GN")).or_else(|| self.note("EV"))
    }

    /// The text of one of the root's SGF properties, such as `DT`, on one line.
    pub fn note(&self, property: &str) -> Option<String> {
        self.tree.root().one_line(property)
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

    /// What saving in `format` would leave out.
    pub fn omissions(&self, format: RecordFormat) -> Vec<Omission> {
        match format {
            RecordFormat::Sgf => Vec::new(),
            RecordFormat::Psq => {
                psq::omissions(&self.tree, self.rules, self.game().position().outcome())
            }
        }
    }
}

impl RecordFormat {
    /// The text of a file that holds `records`. [`Record::omissions`] says what it leaves out.
    ///
    /// # Errors
    /// The format cannot hold the games.
    pub fn write(self, records: &[Record]) -> Result<String, RecordError> {
        match (self, records) {
            (Self::Psq, [record]) => {
                psq::write(&record.tree, record.game().start(), &record.played, 0)
            }
            (Self::Psq, _) => Err(RecordError::PsqGames(records.len())),
            (Self::Sgf, _) => {
                Ok(records.iter().map(|record| syntax::write(&record.tree, 0)).collect())
            }
        }
    }
}
