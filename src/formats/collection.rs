//! The games in a file.

use std::borrow::Cow;
use std::fmt;
use std::io::ErrorKind;
use std::path::Path;
use std::sync::OnceLock;

use super::assumed_rule;
use super::content::{self, Content, Games};
use super::decoding::Decoding;
use super::error::RecordError;
use super::fingerprint::Fingerprint;
use super::library::Library;
use super::sgf::migrate::Undone;
use super::sgf::read::{fit, read_match};
use super::sgf::tree::Tree;
use super::sgf::{root, syntax};
use super::summary::{Plain, Summary};
use crate::game::Match;
use crate::rules::Rule;
use crate::support::Charset;
use crate::support::files::{Disk, Store};

const MAX_MEBIBYTES: usize = 256;
const MAX_BYTES: usize = MAX_MEBIBYTES << 20;

/// The games in a file; there is at least one. A game is replayed only when it is asked for.
///
/// ```
/// use tictactree::formats::{Collection, RecordFormat};
///
/// let file = Collection::parse(b"(;B[hh];B[ii])(;W[hh]C[O begins];B[])")?;
/// assert!(file.game(0).is_err());
/// assert_eq!(file.game(1)?.main_line().len(), 2);
/// assert!(file.game(1)?.to_text(RecordFormat::Sgf)?.contains("O begins"));
/// # Ok::<(), tictactree::formats::RecordError>(())
/// ```
pub struct Collection {
    pub(super) games: Games,
    charset: Charset,
    is_charset_chosen: bool,
    is_lossy: bool,
    /// Replaces whatever rule the file states.
    rule: Option<Rule>,
    /// For all the games that state none.
    assumed_rule: OnceLock<Rule>,
}

pub(super) fn read_bytes(store: &dyn Store, path: &Path) -> Result<Vec<u8>, RecordError> {
    store.read(path, MAX_BYTES).map_err(|error| match error.kind() {
        ErrorKind::FileTooLarge => RecordError::TooLarge(MAX_MEBIBYTES),
        _ => error.into(),
    })
}

#[allow(clippy::len_without_is_empty, reason = "it is never empty")]
impl Collection {
    /// Reads a file. The content decides the format.
    ///
    /// # Errors
    /// The file cannot be read, or as for [`parse`](Self::parse).
    pub fn open(path: &Path) -> Result<Self, RecordError> {
        Self::open_with(path, Decoding::default())
    }

    /// The same, with a say in the charset.
    ///
    /// # Errors
    /// As for [`open`](Self::open).
    pub fn open_with(path: &Path, decoding: Decoding) -> Result<Self, RecordError> {
        Self::open_in(&Disk, path, decoding)
    }

    /// The same, from another store than the disk.
    ///
    /// # Errors
    /// As for [`open`](Self::open).
    pub fn open_in(
        store: &dyn Store,
        path: &Path,
        decoding: Decoding,
    ) -> Result<Self, RecordError> {
        Self::parse_with(&read_bytes(store, path)?, decoding)
    }

    /// Reads a file's content.
    ///
    /// # Errors
    /// The content is malformed or past a limit. Illegal play is found only by [`game`](Self::game).
    pub fn parse(bytes: &[u8]) -> Result<Self, RecordError> {
        Self::parse_with(bytes, Decoding::default())
    }

    /// The same, with a say in the charset.
    ///
    /// # Errors
    /// As for [`parse`](Self::parse).
    pub fn parse_with(bytes: &[u8], decoding: Decoding) -> Result<Self, RecordError> {
        if bytes.len() > MAX_BYTES {
            return Err(RecordError::TooLarge(MAX_MEBIBYTES));
        }
        let Content { games, charset, is_lossy } = content::read(bytes, decoding)?;
        let (is_charset_chosen, assumed_rule) = (decoding.charset.is_some(), OnceLock::new());
        Ok(Self { games, charset, is_charset_chosen, is_lossy, rule: None, assumed_rule })
    }

    /// The same games, read as played under `rule`, whatever the file says.
    #[must_use]
    pub fn with_rule(self, rule: Rule) -> Self {
        Self { rule: Some(rule), ..self }
    }

    /// The number of games, illegal ones included.
    pub fn len(&self) -> usize {
        match &self.games {
            Games::Sgf { games, .. } => games.len(),
            Games::Tree(_) | Games::RenLib(_) => 1,
            Games::Transcripts(games) => games.len(),
        }
    }

    /// The whole of a RenLib library, if the file is one.
    pub fn library(&self) -> Option<&Library> {
        if let Games::RenLib(library) = &self.games { Some(library) } else { None }
    }

    /// Replays the game with this index, from 0. Of a [library](Self::library) of two million
    /// moves or more, that is only the first line.
    ///
    /// # Errors
    /// There is no such game, or its board, set-up or main line is not possible.
    pub fn game(&self, index: usize) -> Result<Match, RecordError> {
        self.read(index, Undone::Restored)
    }

    /// The same, but moves that the first release stored as taken back stay out of the main line.
    ///
    /// # Errors
    /// As for [`game`](Self::game).
    pub fn game_without_undone(&self, index: usize) -> Result<Match, RecordError> {
        self.read(index, Undone::LeftInFile)
    }

    /// What [`Match::save`] finds this game by.
    ///
    /// # Panics
    /// There is no such game.
    pub fn fingerprint(&self, index: usize) -> Fingerprint {
        let fingerprint = match &self.games {
            Games::Sgf { games, .. } => games[index].fingerprint,
            Games::Tree(tree) => Fingerprint::of([tree][index]),
            Games::RenLib(library) => {
                let tree = syntax::parse_game(&[library][index].abridged().to_sgf(), 1);
                Fingerprint::of(&tree.expect("we have written it"))
            }
            Games::Transcripts(games) => {
                let game = &games[index];
                Fingerprint::of(&game.readable_tree(game.board)).after_copies(index as u64)
            }
        };
        let is_plain = self.charset == Charset::UTF_8 && !self.is_lossy && !self.is_charset_chosen;
        Fingerprint { charset: (!is_plain).then_some(self.charset), ..fingerprint }
    }

    /// The index of the game with this fingerprint.
    pub fn find(&self, fingerprint: Fingerprint) -> Option<usize> {
        (0..self.len()).find(|&index| self.fingerprint(index).digest == fingerprint.digest)
    }

    /// The charset of the names and comments. If the games differ, it is the first that is not UTF-8.
    pub fn charset(&self) -> Charset {
        self.charset
    }

    /// Whether the file has bytes that could not be read as text.
    pub fn is_lossy(&self) -> bool {
        self.is_lossy
    }

    /// What a list shows of a game that exists. For plain games it is far quicker than a replay.
    pub(super) fn summary(&self, index: usize) -> Result<Summary, RecordError> {
        let known = self.plain(index).map(Cow::into_owned).and_then(|game| match self.rule {
            Some(rule) => game.under(rule).map(|it| Summary { is_rule_assumed: false, ..it }),
            None if game.lacks_rule => game.under(self.assumed_rule()),
            None => Some(game.summary),
        });
        known.map_or_else(|| self.game(index).map(|game| Summary::of(&game)), Ok)
    }

    fn plain(&self, index: usize) -> Option<Cow<'_, Plain>> {
        match &self.games {
            Games::Sgf { games, .. } => games[index].plain.as_deref().map(Cow::Borrowed),
            Games::Transcripts(games) => Plain::of_transcript(&games[index]).map(Cow::Owned),
            Games::Tree(_) | Games::RenLib(_) => None,
        }
    }

    fn assumed_rule(&self) -> Rule {
        let is_doubtful = |&index: &usize| match &self.games {
            Games::Transcripts(games) if games[index].rule.is_some() => false,
            _ => self.plain(index).is_none_or(|game| game.lacks_rule && game.is_contradicted()),
        };
        *self.assumed_rule.get_or_init(|| {
            let earlier = match &self.games {
                Games::RenLib(library) => return library.rules().rule(),
                // A game that we saved into the file states what was assumed then.
                Games::Sgf { games, .. } => games
                    .iter()
                    .flat_map(|game| &game.plain)
                    .find(|game| game.summary.is_rule_assumed && !game.lacks_rule),
                _ => None,
            };
            let usual = earlier.map_or(Rule::Freestyle, |game| game.summary.rules.rule());
            let doubtful = (0..self.len()).filter(is_doubtful);
            assumed_rule::choose(usual, self.len(), doubtful, |index, rule| {
                fit(self.tree(index).ok()?, rule)
            })
        })
    }

    fn tree(&self, index: usize) -> Result<Tree, RecordError> {
        match &self.games {
            _ if index >= self.len() => {
                Err(RecordError::NoSuchGame { game: index.saturating_add(1), games: self.len() })
            }
            Games::Sgf { text, games } => {
                let span = &games[index].span;
                syntax::parse_game(&text[span.bytes.clone()], span.first_line)
            }
            Games::Tree(tree) => Ok(tree.clone()),
            Games::RenLib(library) if library.moves() >= syntax::MAX_NODES - 1 => {
                syntax::parse_game(&library.abridged().to_sgf(), 1)
            }
            Games::RenLib(library) => syntax::parse_game(&library.to_sgf(), 1),
            Games::Transcripts(games) => games[index].tree(self.rule),
        }
    }

    fn read(&self, index: usize, undone: Undone) -> Result<Match, RecordError> {
        let game = self.tree(index).and_then(|tree| match self.rule {
            Some(rule) => read_match(root::under_rule(tree, rule)?, undone, rule),
            None => read_match(tree, undone, self.assumed_rule()),
        });
        game.map_err(|error| error.in_game((self.len() > 1).then_some(index.saturating_add(1))))
    }
}

impl fmt::Debug for Collection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Collection").field("games", &self.len()).finish_non_exhaustive()
    }
}
