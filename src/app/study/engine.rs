//! The search that runs on the shown position for as long as its switch is on.

use std::time::Duration;

use bevy::prelude::*;
use tictactree::analysis::{Analysis, Assessment, Offers};
use tictactree::tasks::searches::{Analyse, FindEven, Solve};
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
pub const LINE_COUNTS: [usize; 6] = [1, 2, 3, 5, 10, 20];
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
    /// The moves that leave it the most even or, with `true`, the pairs of moves.
    Even(bool),
}

#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// Mirror images are one line.
    pub lines: Vec<Line>,
    /// The same with their images, for the board.
    pub marked: Vec<Line>,
    /// It has no lines unless they are the best moves.
    pub analysis: Analysis,
}

impl From<Analysis> for Progress {
    fn from(analysis: Analysis) -> Self {
        let lines = analysis.distinct().cloned().map(Line::from).collect();
        Self { lines, marked: analysis.lines.iter().cloned().map(Line::from).collect(), analysis }
    }
}

impl Progress {
    fn of_offers(analysis: Analysis, offers: &Offers, count: usize) -> Self {
        let lines = Vec::from_iter(offers.among(&analysis).into_iter().take(count).map(Line::from));
        Self { marked: lines.clone(), lines, analysis }
    }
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

    pub fn marked(&self) -> &[Line] {
        self.search.finding.as_ref().map_or(&[], |progress| &progress.marked)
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
            _ => Aim::Lines(USUAL_LINES),
        };
        (analysing.is_on, analysing.aim) = (true, aim);
        if matches!(request, EngineRequest::Toggle) && *focus == Focus::Live {
            to_live.write(PlayRequest::Study);
        }
        show.write(ShowStudy(StudyPage::Engine));
    }
}

pub fn search(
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
        Aim::Even(is_pair) => {
            let found = run(FindEven { state, is_pair }, control).await.into_iter();
            let lines: Vec<Line> = found
                .map(|it| Line { cells: it.line, worth: Worth::Estimated(it.estimate) })
                .collect();
            // Several pairs may begin in one cell.
            let marked =
                lines.iter().take(if is_pair { 1 } else { lines.len() }).cloned().collect();
            report(Progress { lines, marked, ..default() });
        }
        Aim::Lines(count) => {
            let offers = Offers::of(&state);
            let report = &mut |analysis: Analysis| match &offers {
                Some(offers) => report(Progress::of_offers(analysis, offers, count)),
                None => report(analysis.into()),
            };
            let lines = offers.as_ref().map_or(count, |it| it.lines_for(count));
            let task = Analyse { state, lines, limits: on_spare_cores() };
            perform(task, &searcher, control, report).await;
        }
    });
    if search.job.is_some() && *aim == Aim::Proof {
        redraw.within(COUNTER_INTERVAL);
    }
}

async fn prove(state: GameState, control: &Control) -> Progress {
    let task = Solve { state, goal: Goal::VALUE.with_line(true), limits: on_spare_cores() };
    let solution = run(task, control).await;
    let cells =
        if solution.line.is_empty() { Vec::from_iter(solution.best) } else { solution.line };
    let mut analysis = Analysis::default();
    if let Some(&first) = cells.first().filter(|_| solution.value != Value::Unknown) {
        analysis.lines.push(Assessment::proven(first, solution.value, solution.plies));
        analysis.lines[0].line = cells;
    }
    analysis.into()
}
