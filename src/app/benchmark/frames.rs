//! What a search costs the window.

use std::time::Duration;

use bevy::prelude::*;
use tictactree::game::Player;
use tictactree::{Computer, Level, Mark, Rules};
use web_time::Instant;

use crate::app::services::redraw::Redraw;
use crate::app::services::stage::Stage;
use crate::app::session::live::computer::{self, Pace, Thinking};
use crate::app::session::{Live, Mode, PlayRequest};

const WARM_UP: Duration = Duration::from_secs(1);
const PHASE: Duration = Duration::from_secs(8);

pub fn plugin(app: &mut App) {
    app.insert_resource(Pace(Duration::ZERO)).init_resource::<Measurement>();
    let start_clock =
        |mut measurement: ResMut<Measurement>| measurement.clock = Some(Instant::now());
    let stop_clock = |mut measurement: ResMut<Measurement>| {
        let spent = measurement.clock.take().map(|clock| clock.elapsed()).unwrap_or_default();
        measurement.this_frame += spent;
    };
    app.add_systems(
        Update,
        (start_clock.before(computer::collect), stop_clock.after(computer::collect))
            .in_set(Stage::Request),
    );
    app.add_systems(
        Update,
        (start_clock.before(computer::start), stop_clock.after(computer::start))
            .in_set(Stage::Follow),
    );
    app.add_systems(Update, count_frame.in_set(Stage::Present));
}

#[derive(Resource, Default)]
struct Measurement {
    clock: Option<Instant>,
    this_frame: Duration,
    /// The frames with a search under way, each with the time that the AI's systems took.
    thinking: Vec<Duration>,
    thinking_time: Duration,
    idle_frames: u32,
    idle_time: Duration,
}

/// Master plays itself, then the window draws the resulting board with nobody thinking.
fn count_frame(
    mut measurement: ResMut<Measurement>,
    time: Res<Time<Real>>,
    thinking: Res<Thinking>,
    live: Res<Live>,
    redraw: Res<Redraw>,
    mut requests: MessageWriter<PlayRequest>,
    mut exit: MessageWriter<AppExit>,
) {
    redraw.now();
    let spent = std::mem::take(&mut measurement.this_frame);
    if live.has_person() {
        let master = Player::Computer(Computer::Level(Level::Master));
        requests.write(PlayRequest::SetRules(Rules::GOMOKU));
        requests.write_batch(Mark::BOTH.map(|mark| PlayRequest::SetPlayer(mark, master)));
    } else if time.elapsed() < WARM_UP {
    } else if measurement.thinking_time < PHASE {
        if thinking.search.is_some() {
            measurement.thinking.push(spent);
            measurement.thinking_time += time.delta();
        } else if live.mover().is_none() {
            requests.write(PlayRequest::NewGame);
        }
    } else if live.mode() == Mode::Playing && live.mover().is_some() {
        requests.write(PlayRequest::Pause);
    } else if measurement.idle_time < PHASE {
        measurement.idle_frames += 1;
        measurement.idle_time += time.delta();
    } else {
        measurement.report();
        exit.write(AppExit::Success);
    }
}

impl Measurement {
    fn report(&mut self) {
        let idle = f64::from(self.idle_frames) / self.idle_time.as_secs_f64();
        let thinking = self.thinking.len() as f64 / self.thinking_time.as_secs_f64();
        println!(
            "frames a second: {idle:.1} without a search, {thinking:.1} with one; ratio {:.2}",
            thinking / idle
        );
        self.thinking.sort();
        let mean = self.thinking.iter().sum::<Duration>() / self.thinking.len() as u32;
        println!(
            "the AI's systems, a frame: mean {mean:?}, 99th percentile {:?}",
            self.thinking[self.thinking.len() * 99 / 100]
        );
    }
}
