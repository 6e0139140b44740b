//! The games in a file.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::content::{self, Games};
use super::error::RecordError;
use super::fingerprint::Fingerprint;
use super::sgf::migrate::Undone;
use super::sgf::read::read_match;
use super::sgf::tree::Tree;
use super::sgf::{charset, root, syntax};
use super::summary::Summary;
use crate::game::Match;
use crate::rules::Rule;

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
    games: Games,
    is_lossy: bool,
    /// Replaces whatever rule the file states.
    rule: Option<Rule>,
}

#[allow(clippy::len_without_is_empty, reason = "it is never empty")]
impl Collection {
    /// Reads a file. The content decides the format.
    ///
    /// # Errors
    /// The file cannot be read, or as for [`parse`](Self::parse).
    pub fn open(path: &Path) -> Result<Self, RecordError> {
        let file = File::open(path)?;
        // A pipe has no length, so the reading is limited as well.
        let length = file.metadata()?.len();
        if length > MAX_BYTES as u64 {
            return Err(RecordError::TooLarge(MAX_MEBIBYTES));
        }
        let mut bytes = Vec::with_capacity(length as usize);
        file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Self::parse(&bytes)
    }

    /// Reads a file's content.
    ///
    /// # Errors
    /// The content is malformed or past a limit. Illegal play is found only by [`game`](Self::game).
    pub fn parse(bytes: &[u8]) -> Result<Self, RecordError> {
        if bytes.len() > MAX_BYTES {
            return Err(RecordError::TooLarge(MAX_MEBIBYTES));
        }
        let (games, is_lossy) = content::read(bytes)?;
        Ok(Self { games, is_lossy, rule: None })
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
            Games::Tree(_) => 1,
            Games::Transcripts(games) => games.len(),
        }
    }

    /// Replays the game with this index, from 0.
    ///
    /// # Errors
    /// There is no such game, or its board, set-up or main line is not possible.
    pub fn game(&self, index: usize) -> Result<Match, RecordError> {
        self.read(index, |tree| read_match(tree, Undone::Restored))
    }

    /// The same, but moves that the first release stored as taken back stay out of the main line.
    ///
    /// # Errors
    /// As for [`game`](Self::game).
    pub fn game_without_undone(&self, index: usize) -> Result<Match, RecordError> {
        self.read(index, |tree| read_match(tree, Undone::LeftInFile))
    }

    /// What [`Match::save`] finds this game by.
    ///
    /// # Panics
    /// There is no such game.
    pub fn fingerprint(&self, index: usize) -> Fingerprint {
        match &self.games {
            Games::Sgf { games, .. } => games[index].fingerprint,
            Games::Tree(tree) => Fingerprint::of([tree][index]),
            Games::Transcripts(games) => {
                Fingerprint::of(&games[index].readable_tree()).after_copies(index as u64)
            }
        }
    }

    /// The index of the game with this fingerprint.
    pub fn find(&self, fingerprint: Fingerprint) -> Option<usize> {
        (0..self.len()).find(|&index| self.fingerprint(index) == fingerprint)
    }

    /// What a list shows of a game that exists. For plain games it is far quicker than a replay.
    pub(super) fn summary(&self, index: usize) -> Result<Summary, RecordError> {
        let known = match &self.games {
            Games::Sgf { games, .. } => games[index].summary.as_deref().cloned(),
            Games::Tree(_) => None,
            Games::Transcripts(games) => Summary::of_plain_transcript(&games[index]),
        };
        known
            .filter(|_| self.rule.is_none())
            .map_or_else(|| self.game(index).map(|game| Summary::of(&game)), Ok)
    }

    fn read<T>(
        &self,
        index: usize,
        interpret: impl FnOnce(Tree) -> Result<T, RecordError>,
    ) -> Result<T, RecordError> {
        let number = index.saturating_add(1);
        let tree = match &self.games {
            _ if index >= self.len() => {
                Err(RecordError::NoSuchGame { game: number, games: self.len() })
            }
            Games::Sgf { text, games } => {
                let span = &games[index].span;
                syntax::parse_game(&text[span.bytes.clone()], span.first_line)
            }
            Games::Tree(tree) => Ok(tree.clone()),
            Games::Transcripts(games) => games[index].tree(),
        };
        let tree = tree.and_then(|tree| self.rule.into_iter().try_fold(tree, root::under_rule));
        tree.and_then(interpret).map_err(|error| error.in_game((self.len() > 1).then_some(number)))
    }

    pub(super) fn is_sgf(&self) -> bool {
        matches!(self.games, Games::Sgf { .. })
    }

    /// Whether the file has bytes that could not be read as text.
    pub fn is_lossy(&self) -> bool {
        self.is_lossy
    }

    /// This SGF file's text with `game` in place of the one at `index`, or after the last.
    pub(super) fn with_game(&self, index: usize, game: &str) -> Result<String, RecordError> {
        let Games::Sgf { text: old, games } = &self.games else {
            return Err(RecordError::UnknownFormat);
        };
        let mut text = String::with_capacity(old.len() + game.len());
        let mut copied = 0;
        for (at, span) in games.iter().map(|game| &game.span).enumerate() {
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
        f.debug_struct("Collection").field("games", &self.len()).finish_non_exhaustive()
    }
}
