//! As many puzzles as can be solved in three minutes, each harder than the last. It is not rated.

use std::time::Duration;

use bevy::prelude::*;

use super::attempt::{BEAT, Phase};
use super::choice::Source;
use super::progress::Event;
use super::solving::{LearnRequest, Rush, Solving};
use crate::app::platform;
use crate::app::services::redraw::Redraw;
use crate::app::services::screen::Screen;
use crate::app::services::stage::Stage;
use crate::app::services::storage::{Disk, Journal};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, run.in_set(Stage::Request));
}

/// The clock runs only while the rush is in sight.
fn run(
    mut solving: ResMut<Solving>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
    mut last_seen: Local<Option<Duration>>,
    mut journal: ResMut<Journal<Event>>,
    disk: Res<Disk>,
    redraw: Res<Redraw>,
    mut requests: MessageWriter<LearnRequest>,
) {
    let is_seen = *screen.get() == Screen::Learn && solving.source == Source::Rush;
    let Some(mut rush) = solving.rush.filter(|rush| is_seen && !rush.is_over()) else {
        return *last_seen = None;
    };
    let now = time.elapsed();
    rush.left = rush.left.saturating_sub(now - last_seen.replace(now).unwrap_or(now));
    // The verdict stays in sight for a moment.
    let pause = solving.attempt().and_then(|attempt| match attempt.phase {
        Phase::Solved => Some(BEAT.saturating_sub(attempt.age(now))),
        Phase::Refuted { shown, .. } => Some(if shown > 2 {
            Duration::ZERO
        } else {
            (2 * BEAT).saturating_sub(attempt.age(now))
        }),
        _ => None,
    });
    if rush.is_over() || rush.misses >= Rush::MISSES {
        rush.left = Duration::ZERO;
        journal.add(
            Event::Rush { time: platform::timestamp().to_string(), solved: rush.solved },
            &disk,
        );
        redraw.now();
    } else if pause == Some(Duration::ZERO) {
        requests.write(LearnRequest::Next);
    }
    let to_next_second =
        Duration::from_nanos(rush.left.subsec_nanos().into()) + Duration::from_millis(1);
    redraw.within(pause.map_or(to_next_second, |pause| pause.min(to_next_second)));
    solving.rush = Some(rush);
}
