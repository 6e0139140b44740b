//! A hint in three steps: the idea, the area and the move.

use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tictactree::game::{EngineName, Idea, Tactic};
use tictactree::players::OpponentError;
use tictactree::rules::Outcome;
use tictactree::tasks::searches::BestMove;
use tictactree::{Cell, Control, GameState, Level, Report, Value, Variant};

use super::engines::OtherPrograms;
use super::live::PlayRequest;
use super::live::opponent::SharedOpponent;
use super::shown::Shown;
use super::state::Revision;
use crate::app::services::explain::Explain;
use crate::app::services::jobs::{Job, Jobs, finish, on_spare_cores, run};
use crate::app::services::notices::{Notice, Topic};
use crate::app::services::phrase::{Phrase, phrase};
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

/// How much of a hint has been asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum HintDepth {
    #[default]
    Idea,
    Area,
    Move,
}

impl HintDepth {
    pub fn deeper(self) -> Self {
        if self == Self::Idea { Self::Area } else { Self::Move }
    }
}

/// A good move, and what can be said of it without naming it.
#[derive(Clone, Debug)]
pub struct Advice {
    pub cell: Cell,
    /// Absent for an answer that is no move.
    pub tactic: Option<Tactic>,
    pub area: Vec<Cell>,
    /// The opponent wins at once even after it.
    is_too_late: bool,
}

impl Advice {
    /// For the first move of `line`. If there are more, they are a proven win.
    pub fn new(state: &GameState, line: &[Cell]) -> Option<Self> {
        let cell = *line.first()?;
        let mut next = state.clone();
        let is_too_late = next.apply(cell.into()).is_ok()
            && next.legal_cells().any(|reply| {
                let mut end = next.clone();
                end.apply(reply.into()).is_ok() && end.outcome() == Some(Outcome::Win(next.turn()))
            });
        Some(Self {
            cell,
            tactic: state.tactic_of_win(line),
            area: state.area_around(cell),
            is_too_late,
        })
    }

    pub fn idea(&self) -> Idea {
        self.tactic.as_ref().map_or(Idea::Quiet, |tactic| tactic.idea)
    }

    pub fn describe(&self, depth: HintDepth) -> Phrase {
        let idea = self.idea();
        let sought = match idea {
            _ if self.is_too_late => phrase("seek-too-late"),
            _ if idea.is_attack() && self.tactic.as_ref().is_some_and(|it| it.blocks) => {
                phrase("seek-block-and-attack").nest("idea", idea.describe())
            }
            _ if idea.is_attack() => phrase("seek-attack").nest("idea", idea.describe()),
            Idea::FreeMove => phrase("seek-quiet"),
            _ => phrase(format!("seek-{idea}")),
        };
        match depth {
            HintDepth::Idea => phrase("hint-idea").nest("sought", sought),
            HintDepth::Area => phrase("hint-area").nest("sought", sought),
            HintDepth::Move if matches!(idea, Idea::Quiet | Idea::FreeMove) => {
                phrase("hint-play").with("cell", self.cell)
            }
            HintDepth::Move => {
                phrase("move-does").with("cell", self.cell).nest("does", idea.describe_effect())
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct Hint {
    pub advice: Advice,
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
    pub depth: HintDepth,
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
    let asked = requests.read().count();
    let is_first = hinting.search.is_none() && hinting.hint.is_none();
    if asked == 0 || !can_be_given(&shown) {
        return;
    }
    hinting.depth = (usize::from(is_first)..asked).fold(hinting.depth, |depth, _| depth.deeper());
    if !is_first {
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
                let advice = Advice::new(game.state(), &[decision.played.cell()?])?;
                return Some(Hint { advice, source: Adviser::Engine(name) });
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
    let best = [report.best?];
    let is_win = report.value == Value::Win && report.line.starts_with(&best);
    let advice = Advice::new(state, if is_win { &report.line } else { &best })?;
    Some(Hint { advice, source: Adviser::Master(report) })
}
