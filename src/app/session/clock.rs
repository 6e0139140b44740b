//! Runs the game's clock. Without a running clock it asks for no frames.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use tictactree::game::Seat;

use super::events::Request;
use super::mode::Mode;
use super::state::Table;
use crate::app::services::redraw::Redraw;
use crate::app::services::stage::Stage;

/// How often the time is written down, and so the most that a crash can give back.
const BOOKING_INTERVAL: Duration = Duration::from_secs(2);
/// With less than this, the clock shows tenths.
pub const SHORT_OF_TIME: Duration = Duration::from_secs(10);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (tick.in_set(Stage::Request), wake_for_display.in_set(Stage::Present)));
}

/// Whose time is running, and since when it has not been booked.
#[derive(Clone, Copy, Debug)]
pub struct Running {
    pub seat: Seat,
    pub since: Instant,
}

impl Table {
    /// `None` in a game without a clock.
    pub fn time_left(&self, seat: Seat) -> Option<Duration> {
        let unbooked = self.running.filter(|it| it.seat == seat).map(|it| it.since.elapsed());
        Some(self.clock?.left(seat).saturating_sub(unbooked.unwrap_or_default()))
    }

    pub fn running_seat(&self) -> Option<Seat> {
        self.running.map(|running| running.seat)
    }

    /// Whether the clock would run if the game were not paused. It starts with the first move.
    pub fn is_on_the_clock(&self) -> bool {
        let game = self.game();
        let has_begun = game.main_line().len() > self.dealt_moves();
        self.clock.is_some() && has_begun && game.result().is_none() && self.mover().is_some()
    }

    /// Takes the time that has passed off the clock. Returns the seat that has none left.
    pub(super) fn book_time(&mut self) -> Option<Seat> {
        let (running, clock) = self.running.take().zip(self.clock.as_mut())?;
        clock.spend(running.seat, running.since.elapsed());
        clock.left(running.seat).is_zero().then_some(running.seat)
    }

    pub(super) fn run_clock(&mut self, mode: Mode) {
        let is_due = mode == Mode::Playing && self.is_on_the_clock();
        self.running =
            is_due.then(|| Running { seat: self.game.seat_to_act(), since: Instant::now() });
    }
}

fn tick(table: Res<Table>, mut requests: MessageWriter<Request>) {
    let Some(running) = table.running else { return };
    if running.since.elapsed() >= BOOKING_INTERVAL
        || table.time_left(running.seat) == Some(Duration::ZERO)
    {
        requests.write(Request::Tick);
    }
}

/// Asks for a frame when the last digit changes.
fn wake_for_display(table: Res<Table>, redraw: Res<Redraw>) {
    let Some(left) = table.running_seat().and_then(|seat| table.time_left(seat)) else { return };
    let digit = if left <= SHORT_OF_TIME { 100 } else { 1_000 };
    redraw.within(Duration::from_millis((left.as_millis() % digit) as u64 + 1));
}
