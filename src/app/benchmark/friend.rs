//! How long a move takes from one window to the other. Run it with `--invite`, and again with `--join`.
//!
//! Each side replies in the frame after the one that drew the friend's move. So half the time from
//! one of its own moves to the next is the time from a click to the other screen.

use std::time::Duration;

use bevy::prelude::*;
use tictactree::Variant;
use tictactree::friend::Presence;
use web_time::Instant;

use crate::app::services::redraw::Redraw;
use crate::app::services::stage::Stage;
use crate::app::session::{Live, PlayRequest};

const ROUNDS: usize = 40;
/// The windows fall asleep between two rounds, as they do between people's moves.
const PAUSE: Duration = Duration::from_millis(700);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, rally.in_set(Stage::Present));
}

#[derive(Default)]
struct Rally {
    moved_at: Option<Instant>,
    rests_since: Option<Instant>,
    times: Vec<Duration>,
}

fn rally(
    mut rally: Local<Rally>,
    live: Res<Live>,
    redraw: Res<Redraw>,
    mut requests: MessageWriter<PlayRequest>,
    mut exit: MessageWriter<AppExit>,
) {
    let Some(friend) = live.friend() else { return };
    if friend.peer().is_some_and(|peer| *peer.presence() == Presence::Left) {
        exit.write(AppExit::Success);
        return;
    }
    if !live.awaits_person() {
        return;
    }
    if live.host() == live.game().start().turn() {
        if let Some(moved_at) = rally.moved_at.take() {
            rally.times.push(moved_at.elapsed() / 2);
        }
        if rally.times.len() == ROUNDS {
            rally.times.sort();
            let [median, worst] = [ROUNDS / 2, ROUNDS - 1].map(|rank| rally.times[rank]);
            println!(
                "a move reaches the other screen in {median:.1?} (median), at worst in {worst:.1?}"
            );
            rally.times.clear();
            exit.write(AppExit::Success);
            return;
        }
        if let Some(rest) =
            PAUSE.checked_sub(rally.rests_since.get_or_insert_with(Instant::now).elapsed())
        {
            return redraw.within(rest);
        }
        (rally.moved_at, rally.rests_since) = (Some(Instant::now()), None);
    }
    let state = live.game().state();
    let goes_on = |&cell: &_| {
        let mut next = state.clone();
        next.apply(tictactree::Move::Place(cell)).is_ok() && next.result().is_none()
    };
    requests.write_batch(state.legal_cells().find(goes_on).map(PlayRequest::Place));
    redraw.now();
}
