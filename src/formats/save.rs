//! Writes a match to text and to a file, without losing what else that file holds.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::collection::{Collection, read_bytes};
use super::content::Games;
use super::decoding::Decoding;
use super::error::RecordError;
use super::fingerprint::Fingerprint;
use super::format::{Omission, RecordFormat};
use super::psq;
use super::sgf::migrate::Undone;
use super::sgf::read::read_match;
use super::sgf::write::write_match;
use super::sgf::{choices, names, result, root, syntax};
use crate::game::{Match, NodeId, Notes, Origin};
use crate::rules::{Rule, Variant};
use crate::support::files::{Disk, Store};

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

/// A file's next content.
struct Update {
    bytes: Vec<u8>,
    /// Where the saved game is in it.
    index: usize,
    appended: bool,
    /// Nothing that the file holds now is lost, so it needs no backup.
    is_lossless: bool,
}

impl Match {
    /// The text of a file that holds this match. [`omissions`](Self::omissions) says what it lacks.
    ///
    /// # Errors
    /// The format cannot hold the main line.
    pub fn to_text(&self, format: RecordFormat) -> Result<String, RecordError> {
        match format {
            RecordFormat::Sgf => {
                let mut tree = write_match(self);
                choices::fold(&mut tree);
                tree.0.iter_mut().for_each(names::spell_out);
                Ok(syntax::write(&tree, 0))
            }
            RecordFormat::Psq => psq::write(self),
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
            result::write(tree.root_mut(), None, None);
        }
        read_match(root::under_rule(tree, rule)?, Undone::Restored, rule)
    }

    /// This game, with each text that it still has from `misread` as `reread` has it. These are
    /// two readings of the game in its file, in different charsets.
    ///
    /// `None` if they differ in more than their text.
    pub fn with_text_corrected(&self, misread: &Self, reread: &Self) -> Option<Self> {
        let [misread, reread, mut tree] = [misread, reread, self].map(write_match);
        let [wrong, right] = [&misread, &reread].map(|tree| {
            let properties = tree.0.iter().flat_map(|node| node.properties());
            properties.flat_map(|it| it.raw_values().map(move |value| (it.name, value)))
        });
        let (wrong, right): (Vec<_>, Vec<_>) = (wrong.collect(), right.collect());
        if !wrong.iter().map(|it| it.0).eq(right.iter().map(|it| it.0)) {
            return None;
        }
        let corrections: HashMap<_, _> =
            wrong.into_iter().zip(right).filter(|(a, b)| a != b).collect();
        for node in &mut tree.0 {
            let mut text = String::new();
            for property in node.properties() {
                text += property.name;
                for value in property.raw_values() {
                    let corrected = corrections.get(&(property.name, value));
                    text.extend(["[", corrected.map_or(value, |it| it.1), "]"]);
                }
            }
            node.text = text;
        }
        read_match(tree, Undone::Restored, self.rules().rule()).ok()
    }

    /// What saving in `format` would leave out.
    pub fn omissions(&self, format: RecordFormat) -> Vec<Omission> {
        match format {
            RecordFormat::Sgf => Vec::new(),
            RecordFormat::Psq => psq::omissions(self),
        }
    }

    /// Saves the match in the format that the extension names, into the file as it is now.
    ///
    /// With `replaces`, only that game is replaced, and the others keep their bytes. If it has been
    /// changed or removed meanwhile, the match goes after them. With `None` the whole file is
    /// replaced. Either way it is first backed up if it has anything that would be lost.
    ///
    /// # Errors
    /// The format cannot hold the main line or, with `replaces`, all of the match. Or the file would
    /// be past a limit, or cannot be written. It is then unchanged.
    pub fn save(&self, path: &Path, replaces: Option<Fingerprint>) -> Result<Saved, RecordError> {
        self.save_in(&Disk, path, replaces)
    }

    /// The same, in another store than the disk.
    ///
    /// # Errors
    /// As for [`save`](Self::save).
    pub fn save_in(
        &self,
        store: &dyn Store,
        path: &Path,
        replaces: Option<Fingerprint>,
    ) -> Result<Saved, RecordError> {
        let format = RecordFormat::of_path(path)?;
        let (text, omissions) = (self.to_text(format)?, self.omissions(format));
        if replaces.is_some() && !omissions.is_empty() {
            return Err(RecordError::PsqInPlace);
        }
        // Reading a pipe or a device could wait for ever.
        let in_place = replaces.filter(|_| store.is_file(path)).and_then(|replaces| {
            self.update(read_bytes(store, path).ok()?, replaces, format, &text)
        });
        let whole = || Update { bytes: text.into(), index: 0, appended: false, is_lossless: false };
        let Update { bytes, index, appended, is_lossless } = in_place.unwrap_or_else(whole);
        // This also makes sure that what is written can be opened again.
        let written = Some(Collection::parse(&bytes)?).filter(|games| index < games.len());
        let fingerprint = written.ok_or(RecordError::UnknownFormat)?.fingerprint(index);
        let backup = if is_lossless {
            store.update(path, &bytes).map(|()| None)?
        } else {
            store.write(path, &bytes)?
        };
        let fingerprint = Fingerprint { charset: None, ..fingerprint };
        Ok(Saved { fingerprint, omissions, backup, appended })
    }

    /// `bytes` with `new`, this match's text, for one game. `None` if the whole file has to go.
    fn update(
        &self,
        bytes: Vec<u8>,
        replaces: Fingerprint,
        format: RecordFormat,
        new: &str,
    ) -> Option<Update> {
        let read =
            |charset| Collection::parse_with(&bytes, Decoding { charset, language: None }).ok();
        let file =
            read(None).filter(|file| replaces.charset.is_none() || file.find(replaces).is_some());
        let file = file.or_else(|| read(replaces.charset))?;
        let found = file.find(replaces);
        let old = found.and_then(|index| file.game(index).ok());
        let keeps_game =
            replaces.charset.is_none() && old.as_ref().is_some_and(|old| self.holds(old));
        let (Games::Sgf { text, games }, RecordFormat::Sgf) = (&file.games, format) else {
            let is_lossless =
                keeps_game && old?.to_text(format).is_ok_and(|it| it.as_bytes() == bytes);
            return Some(Update { bytes: new.into(), index: 0, appended: false, is_lossless });
        };
        // Our game cannot stand among games in UTF-16. The byte-order mark outranks their `CA`.
        let keeps_bytes = file.charset().0.is_ascii_compatible();
        let mut bytes = if keeps_bytes { bytes } else { format!("\u{feff}{text}").into() };
        let Some(index) = found else {
            bytes.extend(["\n", new].concat().bytes());
            let index = games.len();
            return Some(Update { bytes, index, appended: true, is_lossless: keeps_bytes });
        };
        // Brackets are the same bytes in every such charset, so counting them finds the game's place.
        let span = games[index].span.bytes.clone();
        let place = |at: usize| {
            let bracket = text.as_bytes()[at];
            let before = text[..at].bytes().filter(|&byte| byte == bracket).count();
            (0..bytes.len()).filter(|&at| bytes[at] == bracket).nth(before)
        };
        let range = place(span.start)?..=place(span.end - 1)?;
        let is_text = |byte: &u8| !b"\r\n".contains(byte);
        let replaced = bytes.splice(range, new.trim_end().bytes());
        let was_utf8 = replaced.filter(is_text).eq(text[span].bytes().filter(is_text));
        let is_lossless = keeps_bytes && was_utf8 && keeps_game;
        Some(Update { bytes, index, appended: false, is_lossless })
    }

    /// Whether this match has every move and note of `old`, and its names and result.
    pub fn holds(&self, old: &Self) -> bool {
        let holds_notes = |new: &Notes, old: &Notes| {
            new.comment().unwrap_or_default().contains(old.comment().unwrap_or_default())
                && old.labels().all(|label| new.labels().any(|it| it == label))
                && old.markups().all(|sign| new.markups().any(|it| it == sign))
        };
        let mut waiting = vec![(NodeId::START, NodeId::START)];
        while let Some((ours, theirs)) = waiting.pop() {
            let is_held = |old| self.notes(ours).is_some_and(|new| holds_notes(new, old));
            if !old.notes(theirs).is_none_or(is_held) {
                return false;
            }
            let mut unmatched = self.children(ours).to_vec();
            for &child in old.children(theirs) {
                let played = |game: &Self, node| game.turn(node).map(|turn| turn.played);
                let is_same = |&own: &NodeId| played(self, own) == played(old, child);
                let Some(rank) = unmatched.iter().position(is_same) else { return false };
                waiting.push((unmatched.remove(rank), child));
            }
        }
        // The names in a game that is played here only follow its seats.
        let keeps_details = old.origin() != Origin::File || self.details() == old.details();
        self.start().marks().eq(old.start().marks())
            && keeps_details
            && (old.declared.is_none() || old.result() == self.result())
    }
}
