//! The search that runs on the shown position for as long as its switch is on.

use std::time::Duration;

use bevy::prelude::*;
use tictactree::analysis::Analysis;
use tictactree::tasks::searches::{Analyse, Solve};
use tictactree::{Control, GameState, Goal, Value, Variant};

use super::line::{Line, Worth};
use crate::app::services::jobs::{Jobs, KeptSearcher, on_spare_cores, perform, run};
use crate::app::services::redraw::Redraw;
use crate::app::services::screen::shows_match;
use crate::app::services::screen::{Focus, Screen, ShowStudy, StudyPage};
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stage::Stage;
use crate::app::services::stroke::Stroke;
use crate::app::session::{BackgroundQuery, GameEvent, Mode, PlayRequest, Shown};

pub const ANALYSE: Shortcut = Shortcut::new(Stroke::plain('A'), "do-analyse");
pub const MOST_LINES: usize = 5;
const USUAL_LINES: usize = 3;
/// How often the counters are redrawn. Each frame takes time from the search.
const COUNTER_INTERVAL: Duration = Duration::from_millis(500);

pub fn plugin(app: &mut App) {
    app.init_resource::<Analysing>().add_message::<EngineRequest>().add_observer(stop_for_new_game);
    app.bind_if(shows_match, ANALYSE, EngineRequest::Toggle);
    app.add_systems(Update, (obey.in_set(Stage::Request), search.in_set(Stage::Follow)));
}

#[derive(Message, Clone, Copy, Debug)]
pub enum EngineRequest {
    Toggle,
    Start(Aim),
    /// Starts with as many lines as it last had.
    Analyse,
    /// The line with this rank is pointed at.
    Point(Option<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// This many of the best moves.
    Lines(usize),
    /// The position's value, however long that takes.
    Proof,
}

#[derive(Clone, Debug, Default)]
pub struct Progress {
    pub lines: Vec<Line>,
    pub depth: usize,
    pub nodes_per_second: u64,
}

#[derive(Resource)]
pub struct Analysing {
    pub is_on: bool,
    pub aim: Aim,
    pub pointed: Option<usize>,
    pub search: BackgroundQuery<(GameState, Aim), Progress>,
    searcher: KeptSearcher,
}

impl Default for Analysing {
    fn default() -> Self {
        Self {
            is_on: false,
            aim: Aim::Lines(USUAL_LINES),
            pointed: None,
            search: default(),
            searcher: default(),
        }
    }
}

impl Analysing {
    pub fn lines(&self) -> &[Line] {
        self.search.finding.as_ref().map_or(&[], |progress| &progress.lines)
    }

    /// What is proven about the best move.
    pub fn value(&self) -> Value {
        self.lines().first().map_or(Value::Unknown, |best| best.worth.value())
    }

    fn switch_off(&mut self) {
        self.is_on = false;
        // Its table may be large.
        self.searcher = default();
    }
}

fn stop_for_new_game(event: On<GameEvent>, mut analysing: ResMut<Analysing>) {
    if matches!(*event, GameEvent::Started) {
        analysing.switch_off();
    }
}

fn obey(
    mut requests: MessageReader<EngineRequest>,
    mut analysing: ResMut<Analysing>,
    screen: Res<State<Screen>>,
    focus: Res<Focus>,
    mut show: MessageWriter<ShowStudy>,
    mut to_live: MessageWriter<PlayRequest>,
) {
    for &request in requests.read() {
        let aim = match (request, analysing.aim) {
            (EngineRequest::Point(rank), _) => {
                analysing.pointed = rank;
                continue;
            }
            (EngineRequest::Toggle, _) if analysing.is_on && *screen.get() == Screen::Study => {
                analysing.switch_off();
                continue;
            }
            (EngineRequest::Start(aim), _) | (_, aim @ Aim::Lines(_)) => aim,
            (_, Aim::Proof) => Aim::Lines(USUAL_LINES),
        };
        (analysing.is_on, analysing.aim) = (true, aim);
        if matches!(request, EngineRequest::Toggle) && *focus == Focus::Live {
            to_live.write(PlayRequest::Study);
        }
        show.write(ShowStudy(StudyPage::Engine));
    }
}

fn search(
    mut analysing: ResMut<Analysing>,
    shown: Shown,
    screen: Res<State<Screen>>,
    jobs: Jobs,
    redraw: Res<Redraw>,
    mut to_live: MessageWriter<PlayRequest>,
) {
    let Analysing { is_on, aim, search, searcher, .. } = &mut *analysing;
    let state = shown.game().state();
    // The lines would give away the answer to a second try.
    let is_wanted = *is_on
        && *screen.get() == Screen::Study
        && shown.mode() != Mode::Retrying
        && state.result().is_none();
    if is_wanted && shown.is_rating_at_risk() {
        to_live.write(PlayRequest::NoteHelp);
    }
    search.follow(is_wanted.then(|| (state.clone(), *aim)));
    let searcher = searcher.clone();
    search.pursue(&shown, &jobs, async move |(state, aim), control, report| match aim {
        Aim::Proof => report(prove(state, control).await),
        Aim::Lines(count) => {
            let report = &mut |analysis: Analysis| {
                report(Progress {
                    lines: analysis.lines.into_iter().map(Line::from).collect(),
                    depth: analysis.depth,
                    nodes_per_second: speed(analysis.nodes, analysis.elapsed),
                });
            };
            let task = Analyse { state, lines: count, limits: on_spare_cores() };
            perform(task, &searcher, control, report).await;
        }
    });
    if search.job.is_some() && *aim == Aim::Proof {
        redraw.within(COUNTER_INTERVAL);
    }
}

fn speed(nodes: u64, time: Duration) -> u64 {
    (nodes as f64 / time.as_secs_f64().max(1e-6)) as u64
}

async fn prove(state: GameState, control: &Control) -> Progress {
    let task = Solve { state, goal: Goal::VALUE.with_line(true), limits: on_spare_cores() };
    let solution = run(task, control).await;
    let cells =
        if solution.line.is_empty() { Vec::from_iter(solution.best) } else { solution.line };
    let is_proven = solution.value != Value::Unknown && !cells.is_empty();
    let line =
        is_proven.then_some(Line { cells, worth: Worth::Proven(solution.value, solution.plies) });
    Progress { lines: Vec::from_iter(line), ..default() }
}
