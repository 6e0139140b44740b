//! Verdicts in files: in a copy of the book, or in a small file beside it.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::model::Book;
use super::stones::Key;
use super::verdict::{Finding, Searched, Verdict};
use crate::formats::{Decoding, Library, LibraryFormat, Note, RecordError, VERDICT};
use crate::game::{Estimate, Value};
use crate::rules::{Move, Rule, Symmetry};
use crate::support::files::Store;

const VERSION: &str = "1";
const NONE: &str = "-";
const VALUES: [Value; 4] = [Value::Win, Value::Draw, Value::Loss, Value::Unknown];

/// It ties a verdict to its position, so that one on a move which was edited elsewhere is dropped.
fn seal(key: Key) -> String {
    format!("{:08x}", key >> 32)
}

/// `1 renju win 13 1 16 5e0c11d2`, and after a search of its own the lines, the depth and the rest.
fn write(key: Key, rule: Rule, Finding { verdict, searched, .. }: &Finding) -> String {
    let Verdict { value, plies, estimate, depth } = verdict;
    let plies = plies.map_or(NONE.into(), |it| it.to_string());
    let searched = searched.map(|it| format!(" {} {} {:.4}", it.lines, it.depth, it.rest.share()));
    let (share, seal) = (estimate.share(), seal(key));
    format!(
        "{VERSION} {rule} {value} {plies} {share:.4} {depth} {seal}{}",
        searched.unwrap_or_default()
    )
}

fn read(text: &str, key: Key) -> Option<(Rule, Verdict, Option<Searched>)> {
    let words: Vec<&str> = text.split(' ').collect();
    let [VERSION, rule, value, plies, estimate, depth, sealed, ref rest @ ..] = words[..] else {
        return None;
    };
    let count = |word: &str| word.parse::<u16>().ok().map(usize::from);
    let share =
        |word: &str| word.parse().ok().filter(|it| (0.0..=1.0).contains(it)).map(Estimate::new);
    let value = VALUES.into_iter().find(|it| it.to_string() == value && sealed == seal(key))?;
    let searched = match *rest {
        [lines, depth, rest] => {
            Some(Searched { lines: count(lines)?, depth: count(depth)?, rest: share(rest)? })
        }
        _ => None,
    };
    Some((
        rule.parse().ok()?,
        Verdict::new(value, count(plies), share(estimate)?, count(depth)?),
        searched,
    ))
}

impl Book {
    /// How often unattended work saves its verdicts, which is the most that a kill loses.
    pub const SAVE_INTERVAL: Duration = Duration::from_secs(15);

    /// Where the verdicts on the book at `path` are kept, so that its own file is never touched.
    pub fn verdicts_path(path: &Path) -> PathBuf {
        let mut name = path.as_os_str().to_owned();
        name.push(".verdicts");
        name.into()
    }

    /// Takes in the verdicts beside the book at `path`, if there are any.
    ///
    /// # Errors
    /// They cannot be read, or are for another board.
    pub fn with_verdicts_in(mut self, store: &dyn Store, path: &Path) -> Result<Self, RecordError> {
        match Library::open_in(store, &Self::verdicts_path(path), Decoding::default()) {
            Ok(verdicts) if verdicts.rules().with_rule(self.rules.rule()) != Ok(self.rules) => {
                return Err(RecordError::OtherLibrary {
                    ours: self.rules,
                    theirs: verdicts.rules(),
                });
            }
            Ok(verdicts) => _ = self.take_verdicts(&verdicts),
            Err(RecordError::Io(error)) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(error),
        }
        Ok(self)
    }

    /// Writes them there, with those that another program has stored in the meantime.
    ///
    /// # Errors
    /// The file cannot be read or written. It is unchanged then.
    pub fn save_verdicts_in(&self, store: &dyn Store, path: &Path) -> Result<(), RecordError> {
        let stored =
            Self { findings: Arc::default(), ..self.clone() }.with_verdicts_in(store, path)?;
        let all = stored.with_verdicts_of(self);
        let text = all.analysed_lines()?.to_bytes(LibraryFormat::Sgf)?;
        Ok(store.update(&Self::verdicts_path(path), &text)?)
    }

    /// The library with the verdicts and their lines in it, for a file that holds everything.
    ///
    /// # Errors
    /// That would pass the limit on moves.
    pub fn to_library(&self) -> Result<Library, RecordError> {
        let mut whole = self.library().clone();
        let identity = Symmetry::all(self.rules).next().expect("the identity is one");
        whole.graft(&self.analysed_lines()?, identity).map_err(too_many)?;
        Ok(whole)
    }

    fn analysed_lines(&self) -> Result<Library, RecordError> {
        let mut findings: Vec<_> = self.findings.iter().collect();
        findings.sort_by_key(|((key, rule), it)| (it.line.len(), *key, rule.name()));
        let mut lines = Library::new(self.rules);
        for (&(key, rule), finding) in findings {
            let node = lines.add_line(&finding.line).map_err(too_many)?;
            lines.annotate(node, &Note::with_value(VERDICT, &write(key, rule, finding)));
        }
        Ok(lines)
    }

    /// Returns the lines that have one.
    pub(super) fn take_verdicts(&mut self, library: &Library) -> Vec<Arc<[Move]>> {
        let texts = library.noted(|note| Some(note.values(VERDICT)).filter(|it| !it.is_empty()));
        let take = |(node, texts): (_, Vec<String>)| {
            let line: Arc<[Move]> = library.line(node).into();
            let key = self.hasher().of_line(&line).key();
            for (rule, verdict, searched) in texts.iter().filter_map(|text| read(text, key)) {
                self.take((key, rule), Finding { verdict, searched, line: Arc::clone(&line) });
            }
            line
        };
        texts.map(take).collect()
    }

    /// The later finding counts, unless the earlier is a proof or has a search that it lacks.
    pub(super) fn take(&mut self, key: (Key, Rule), new: Finding) {
        let is_better = |old: &Finding| match old.verdict.is_proven() || new.verdict.is_proven() {
            true => new.verdict.replaces(old.verdict),
            false => new.searched.is_some() || old.searched.is_none(),
        };
        if self.findings.get(&key).is_none_or(is_better) {
            Arc::make_mut(&mut self.findings).insert(key, new);
        }
    }
}

fn too_many<Cause>(_: Cause) -> RecordError {
    RecordError::TooManyMoves(Library::MAX_MOVES)
}
