//! The games in a file.

use std::collections::HashMap;
use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::error::RecordError;
use super::fingerprint::Fingerprint;
use super::format::RecordFormat;
use super::psq;
use super::sgf::charset;
use super::sgf::migrate::Undone;
use super::sgf::read::read_match;
use super::sgf::syntax::{self, Span};
use super::sgf::tree::Tree;
use super::text::Decoded;
use crate::game::Match;

const MAX_MEBIBYTES: usize = 64;

/// The games in a file; there is at least one. It holds only the text, and replays a game when asked.
///
/// ```
/// use tictactree::{Collection, RecordFormat};
///
/// let file = Collection::parse(b"(;B[hh];B[ii])(;W[hh]C[O begins];B[])")?;
/// assert!(file.game(0).is_err());
/// assert_eq!(file.game(1)?.main_line().len(), 2);
/// assert!(file.game(1)?.to_text(RecordFormat::Sgf)?.contains("O begins"));
/// # Ok::<(), tictactree::RecordError>(())
/// ```
pub struct Collection {
    content: Decoded,
    format: RecordFormat,
    games: Vec<(Span, Fingerprint)>,
}

#[allow(clippy::len_without_is_empty, reason = "it is never empty")]
impl Collection {
    /// Reads a file. The content decides the format.
    ///
    /// # Errors
    /// The file cannot be read, or as for [`parse`](Self::parse).
    pub fn open(path: &Path) -> Result<Self, RecordError> {
        let mut bytes = Vec::new();
        File::open(path)?.take((MAX_MEBIBYTES as u64) << 20 | 1).read_to_end(&mut bytes)?;
        Self::parse(&bytes)
    }

    /// Reads a file's content.
    ///
    /// # Errors
    /// The content is malformed or past a limit. Illegal play is found only by [`game`](Self::game).
    pub fn parse(bytes: &[u8]) -> Result<Self, RecordError> {
        if bytes.len() > MAX_MEBIBYTES << 20 {
            return Err(RecordError::TooLarge(MAX_MEBIBYTES));
        }
        let content = charset::decode_games(bytes)?;
        let text = &content.text;
        let mut games = Vec::new();
        let mut copies = HashMap::new();
        let mut add = |span: Span, tree: Tree| {
            let fingerprint = Fingerprint::of(&tree);
            let earlier = copies.entry(fingerprint).and_modify(|count| *count += 1).or_insert(0);
            games.push((span, fingerprint.after_copies(*earlier)));
        };
        let first_game = syntax::find_game(text);
        let format = match psq::find_header(&text[..first_game.unwrap_or(text.len())]) {
            Some(header) => {
                let span = Span { bytes: 0..text.len(), first_line: header + 1 };
                add(span, psq::parse(text, header)?);
                RecordFormat::Psq
            }
            None if first_game.is_some() => {
                syntax::parse_each(text, add)?;
                RecordFormat::Sgf
            }
            None if text.trim().is_empty() => return Err(RecordError::Empty),
            None => return Err(RecordError::UnknownFormat),
        };
        Ok(Self { content, format, games })
    }

    /// The number of games, illegal ones included.
    pub fn len(&self) -> usize {
        self.games.len()
    }

    /// Replays the game with this index, from 0.
    ///
    /// # Errors
    /// There is no such game, or its board, set-up or main line is not possible.
    pub fn game(&self, index: usize) -> Result<Match, RecordError> {
        self.read(index, |tree| read_match(tree, Undone::Restored))
    }

    /// The same, but moves that a [`Record`](crate::Record) had taken back stay out of the main line.
    #[doc(hidden)]
    pub fn game_without_undone(&self, index: usize) -> Result<Match, RecordError> {
        self.read(index, |tree| read_match(tree, Undone::LeftInFile))
    }

    /// What [`Match::save`] finds this game by.
    ///
    /// # Panics
    /// There is no such game.
    pub fn fingerprint(&self, index: usize) -> Fingerprint {
        self.games[index].1
    }

    /// The index of the game with this fingerprint.
    pub fn find(&self, fingerprint: Fingerprint) -> Option<usize> {
        self.games.iter().position(|(_, other)| *other == fingerprint)
    }

    pub(super) fn read<T>(
        &self,
        index: usize,
        interpret: impl FnOnce(Tree) -> Result<T, RecordError>,
    ) -> Result<T, RecordError> {
        let number = index.saturating_add(1);
        let missing = RecordError::NoSuchGame { game: number, games: self.len() };
        let (span, _) = self.games.get(index).ok_or(missing)?;
        let text = &self.content.text[span.bytes.clone()];
        let tree = match self.format {
            RecordFormat::Sgf => syntax::parse_game(text, span.first_line),
            RecordFormat::Psq => psq::parse(text, span.first_line - 1),
        };
        tree.and_then(interpret).map_err(|error| error.in_game((self.len() > 1).then_some(number)))
    }

    pub(super) fn format(&self) -> RecordFormat {
        self.format
    }

    /// Whether the file has bytes that could not be read as text.
    pub fn is_lossy(&self) -> bool {
        self.content.is_lossy
    }

    /// This SGF file's text with `game` in place of the one at `index`, or after the last.
    pub(super) fn with_game(&self, index: usize, game: &str) -> Result<String, RecordError> {
        let old = &self.content.text;
        let mut text = String::with_capacity(old.len() + game.len());
        let mut copied = 0;
        for (at, (span, _)) in self.games.iter().enumerate() {
            text += &old[copied..span.bytes.start];
            copied = span.bytes.end;
            if at == index {
                text += game.trim_end();
                continue;
            }
            // The file is written in UTF-8, so no game may go on declaring another charset.
            let mut tree = self.read(at, Ok)?;
            if tree.root().values("CA").iter().all(|label| charset::fits_utf8(label)) {
                text += &old[span.bytes.clone()];
            } else {
                tree.root_mut().set("CA", ["UTF-8"]);
                text += syntax::write(&tree, 0).trim_end();
            }
        }
        text += old[copied..].trim_end();
        text.push('\n');
        if index == self.len() {
            text += game;
        }
        Ok(text)
    }
}

impl fmt::Debug for Collection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Collection");
        fields.field("format", &self.format).field("games", &self.len()).finish_non_exhaustive()
    }
}
