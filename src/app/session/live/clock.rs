//! Runs the game's clock, and holds the game while it is out of sight. At rest it asks for no frames.

use std::time::Duration;

use bevy::prelude::*;
use tictactree::game::{Player, Seat};
use web_time::Instant;

use super::requests::{FriendRequest, GameEvent, PlayRequest};
use super::state::{Live, Running};
use crate::app::services::file_chooser::FileChooser;
use crate::app::services::overlay::Overlay;
use crate::app::services::redraw::Redraw;
use crate::app::services::screen::{Focus, Screen};
use crate::app::services::stage::Stage;
use crate::app::session::mode::Mode;
use crate::app::session::state::GameId;

/// How often the time is written down, and so the most that a crash can give back.
const BOOKING_INTERVAL: Duration = Duration::from_secs(2);
/// With less than this, the clock shows tenths.
pub const SHORT_OF_TIME: Duration = Duration::from_secs(10);

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        ((tick, tick_with_friend).in_set(Stage::Request), hold.in_set(Stage::Follow)),
    );
    app.add_systems(Update, (wake_for_display, warn).in_set(Stage::Present));
}

impl Live {
    /// `None` in a game without a clock.
    pub fn time_left(&self, seat: Seat) -> Option<Duration> {
        if let Some(friend) = self.friend() {
            return friend.peer()?.time_left(seat, Instant::now());
        }
        let unbooked = self.running.filter(|it| it.seat == seat).map(|it| it.since.elapsed());
        Some(self.clock?.left(seat).saturating_sub(unbooked.unwrap_or_default()))
    }

    pub fn running_seat(&self) -> Option<Seat> {
        self.running.map(|running| running.seat).or_else(|| self.friend()?.peer()?.running_seat())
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

    pub(super) fn run_clock(&mut self) {
        let is_due = self.mode == Mode::Playing && !self.is_held && self.is_on_the_clock();
        self.running =
            is_due.then(|| Running { seat: self.game.seat_to_act(), since: Instant::now() });
    }
}

fn tick(live: Res<Live>, mut requests: MessageWriter<PlayRequest>) {
    let Some(Running { seat, since }) = live.running else { return };
    if since.elapsed() >= BOOKING_INTERVAL || live.time_left(seat) == Some(Duration::ZERO) {
        requests.write(PlayRequest::Tick);
    }
}

fn tick_with_friend(
    live: Res<Live>,
    mut last: Local<Option<Instant>>,
    mut requests: MessageWriter<PlayRequest>,
) {
    let Some(peer) = live.friend().and_then(|friend| friend.peer()) else { return };
    let is_due = |seat| {
        live.time_left(seat) == Some(Duration::ZERO)
            || last.is_none_or(|it| it.elapsed() >= BOOKING_INTERVAL)
    };
    if peer.has_offer_due() || peer.running_seat().is_some_and(is_due) {
        *last = Some(Instant::now());
        requests.write(FriendRequest::Tick.into());
    }
}

/// Nothing happens in a game that the person cannot see, unless a friend plays in it. Only the Play
/// tab shows the clocks.
pub(super) fn hold(
    mut live: ResMut<Live>,
    screen: Res<State<Screen>>,
    focus: Res<Focus>,
    overlay: Res<Overlay>,
    chooser: Res<FileChooser>,
) {
    let is_in_sight = match live.clock {
        Some(_) => *screen.get() == Screen::Play && !overlay.has_dialog && chooser.job.is_none(),
        None => screen.shows_match() && *focus == Focus::Live,
    };
    if live.is_held == is_in_sight {
        live.book_time();
        live.is_held = !is_in_sight;
        live.run_clock();
    }
}

/// Asks for a frame when the last digit changes.
fn wake_for_display(live: Res<Live>, redraw: Res<Redraw>) {
    let count_down = |left: Duration, digit: u128| {
        redraw.within(Duration::from_millis((left.as_millis() % digit) as u64 + 1));
    };
    match live.running_seat().and_then(|seat| live.time_left(seat)) {
        // A friend's program calls its own flag, which takes a while to hear.
        Some(Duration::ZERO) if live.mover() == Some(Player::Friend) => {
            redraw.within(BOOKING_INTERVAL)
        }
        Some(left) => count_down(left, if left <= SHORT_OF_TIME { 100 } else { 1_000 }),
        None => {}
    }
    if let Some(wait) = live.friend().and_then(|it| it.wait_to_claim()).filter(|it| !it.is_zero()) {
        count_down(wait, 1_000);
    }
}

/// Each person is warned once in a game.
fn warn(live: Res<Live>, mut warned: Local<[GameId; 2]>, mut commands: Commands) {
    let Some(seat) = live.running_seat() else { return };
    let is_due =
        live.game.seated(seat) == Player::Human && live.time_left(seat) < Some(SHORT_OF_TIME);
    if is_due && std::mem::replace(&mut warned[seat.index()], live.game_id()) != live.game_id() {
        commands.trigger(GameEvent::ShortOfTime);
    }
}
