//! A suggested move, and why.

use std::time::Duration;

use bevy::prelude::*;
use tictactree::game::EngineName;
use tictactree::players::OpponentError;
use tictactree::search::Reason;
use tictactree::tasks::searches::BestMove;
use tictactree::{Cell, Control, GameState, Level, Report};

use super::engines::OtherPrograms;
use super::live::PlayRequest;
use super::live::opponent::SharedOpponent;
use super::shown::Shown;
use super::state::Revision;
use crate::app::services::explain::Explain;
use crate::app::services::jobs::{Job, Jobs, finish, on_spare_cores, run};
use crate::app::services::notices::{Notice, Topic};
use crate::app::services::phrase::phrase;
use crate::app::services::queue::MessageQueue;
use crate::app::services::screen::shows_match;
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stage::Stage;
use crate::app::services::stroke::Stroke;

pub const HINT: Shortcut = Shortcut::new(Stroke::plain('H'), "do-hint");
const HINT_TIME: Duration = Duration::from_millis(600);

pub fn plugin(app: &mut App) {
    app.init_resource::<Hinting>().add_message::<AskForHint>().bind_if(
        shows_match,
        HINT,
        AskForHint,
    );
    app.add_systems(Update, advise.in_set(Stage::Follow));
}

#[derive(Message, Clone, Copy, Debug)]
pub struct AskForHint;

#[derive(Clone, Debug)]
pub struct Hint {
    pub cell: Cell,
    pub reason: Reason,
    pub source: Adviser,
}

#[derive(Clone, Debug)]
pub enum Adviser {
    Master(Report),
    Engine(EngineName),
}

#[derive(Resource, Default)]
pub struct Hinting {
    /// The revision that the rest is about.
    revision: Revision,
    pub search: Option<Job<Option<Hint>>>,
    pub hint: Option<Hint>,
}

/// In an opening the best move may not be allowed, and is seldom what is wanted.
pub fn can_be_given(shown: &Shown) -> bool {
    shown.awaits_person() && !shown.is_help_off() && shown.opening_step().is_none()
}

fn advise(
    mut hinting: ResMut<Hinting>,
    mut requests: MessageReader<AskForHint>,
    shown: Shown,
    others: OtherPrograms,
    mut adviser: Local<Option<(EngineName, SharedOpponent)>>,
    queue: Res<MessageQueue>,
    jobs: Jobs,
    mut to_live: MessageWriter<PlayRequest>,
) {
    if hinting.revision != shown.revision() {
        *hinting = Hinting { revision: shown.revision(), ..default() };
    }
    if let Some(Ok(hint)) = finish(&mut hinting.search) {
        hinting.hint = hint;
    }
    adviser.take_if(|(name, _)| others.list.adviser != Some(*name));
    let is_asked = requests.read().count() > 0;
    let is_due =
        is_asked && can_be_given(&shown) && hinting.search.is_none() && hinting.hint.is_none();
    if !is_due {
        return;
    }
    if shown.is_live() || shown.is_rating_at_risk() {
        to_live.write(PlayRequest::NoteHelp);
    }
    let (game, seed) = (shown.game().clone(), shown.live.seed().value);
    if let Some(name) = others.list.adviser.filter(|_| adviser.is_none()) {
        *adviser = others.opponent(name, seed).map(|engine| (name, engine.into()));
    }
    let (adviser, limits, queue) = (adviser.clone(), others.limits(), queue.clone());
    hinting.search = Some(jobs.start(async move |control| {
        let Some((name, engine)) = adviser else {
            return masters_hint(game.state(), seed, control).await;
        };
        match engine.choose(&game, limits, control).await {
            Ok(decision) => {
                let cell = decision.played.cell()?;
                return Some(Hint {
                    cell,
                    reason: game.state().reason(cell)?,
                    source: Adviser::Engine(name),
                });
            }
            // An engine for gomoku may stay the adviser while other games are played.
            Err(
                OpponentError::Stopped | OpponentError::UnsupportedGame | OpponentError::Refused(_),
            ) => {}
            Err(error) => {
                let problem =
                    phrase("engine-no-hint").with("name", name).nest("cause", error.explain());
                queue.send(Notice::Problem(Topic::Opponent, problem));
            }
        }
        masters_hint(game.state(), seed, control).await
    }));
}

async fn masters_hint(state: &GameState, seed: u64, control: &Control) -> Option<Hint> {
    let limits = on_spare_cores().with_time(HINT_TIME);
    let report = run(
        BestMove { state: state.clone(), computer: Level::Master.into(), seed, limits },
        control,
    )
    .await;
    let cell = report.best?;
    Some(Hint { cell, reason: state.reason(cell)?, source: Adviser::Master(report) })
}
