//! Runs the paper's experiment in the background.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use bevy::prelude::*;
use tictactree::experiment::{self, Method, Row, Summary, Sweep};
use tictactree::textbook::{MoveOrder, Options};
use tictactree::{Control, Limits, Position};

use super::TreeLab;
use super::report::{Measure, Plotted};
use crate::app::action::Action;
use crate::app::jobs::{Job, Jobs, finish};
use crate::app::screen::{Screen, Tab};
use crate::app::sleep::Alarm;

#[derive(Clone, Copy, Debug)]
pub enum ExperimentAction {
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
    pub job: Option<Job<()>>,
    /// What the job's progress counts up to.
    pub steps: usize,
    arriving: Option<Mutex<Receiver<Row>>>,
}

impl Series {
    fn start(
        jobs: &Jobs,
        steps: usize,
        run: impl FnOnce(&Control, &mut dyn FnMut(Row)) + Send + 'static,
    ) -> Self {
        let (sender, receiver) = channel();
        let job = jobs.start(move |control| run(control, &mut |row| _ = sender.send(row)));
        Self { job: Some(job), steps, arriving: Some(Mutex::new(receiver)), ..default() }
    }

    fn collect(&mut self) {
        finish(&mut self.job);
        let count = self.rows.len();
        self.rows.extend(
            self.arriving
                .as_mut()
                .and_then(|rows| rows.get_mut().ok())
                .into_iter()
                .flat_map(|rows| rows.try_iter()),
        );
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
    pub plotted: Plotted,
    /// What the table was measured on.
    measured: Option<(Position, Options)>,
}

impl Default for Experiment {
    fn default() -> Self {
        Self {
            table: default(),
            sweep: default(),
            time_limit: Duration::from_millis(500),
            plotted: Plotted { board: Sweep::default().boards[1], measure: Measure::Time },
            measured: None,
        }
    }
}

pub fn update(
    mut experiment: ResMut<Experiment>,
    mut actions: MessageReader<Action>,
    lab: Res<TreeLab>,
    screen: Res<Screen>,
    jobs: Res<Jobs>,
    alarm: Res<Alarm>,
) {
    let options = lab.options.with_order(MoveOrder::Rows);
    let subject = Some((lab.position.clone(), options));
    // Runs go one at a time, or they would disturb each other's timing.
    let mut run_table = screen.tab == Tab::Experiment
        && experiment.measured != subject
        && experiment.sweep.job.is_none();
    for action in actions.read() {
        let Action::Experiment(action) = *action else { continue };
        if !matches!(action, ExperimentAction::Plot(_)) {
            (experiment.table.job, experiment.sweep.job) = (None, None);
        }
        match action {
            ExperimentAction::Plot(plotted) => experiment.plotted = plotted,
            ExperimentAction::RunTable => run_table = true,
            ExperimentAction::RunSweep => {
                let (sweep, limits) =
                    (Sweep::default(), Limits::new().with_time(experiment.time_limit));
                let options = options.with_depth(None);
                experiment.sweep = Series::start(&jobs, sweep.steps(), move |control, report| {
                    sweep.run(options, limits, control, report);
                });
                run_table = false;
            }
            ExperimentAction::Cancel => {}
            ExperimentAction::SetTimeLimit(limit) => {
                (experiment.time_limit, run_table) = (limit, true)
            }
        }
    }
    if run_table {
        let (position, limits) =
            (lab.position.clone(), Limits::new().with_time(experiment.time_limit));
        let run = move |control: &Control, report: &mut dyn FnMut(Row)| {
            experiment::compare(&position, options, limits, control, report)
        };
        (experiment.table, experiment.measured) =
            (Series::start(&jobs, Method::all_for(options).count(), run), subject);
    }
    experiment.table.collect();
    experiment.sweep.collect();
    if screen.tab == Tab::Experiment
        && (experiment.table.job.is_some() || experiment.sweep.job.is_some())
    {
        // Rarely, since drawing takes processor time from the runs.
        alarm.ring_within(Duration::from_millis(250));
    }
}
