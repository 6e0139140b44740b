//! A suggested move, and why.

use std::time::Duration;

use bevy::prelude::*;
use tictactree::{Cell, Computer, Level, Reason, Report};

use super::events::Request;
use super::keys::is_at_hand;
use super::state::{AtTable, Revision};
use crate::app::services::jobs::{Job, Jobs, finish, on_spare_cores};
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stage::Stage;
use crate::app::services::stroke::Stroke;

pub const HINT: Shortcut = Shortcut::new(Stroke::plain('H'), "do-hint");
const HINT_TIME: Duration = Duration::from_millis(600);

pub fn plugin(app: &mut App) {
    app.init_resource::<Hinting>()
        .add_message::<AskForHint>()
        .bind_if(is_at_hand, HINT, AskForHint);
    app.add_systems(Update, advise.in_set(Stage::Follow));
}

#[derive(Message, Clone, Copy, Debug)]
pub struct AskForHint;

#[derive(Clone, Debug)]
pub struct Hint {
    pub cell: Cell,
    pub reason: Reason,
    pub report: Report,
}

#[derive(Resource, Default)]
pub struct Hinting {
    /// The state of the table that the rest is about.
    revision: Revision,
    pub search: Option<Job<Option<Hint>>>,
    pub hint: Option<Hint>,
}

/// In an opening the best move may not be allowed, and is seldom what is wanted.
pub fn can_be_given(table: &AtTable) -> bool {
    table.awaits_person() && table.opening_step().is_none()
}

fn advise(
    mut hinting: ResMut<Hinting>,
    mut requests: MessageReader<AskForHint>,
    table: AtTable,
    jobs: Jobs,
    mut to_table: MessageWriter<Request>,
) {
    if hinting.revision != table.revision() {
        *hinting = Hinting { revision: table.revision(), ..default() };
    }
    if let Some(Ok(hint)) = finish(&mut hinting.search) {
        hinting.hint = hint;
    }
    let is_asked = requests.read().count() > 0;
    let is_due =
        is_asked && can_be_given(&table) && hinting.search.is_none() && hinting.hint.is_none();
    if !is_due {
        return;
    }
    to_table.write(Request::NoteHelp);
    let state = table.game().state().clone();
    let seed = Some(table.seed().value);
    hinting.search = Some(jobs.start(move |control| {
        let limits = on_spare_cores().with_time(HINT_TIME);
        let report = state.choose(Computer::Level(Level::Master), seed, limits, control);
        let cell = report.best?;
        Some(Hint { cell, reason: state.reason(cell)?, report })
    }));
}
