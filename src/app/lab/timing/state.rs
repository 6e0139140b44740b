//! Runs the paper's experiment in the background.

use std::time::Duration;

use bevy::prelude::*;
use tictactree::tasks::Task;
use tictactree::tasks::searches::{Compare, Measured, RunSweep};
use tictactree::teaching::experiment::{self, Method, Row, Summary, Sweep};
use tictactree::textbook::Options;
use tictactree::{GameState, Limits};

use crate::app::lab::page::{OpenPage, Page};
use crate::app::lab::report::{Measure, Plotted};
use crate::app::lab::subject::state::Subject;
use crate::app::services::jobs::{Job, Jobs, perform};
use crate::app::services::redraw::Redraw;

/// The page opens on a sweep with this limit on each run, which takes a few seconds in all.
const GLANCE: Duration = Duration::from_millis(20);

#[derive(Message, Clone, Copy, Debug)]
pub enum TimingRequest {
    RunTable,
    RunSweep,
    Cancel,
    SetTimeLimit(Duration),
    Plot(Plotted),
}

/// The rows of one run, which arrive one by one.
#[derive(Default)]
pub struct Series {
    pub rows: Vec<Row>,
    pub summary: Vec<Summary>,
    pub job: Option<Job<(), Row>>,
    /// What the job's progress counts up to.
    pub steps: usize,
}

impl Series {
    fn start(jobs: &Jobs, steps: usize, task: impl Task<Output = (), Progress = Measured>) -> Self {
        let job = jobs.start_reporting(async |control, report| {
            perform(task, &default(), control, &mut |Measured(row)| report(row)).await;
        });
        Self { job: Some(job), steps, ..default() }
    }

    fn collect(&mut self) {
        let Some(job) = &mut self.job else { return };
        let count = self.rows.len();
        let has_ended = job.poll().is_some();
        self.rows.extend(job.progress());
        if has_ended {
            self.job = None;
        }
        if self.rows.len() != count {
            self.summary = experiment::summarise(&self.rows);
        }
    }
}

#[derive(Resource)]
pub struct Experiment {
    pub table: Series,
    pub sweep: Series,
    /// The limit on each run.
    pub time_limit: Duration,
    /// The limit that the sweep was run with.
    pub sweep_limit: Duration,
    pub plotted: Plotted,
    /// What the table was measured on.
    measured: Option<(GameState, Options)>,
    has_swept: bool,
}

impl Default for Experiment {
    fn default() -> Self {
        Self {
            table: default(),
            sweep: default(),
            time_limit: Duration::from_millis(500),
            plotted: Plotted {
                board: Sweep::default().boards[1],
                measure: Measure::Time,
                hidden: default(),
            },
            sweep_limit: GLANCE,
            has_swept: false,
            measured: None,
        }
    }
}

impl Experiment {
    /// The board that is plotted comes first, so that there is something to see at once.
    fn start_sweep(&mut self, jobs: &Jobs, options: Options, limit: Duration) {
        let (options, limits) = (options.with_depth(None), Limits::new().with_time(limit));
        let task = RunSweep { width: self.plotted.board.width(), options, limits };
        self.sweep = Series::start(jobs, Sweep::default().steps(), task);
        self.sweep_limit = limit;
        self.has_swept = true;
    }
}

pub fn update(
    mut experiment: ResMut<Experiment>,
    mut requests: MessageReader<TimingRequest>,
    subject: Res<Subject>,
    page: OpenPage,
    jobs: Jobs,
    redraw: Res<Redraw>,
) {
    let chosen = subject.recipe.options;
    let options = Options::new()
        .with_scoring(chosen.scoring)
        .with_depth(chosen.depth)
        .with_weights(chosen.weights);
    let is_open = page.get() == Some(Page::Timing);
    experiment.table.collect();
    experiment.sweep.collect();
    let wanted = Some((subject.board.state.clone(), options));
    // Runs go one at a time, or they would disturb each other's timing.
    let mut run_table = is_open && experiment.measured != wanted && experiment.sweep.job.is_none();
    for &request in requests.read() {
        if !matches!(request, TimingRequest::Plot(_)) {
            experiment.table.job = None;
            experiment.sweep.job = None;
        }
        match request {
            TimingRequest::Plot(plotted) => experiment.plotted = plotted,
            TimingRequest::RunTable => run_table = true,
            TimingRequest::RunSweep => {
                let limit = experiment.time_limit;
                experiment.start_sweep(&jobs, options, limit);
                run_table = false;
            }
            TimingRequest::Cancel => experiment.has_swept = true,
            TimingRequest::SetTimeLimit(limit) => {
                experiment.time_limit = limit;
                run_table = true;
            }
        }
    }
    if run_table {
        let limits = Limits::new().with_time(experiment.time_limit);
        let task = Compare { state: subject.board.state.clone(), options, limits };
        experiment.table = Series::start(&jobs, Method::all_for(options).count(), task);
        experiment.measured = wanted;
    }
    if is_open && !experiment.has_swept && experiment.table.job.is_none() {
        experiment.start_sweep(&jobs, options, GLANCE);
    }
    if is_open && (experiment.table.job.is_some() || experiment.sweep.job.is_some()) {
        // Rarely, since drawing takes processor time from the runs.
        redraw.within(Duration::from_millis(250));
    }
}
