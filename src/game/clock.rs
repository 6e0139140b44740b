//! A game clock with an increment. It holds the times; whoever runs the game tells it what has passed.

use std::time::Duration;

use super::seats::Seat;

/// The time that is left is spread as if at most this many of a seat's moves were still to come.
const MOVES_TO_COME: usize = 20;
/// A hard choice may take this many times a move's share.
const HARD_CHOICE: u32 = 4;

/// How long a computer may think about one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveTime {
    /// The move's share of the clock.
    pub soft: Duration,
    /// The most for a hard choice.
    pub hard: Duration,
}

impl MoveTime {
    /// With `left` on the clock, which then lasts however long the game does.
    pub fn new(left: Duration, increment: Duration, free_cells: usize) -> Self {
        let moves = (free_cells / 2 + 2).min(MOVES_TO_COME) as u32;
        let soft = (left / moves).saturating_add(increment / 2).min(left / 3);
        Self { soft, hard: soft.saturating_mul(HARD_CHOICE).min(left / 3) }
    }
}

/// The time that each seat starts with, and what each of its moves adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub struct TimeControl {
    pub main: Duration,
    pub increment: Duration,
}

impl TimeControl {
    /// `main` for the game, and `increment` after each move.
    pub const fn new(main: Duration, increment: Duration) -> Self {
        Self { main, increment }
    }
}

/// What each seat has left. A swap of colours does not swap the clocks.
///
/// ```
/// use std::time::Duration;
/// use tictactree::game::{Clock, Seat, TimeControl};
///
/// let mut clock = Clock::new(TimeControl::new(Duration::from_secs(60), Duration::from_secs(2)));
/// clock.spend(Seat::First, Duration::from_secs(5));
/// clock.add_increment(Seat::First);
/// assert_eq!(clock.left(Seat::First), Duration::from_secs(57));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    control: TimeControl,
    left: [Duration; 2],
}

impl Clock {
    /// The clock before the first move.
    pub const fn new(control: TimeControl) -> Self {
        Self::resumed(control, [control.main; 2])
    }

    /// A clock on which the first and the second seat have `left`.
    pub const fn resumed(control: TimeControl, left: [Duration; 2]) -> Self {
        Self { control, left }
    }

    /// What it was set to.
    pub const fn control(&self) -> TimeControl {
        self.control
    }

    /// The time that `seat` has left. With none, it has lost.
    pub const fn left(&self, seat: Seat) -> Duration {
        self.left[seat.index()]
    }

    /// Takes `time` from `seat`.
    pub fn spend(&mut self, seat: Seat, time: Duration) {
        self.left[seat.index()] = self.left(seat).saturating_sub(time);
    }

    /// Rewards a move that `seat` has made in time.
    pub fn add_increment(&mut self, seat: Seat) {
        if !self.left(seat).is_zero() {
            self.left[seat.index()] = self.left(seat).saturating_add(self.control.increment);
        }
    }

    /// How long a computer in `seat` may think on a board with this many free cells.
    pub fn move_time(&self, seat: Seat, free_cells: usize) -> MoveTime {
        MoveTime::new(self.left(seat), self.control.increment, free_cells)
    }
}
