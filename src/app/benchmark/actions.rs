//! How long each action takes, and whether it holds up a frame.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use web_time::Instant;

use super::script::{self, Action};
use crate::app::services::busy::Busy;
use crate::app::services::redraw::Redraw;
use crate::app::services::storage::Folders;
use crate::app::session::live::computer::Pace;

/// An action is over when nothing has run for this many frames, since one job may start another.
const QUIET_FRAMES: u32 = 5;
/// Work such as an analysis never ends by itself.
const PATIENCE: Duration = Duration::from_secs(4);

pub fn plugin(app: &mut App) {
    let actions = script::actions(&app.world().resource::<Folders>().data).into();
    app.insert_resource(Pace(Duration::ZERO));
    app.insert_resource(Run { actions, timing: Timing::of("Start"), frame: Instant::now() });
    app.add_systems(First, |mut run: ResMut<Run>| run.frame = Instant::now());
    app.add_systems(Last, go_on);
    println!("{:>9} {:>9}  action", "ms in all", "ms, frame");
}

#[derive(Resource)]
struct Run {
    actions: VecDeque<Action>,
    timing: Timing,
    frame: Instant,
}

struct Timing {
    name: String,
    start: Instant,
    first_frame_end: Option<Instant>,
    /// The most that the systems and the overlay took. Drawing runs beside them, and is left out.
    longest_frame: Duration,
    quiet_frames: u32,
}

impl Timing {
    fn of(name: &str) -> Self {
        let (first_frame_end, longest_frame, quiet_frames) = Default::default();
        Self {
            name: name.into(),
            start: Instant::now(),
            first_frame_end,
            longest_frame,
            quiet_frames,
        }
    }
}

fn go_on(world: &mut World) {
    let is_busy = Busy::is_anything();
    // Frames without pause would take the processor from the work.
    let redraw = world.resource::<Redraw>();
    if is_busy {
        redraw.show_progress()
    } else {
        redraw.now()
    }
    let Run { actions, timing, frame } = world.resource_mut::<Run>().into_inner();
    let first_frame_end = *timing.first_frame_end.get_or_insert_with(Instant::now);
    timing.longest_frame = timing.longest_frame.max(frame.elapsed());
    timing.quiet_frames = if is_busy { 0 } else { timing.quiet_frames + 1 };
    let elapsed = if timing.quiet_frames >= QUIET_FRAMES {
        let end = Busy::last_end().map_or(first_frame_end, |end| end.max(first_frame_end));
        (end - timing.start).as_millis().to_string()
    } else if is_busy && timing.start.elapsed() > PATIENCE {
        "goes on".into()
    } else {
        return;
    };
    println!("{elapsed:>9} {:>9.1}  {}", timing.longest_frame.as_secs_f64() * 1e3, timing.name);
    match actions.pop_front() {
        Some(Action { name, perform }) => {
            *timing = Timing::of(&name);
            perform(world);
        }
        None => _ = world.write_message(AppExit::Success),
    }
}
