//! What a search costs the window.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use tictactree::{Computer, Level, Mark, Player, Rules};

use crate::app::Stage;
use crate::app::action::Action;
use crate::app::ai::{self, Ai, Pace};
use crate::app::session::Session;
use crate::app::sleep::Alarm;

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
        (start_clock.before(ai::collect), stop_clock.after(ai::collect)).in_set(Stage::Collect),
    );
    app.add_systems(
        Update,
        (start_clock.before(ai::start), stop_clock.after(ai::start)).in_set(Stage::Start),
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
    (ai, session, alarm): (Res<Ai>, Res<Session>, Res<Alarm>),
    mut actions: MessageWriter<Action>,
    mut exit: MessageWriter<AppExit>,
) {
    alarm.keep_awake();
    let spent = std::mem::take(&mut measurement.this_frame);
    if session.has_person() {
        let master = Player::Computer(Computer::Level(Level::Master));
        actions.write(Action::SetRules(Rules::GOMOKU));
        actions.write_batch(Mark::BOTH.map(|mark| Action::SetPlayer(mark, master)));
    } else if time.elapsed() < WARM_UP {
    } else if measurement.thinking_time < PHASE {
        if ai.search.is_some() {
            measurement.thinking.push(spent);
            measurement.thinking_time += time.delta();
        } else if session.mover().is_none() {
            actions.write(Action::NewGame);
        }
    } else if !session.paused {
        actions.write(Action::TogglePause);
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
