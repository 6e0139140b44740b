//! Whether any work is under way, so that a benchmark can tell when an action is over.

use std::sync::{Mutex, MutexGuard, PoisonError};

use web_time::Instant;

/// Held by each piece of work, from when it is asked for.
pub struct Busy(());

struct Tally {
    running: usize,
    last_end: Option<Instant>,
}

fn tally() -> MutexGuard<'static, Tally> {
    static TALLY: Mutex<Tally> = Mutex::new(Tally { running: 0, last_end: None });
    TALLY.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Busy {
    pub fn begin() -> Self {
        tally().running += 1;
        Self(())
    }

    pub fn is_anything() -> bool {
        tally().running > 0
    }

    pub fn last_end() -> Option<Instant> {
        tally().last_end
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        let mut tally = tally();
        *tally = Tally { running: tally.running - 1, last_end: Some(Instant::now()) };
    }
}
