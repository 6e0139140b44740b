//! The computer's moves and hints.

use std::time::Duration;

use bevy::prelude::*;
use tictactree::{Cell, Computer, Level, Limits, Reason, Report};

use super::Stage;
use super::action::Action;
use super::jobs::{Job, Jobs, finish, on_spare_cores};
use super::session::{Revision, Session};
use super::sleep::Alarm;

const HINT_TIME: Duration = Duration::from_millis(600);

pub fn plugin(app: &mut App) {
    app.init_resource::<Ai>().init_resource::<Pace>();
    app.add_systems(
        Update,
        (collect.in_set(Stage::Collect), start.in_set(Stage::Start)).in_set(AiSystems),
    );
}

/// The systems whose cost the benchmark reports.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AiSystems;

/// The least time before a reply, so that the mark before it has been drawn and seen.
#[derive(Resource)]
pub struct Pace(pub Duration);

impl Default for Pace {
    fn default() -> Self {
        Self(Duration::from_millis(280))
    }
}

#[derive(Clone, Debug)]
pub struct Hint {
    pub cell: Cell,
    pub reason: Reason,
    pub report: Report,
}

#[derive(Resource, Default)]
pub struct Ai {
    /// The state of the game that all the rest is about.
    revision: Revision,
    pub search: Option<Job<Report>>,
    pub hint_search: Option<Job<Option<Hint>>>,
    pub hint: Option<Hint>,
}

pub fn collect(
    mut ai: ResMut<Ai>,
    session: Res<Session>,
    pace: Res<Pace>,
    alarm: Res<Alarm>,
    mut actions: MessageWriter<Action>,
) {
    // Two computers play slowly enough to follow.
    let pause = if session.has_person() { pace.0 } else { 2 * pace.0 };
    match ai.search.as_ref().and_then(|search| pause.checked_sub(search.age())) {
        Some(wait) => alarm.ring_within(wait),
        None => {
            if let Some(cell) = finish(&mut ai.search).and_then(|report| report.best) {
                actions.write(Action::Computed(cell, ai.revision));
            }
        }
    }
    if let Some(hint) = finish(&mut ai.hint_search) {
        ai.hint = hint;
    }
}

pub fn start(
    mut ai: ResMut<Ai>,
    session: Res<Session>,
    jobs: Res<Jobs>,
    alarm: Res<Alarm>,
    mut actions: MessageReader<Action>,
) {
    if ai.revision != session.revision {
        *ai = Ai { revision: session.revision, ..default() };
    }
    let seed = Some(session.seed);
    for action in actions.read() {
        match action {
            Action::MoveNow => ai.search.iter().for_each(|search| search.control.stop()),
            Action::Hint
                if session.awaits_person() && ai.hint_search.is_none() && ai.hint.is_none() =>
            {
                let position = session.game.position().clone();
                ai.hint_search = Some(jobs.start(move |control| {
                    let limits = on_spare_cores().with_time(HINT_TIME);
                    let report =
                        Computer::Level(Level::Master).choose(&position, seed, limits, control);
                    let cell = report.best?;
                    Some(Hint { cell, reason: Reason::of(&position, cell)?, report })
                }));
            }
            _ => {}
        }
    }
    if let Some(computer) = session.computer_to_move().filter(|_| ai.search.is_none()) {
        let limits = match computer {
            Computer::Level(_) if session.repeatable => {
                Limits::new().with_nodes(Level::MASTER_NODES)
            }
            _ => on_spare_cores(),
        };
        let position = session.game.position().clone();
        ai.search =
            Some(jobs.start(move |control| computer.choose(&position, seed, limits, control)));
    }
    if ai.search.is_some() {
        alarm.show_progress();
    }
}
