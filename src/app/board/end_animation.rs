//! What the board does when a game ends. It changes nothing, and holds nothing up.

use std::f32::consts::PI;
use std::time::Duration;

use bevy::prelude::*;
use tictactree::{Mark, Rule, Rules};

use super::cells::Board;
use super::figure::{Figure, Shape, Tint, offset, size};
use super::layer::Erased;
use super::motion::{arrival_time, share};
use crate::app::services::screen::Screen;
use crate::app::services::settings::Settings;
use crate::app::services::stage::Stage;
use crate::app::session::widgets::status;
use crate::app::session::{GameEvent, Live};
use crate::app::theme::sound::Sound;

const LENGTH: f32 = 1.7;
const PIECES: usize = 72;

pub fn plugin(app: &mut App) {
    app.add_observer(follow_game).add_observer(begin).add_observer(end);
    let stop = |mut commands: Commands| commands.trigger(StopEndAnimation);
    app.add_systems(Update, stop.run_if(state_changed::<Screen>).in_set(Stage::Follow));
}

/// Trigger one to play it, with its tune.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndAnimation {
    /// The winner's marks jump, and confetti flies.
    Won(Mark),
    /// The loser's marks droop, and pick themselves up.
    Lost(Mark),
    /// Both sides bow to each other.
    Drawn,
}

/// Trigger it to cut the animation short.
#[derive(Event)]
pub struct StopEndAnimation;

/// Present from the animation's start until the next game's.
#[derive(Resource)]
pub struct Playing {
    pub animation: EndAnimation,
    pub since: Duration,
}

impl EndAnimation {
    pub(super) fn is_over(age: f32) -> bool {
        age >= LENGTH
    }

    /// Moves a mark away from its `pose`, `age` seconds into the animation.
    pub(super) fn sway(
        self,
        figure: Figure,
        mut pose: Transform,
        rules: Rules,
        age: f32,
    ) -> Transform {
        let has_discs = rules.rule() == Rule::Gravity;
        let (cell, mark) = match figure {
            Figure::On(cell, Shape::Mark(mark) | Shape::BigMark(mark)) => (cell, mark),
            // The ring on a stone goes with it, while that around a disc is on the frame.
            Figure::On(cell, Shape::Rim(Tint::Mark(mark))) if !has_discs => (cell, mark),
            _ => return pose,
        };
        // It passes over the board from left to right.
        let start = arrival_time(rules) + 0.3 * (offset(rules, cell).x / size(rules).x + 0.5);
        let bump = |length| (PI * share(age, start, length)).sin().max(0.0);
        let lean = if mark == Mark::X { 1.0 } else { -1.0 };
        let (lift, tilt, stretch) = match self {
            // A disc has no room to jump, so it spins like a coin.
            Self::Won(winner) if winner == mark && has_discs => {
                (0.0, 0.0, Vec2::new(-0.9 * bump(0.5), 0.0))
            }
            Self::Won(winner) if winner == mark => {
                (0.1 * bump(0.4), 0.0, Vec2::splat(0.25 * bump(0.4)))
            }
            Self::Lost(loser) if loser == mark => {
                let droop = bump(1.05).sqrt();
                (-0.1 * droop, -0.2 * droop, droop * Vec2::new(0.04, -0.28))
            }
            Self::Drawn => (0.0, -0.45 * lean * bump(0.6), bump(0.6) * Vec2::new(0.08, -0.14)),
            _ => return pose,
        };
        pose.translation.y += lift * figure.zoom(rules);
        pose.rotate_z(tilt);
        pose.with_scale(pose.scale * (1.0 + stretch).extend(1.0))
    }
}

fn follow_game(event: On<GameEvent>, live: Res<Live>, mut commands: Commands) {
    match *event {
        GameEvent::Ended(result) => commands.trigger(match result.winner() {
            None => status::perfect_draw(&live).map_or(EndAnimation::Drawn, EndAnimation::Won),
            Some(winner) if live.lone_person() == Some(winner.opponent()) => {
                EndAnimation::Lost(winner.opponent())
            }
            Some(winner) => EndAnimation::Won(winner),
        }),
        GameEvent::Started | GameEvent::TakenBack => commands.trigger(StopEndAnimation),
        _ => {}
    }
}

fn begin(
    animation: On<EndAnimation>,
    board: Single<Entity, With<Board>>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    commands.trigger(match *animation {
        EndAnimation::Won(_) => Sound::Won,
        EndAnimation::Lost(_) => Sound::Lost,
        EndAnimation::Drawn => Sound::Drawn,
    });
    if settings.reduced_motion {
        return;
    }
    commands.insert_resource(Playing { animation: *animation, since: time.elapsed() });
    if matches!(*animation, EndAnimation::Won(_)) {
        for _ in 0..PIECES {
            commands.spawn((Figure::Confetti(fastrand::u32(..).into()), ChildOf(*board)));
        }
    }
}

fn end(_: On<StopEndAnimation>, figures: Query<(Entity, &Figure)>, mut commands: Commands) {
    commands.remove_resource::<Playing>();
    for (piece, _) in figures.iter().filter(|(_, figure)| matches!(figure, Figure::Confetti(_))) {
        commands.entity(piece).try_insert(Erased);
    }
}
