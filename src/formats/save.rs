//! Writes a match to text and to a file, without losing what else that file holds.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::collection::Collection;
use super::error::RecordError;
use super::fingerprint::Fingerprint;
use super::format::{Omission, RecordFormat};
use super::psq;
use super::sgf::migrate::Undone;
use super::sgf::read::read_match;
use super::sgf::write::write_match;
use super::sgf::{root, syntax};
use crate::game::Match;
use crate::rules::{Move, Rule, Variant};
use crate::support::files;

/// What [`Match::save`] did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Saved {
    /// The game as it now is in the file, for the next save to replace.
    pub fingerprint: Fingerprint,
    /// What the format has no place for.
    pub omissions: Vec<Omission>,
    /// A copy of the file as it was, if something in it would otherwise have been lost.
    pub backup: Option<PathBuf>,
    /// The game to replace was no longer in the file, so this one went after the others.
    pub appended: bool,
}

/// What is at a path that is about to be written.
enum Existing {
    Nothing,
    Games(Collection),
    Unreadable,
}

impl Existing {
    fn at(path: &Path) -> Result<Self, RecordError> {
        // Reading a pipe or a device could wait for ever.
        if !path.is_file() {
            return Ok(Self::Nothing);
        }
        match Collection::open(path) {
            Ok(games) => Ok(Self::Games(games)),
            Err(RecordError::Empty) => Ok(Self::Nothing),
            Err(RecordError::Io(error)) if error.kind() == ErrorKind::NotFound => Ok(Self::Nothing),
            Err(error @ RecordError::Io(_)) => Err(error),
            Err(_) => Ok(Self::Unreadable),
        }
    }
}

impl Match {
    /// The text of a file that holds this match. [`omissions`](Self::omissions) says what it lacks.
    ///
    /// # Errors
    /// The format cannot hold the main line.
    pub fn to_text(&self, format: RecordFormat) -> Result<String, RecordError> {
        let tree = write_match(self);
        match format {
            RecordFormat::Sgf => Ok(syntax::write(&tree, 0)),
            RecordFormat::Psq => {
                let moves: Vec<Move> = self.turns_to(self.main_end()).map(|it| it.played).collect();
                let cells: Vec<_> = moves.iter().filter_map(|played| played.cell()).collect();
                let given = self.given.max(self.opening_length(self.main_end()));
                let given = moves[..given].iter().filter(|played| played.cell().is_some()).count();
                let text = psq::write(&tree, self.start(), &cells, given)?;
                let mut after_pass = moves.iter().skip_while(|&&played| played != Move::Pass);
                let plays_on = after_pass.any(|played| played.cell().is_some());
                if plays_on { Err(RecordError::PsqTurnOrder) } else { Ok(text) }
            }
        }
    }

    /// The same game as played under `rule`, with all its notes. A line ends where the rule makes
    /// it illegal; the rest of it is kept for the file, and returns under a rule that allows it.
    ///
    /// # Errors
    /// The board does not suit the rule, or the main line goes on after a win.
    pub fn with_rule(&self, rule: Rule) -> Result<Self, RecordError> {
        let mut tree = write_match(self);
        // What only the board showed may not hold under the other rule.
        if self.declared.is_none() {
            super::sgf::result::write(tree.root_mut(), None, None);
        }
        read_match(root::under_rule(tree, rule)?, Undone::Restored)
    }

    /// What saving in `format` would leave out.
    pub fn omissions(&self, format: RecordFormat) -> Vec<Omission> {
        match format {
            RecordFormat::Sgf => Vec::new(),
            RecordFormat::Psq => {
                let on_board = self.state_at(self.main_end()).result();
                psq::omissions(&write_match(self), self.rules(), on_board.map(|it| it.outcome))
            }
        }
    }

    /// Saves the match in the format that the extension names, into the file as it is now.
    ///
    /// With `replaces`, only that game is replaced. If it has been changed or removed meanwhile, the
    /// match goes after the file's games, or in psq the file is backed up. With `None` the whole file
    /// is replaced, and backed up if it holds several games. A file that cannot be read whole is
    /// always backed up.
    ///
    /// # Errors
    /// The format cannot hold the match, the file would be past a limit, or it cannot be written.
    /// It is then unchanged.
    pub fn save(&self, path: &Path, replaces: Option<Fingerprint>) -> Result<Saved, RecordError> {
        let format = RecordFormat::of_path(path)?;
        let mut text = self.to_text(format)?;
        let mut index = 0;
        let mut appended = false;
        let needs_backup = match (Existing::at(path)?, replaces) {
            (Existing::Nothing, _) => false,
            (Existing::Unreadable, _) => true,
            (Existing::Games(old), None) => old.len() > 1,
            (Existing::Games(old), Some(game)) if format == RecordFormat::Sgf && old.is_sgf() => {
                index = old.find(game).unwrap_or(old.len());
                appended = index == old.len();
                text = old.with_game(index, &text)?;
                old.is_lossy()
            }
            (Existing::Games(old), Some(game)) => {
                old.len() > 1 || old.find(game).is_none() || old.is_lossy()
            }
        };
        // This also makes sure that what is written can be opened again.
        let fingerprint = Collection::parse(text.as_bytes())?.fingerprint(index);
        let backup = if needs_backup {
            files::write(path, |file| file.write_all(text.as_bytes()))?
        } else {
            files::update(path, |file| file.write_all(text.as_bytes()))?;
            None
        };
        Ok(Saved { fingerprint, omissions: self.omissions(format), backup, appended })
    }
}
