//! Decides when a long proof is saved.

use std::time::Duration;

use web_time::Instant;

use super::snapshot::Snapshot;
use super::table::ProofTable;

/// A kill loses at most this part of the time so far, within these bounds.
const LOST_PART: u32 = 10;
const SHORTEST_WAIT: Duration = Duration::from_secs(2);
const LONGEST_WAIT: Duration = Duration::from_secs(300);
/// All threads stop for a save, so the search gets at least this many times as long.
const WORK_PER_SAVE: u32 = 20;

pub(crate) type Store<'a> = &'a (dyn Fn(&Snapshot) + Sync);

pub(super) struct Saver<'a> {
    store: Store<'a>,
    start: Instant,
    due: Instant,
}

impl<'a> Saver<'a> {
    pub fn new(store: Store<'a>) -> Self {
        let start = Instant::now();
        Self { store, start, due: start + SHORTEST_WAIT }
    }

    pub fn save(&mut self, table: &ProofTable) {
        let began = Instant::now();
        (self.store)(&Snapshot::of(table));
        let wait = (self.start.elapsed() / LOST_PART).clamp(SHORTEST_WAIT, LONGEST_WAIT);
        self.due = Instant::now() + wait.max(began.elapsed() * WORK_PER_SAVE);
    }

    /// Saves if it is time to, and returns the time until the next save.
    pub fn save_if_due(&mut self, table: &ProofTable) -> Duration {
        if Instant::now() >= self.due {
            self.save(table);
        }
        self.due.saturating_duration_since(Instant::now())
    }
}
