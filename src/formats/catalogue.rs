//! A file's games as a list that can be searched.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::collection::Collection;
use super::error::RecordError;
use super::summary::Summary;
use crate::rules::Outcome;
use crate::support::{Control, parallel};

/// A thread replays this many games at a time.
const BATCH: usize = 256;

/// The games of a [`Collection`] that are legal play.
///
/// ```
/// use tictactree::formats::{Catalogue, Collection};
/// use tictactree::Control;
///
/// let file = Collection::parse(b"(;PB[Ann]PW[Bo];B[hh])(;PB[Bo]PW[Cy]EV[Spring Cup];B[hh])")?;
/// let catalogue = Catalogue::new(&file, &Control::new());
/// assert_eq!(catalogue.search("bo cup", |_| true), [1]);
/// # Ok::<(), tictactree::formats::RecordError>(())
/// ```
#[derive(Debug)]
pub struct Catalogue {
    /// By the game's index in the file, with its details in lower case.
    entries: Vec<Option<(Summary, String)>>,
    first_error: Option<RecordError>,
}

fn entry_of(summary: Summary) -> (Summary, String) {
    let details = &summary.details;
    let texts = details.names.iter().chain([&details.name, &details.event, &details.date]);
    let words = texts.flatten().map(String::as_str).collect::<Vec<_>>().join("\n").to_lowercase();
    (summary, words)
}

/// Games from anywhere, with their indices in the order given.
impl FromIterator<Summary> for Catalogue {
    fn from_iter<Games: IntoIterator<Item = Summary>>(games: Games) -> Self {
        Self { entries: games.into_iter().map(entry_of).map(Some).collect(), first_error: None }
    }
}

impl Catalogue {
    /// Replays every game. If `control` stops it, the rest are left out.
    pub fn new(games: &Collection, control: &Control) -> Self {
        let (mut entries, done) = (vec![None; games.len()], AtomicUsize::new(0));
        let errors = parallel::map(entries.chunks_mut(BATCH).enumerate(), |(batch, entries)| {
            let (mut first_error, count) = (None, entries.len());
            let places = (batch * BATCH..).zip(entries).take_while(|_| !control.is_stopped());
            for (index, entry) in places {
                match games.summary(index) {
                    Ok(summary) => *entry = Some(entry_of(summary)),
                    Err(error) => _ = first_error.get_or_insert(error),
                }
            }
            control.set_done(done.fetch_add(count, Ordering::Relaxed) + count);
            first_error
        });
        let first_error = errors.into_iter().flatten().next();
        Self { entries, first_error }
    }

    /// The game with this index in its file, if it is legal play.
    pub fn summary(&self, index: usize) -> Option<&Summary> {
        Some(&self.entries.get(index)?.as_ref()?.0)
    }

    /// Every game that is legal play, with its index in the file.
    pub fn summaries(&self) -> impl Iterator<Item = (usize, &Summary)> {
        (0..self.entries.len()).filter_map(|index| Some((index, self.summary(index)?)))
    }

    /// What is wrong with the first game that is left out.
    pub fn first_error(&self) -> Option<&RecordError> {
        self.first_error.as_ref()
    }

    /// The indices of the games whose outcome is `wanted`, and whose players, name, event and date
    /// hold every word of `query`, in any case.
    pub fn search(&self, query: &str, wanted: impl Fn(Option<Outcome>) -> bool) -> Vec<usize> {
        let query = query.to_lowercase();
        let words: Vec<&str> = query.split_whitespace().collect();
        let found = self.entries.iter().enumerate().filter_map(|(index, entry)| {
            let (summary, text) = entry.as_ref()?;
            (wanted(summary.outcome) && words.iter().all(|it| text.contains(it))).then_some(index)
        });
        found.collect()
    }
}
