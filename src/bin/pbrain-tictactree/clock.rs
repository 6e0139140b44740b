//! How long a move may take.

use std::time::Duration;

/// Kept back for answering, and for the system being slow to wake us.
const RESERVE: Duration = Duration::from_millis(15);
const RESERVE_SHARE: u32 = 25;
/// The match time is spread as if this many of our moves were still to come.
const MOVES_TO_COME: usize = 16;

pub struct Clock {
    pub turn: Duration,
    /// The time for the whole game, if it is limited.
    pub game: Option<Duration>,
    /// What remains of it, once the manager has said so or we have spent some.
    pub left: Option<Duration>,
}

impl Default for Clock {
    fn default() -> Self {
        Self { turn: Duration::from_secs(5), game: None, left: None }
    }
}

impl Clock {
    pub fn allowance(&self, free_cells: usize) -> Duration {
        let moves = (free_cells / 2).min(MOVES_TO_COME) as u32 + 2;
        let share = self.left.or(self.game).map_or(self.turn, |left| left / moves);
        let time = self.turn.min(share);
        time.saturating_sub(RESERVE + time / RESERVE_SHARE).max(time / 4)
    }

    pub fn spend(&mut self, time: Duration) {
        self.left = self.left.or(self.game).map(|left| left.saturating_sub(time));
    }
}
