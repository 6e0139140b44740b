//! How systems ask a sleeping window for its next frame.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use bevy::prelude::*;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// The soonest that any system wants another frame, in microseconds.
#[derive(Resource, Default)]
pub struct Redraw(AtomicU64);

impl Redraw {
    pub fn within(&self, time: Duration) {
        self.0.fetch_min(time.as_micros() as u64, Relaxed);
    }

    pub fn now(&self) {
        self.within(Duration::ZERO);
    }

    /// Asks for frames often enough to show counters growing.
    pub fn show_progress(&self) {
        self.within(PROGRESS_INTERVAL);
    }

    /// The soonest time that was asked for, which is then forgotten.
    pub fn take(&self) -> Duration {
        Duration::from_micros(self.0.swap(u64::MAX, Relaxed))
    }
}
