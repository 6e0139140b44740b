//! One recorded search, with a tree for each of its passes.

use std::time::Duration;

use tictactree::tasks::searches::RecordTree;
use tictactree::textbook::Problem;
use tictactree::textbook::tree::{Extent, Tree};
use tictactree::{Control, Limits};

use super::view::TreeView;
use crate::app::lab::subject::recipe::Recipe;
use crate::app::services::jobs::{Job, Jobs, finish, run};

/// A search that takes longer is shown as unfinished.
const TIME_LIMIT: Duration = Duration::from_secs(10);
/// The tree before stays this long, so that an edit does not flash.
const GRACE: Duration = Duration::from_millis(200);
/// Only a tree this small is drawn with the branches that were cut.
const FIGURE_NODES: usize = 130;

/// What is to be recorded.
#[derive(Clone, PartialEq)]
pub struct Order {
    pub problem: Problem,
    pub recipe: Recipe,
    pub extent: Extent,
    pub is_numbered: bool,
}

impl Order {
    async fn record(self, control: &Control) -> Vec<TreeView> {
        let Self { problem, recipe: Recipe { algorithm, options, deepens }, extent, is_numbered } =
            self;
        let limits = Limits::new().with_time(TIME_LIMIT);
        let task = RecordTree { algorithm, problem, options, deepens, extent, limits };
        let passes = run(task, control).await;
        let view = |tree: Tree| {
            let figure = is_numbered.then(|| tree.completed(extent.with_nodes(FIGURE_NODES)));
            match figure.flatten() {
                Some(figure) => TreeView::new(figure, true),
                None => TreeView::new(tree, false),
            }
        };
        passes.into_iter().map(view).collect()
    }
}

#[derive(Default)]
pub struct Run {
    pub passes: Vec<TreeView>,
    /// The index of the pass that is shown.
    pub pass: usize,
    pub job: Option<Job<Vec<TreeView>>>,
    /// What has been recorded, or is being.
    order: Option<Order>,
}

impl Run {
    pub fn view(&self) -> Option<&TreeView> {
        self.passes.get(self.pass)
    }

    pub fn view_mut(&mut self) -> Option<&mut TreeView> {
        self.passes.get_mut(self.pass)
    }

    /// Starts recording if `order` is new, and returns whether a recording has just arrived.
    pub fn follow(&mut self, order: Option<Order>, jobs: &Jobs) -> bool {
        if self.order != order {
            self.job =
                order.clone().map(|order| jobs.start(async |control| order.record(control).await));
            self.order = order;
        }
        if self.order.is_none() || self.job.as_ref().is_some_and(|job| job.age() > GRACE) {
            self.passes.clear();
        }
        let Some(passes) = finish(&mut self.job) else { return false };
        self.passes = passes.unwrap_or_default();
        self.seek(usize::MAX);
        true
    }

    /// The steps of all passes together.
    pub fn steps(&self) -> usize {
        self.passes.iter().map(|pass| pass.last_step() + 1).sum()
    }

    /// The index among those of a pass's first step.
    pub fn start_of(&self, pass: usize) -> usize {
        self.passes.iter().take(pass).map(|pass| pass.last_step() + 1).sum()
    }

    pub fn step(&self) -> usize {
        self.start_of(self.pass) + self.view().map_or(0, |view| view.step)
    }

    pub fn is_over(&self) -> bool {
        self.step() + 1 >= self.steps()
    }

    pub fn seek(&mut self, step: usize) {
        self.pass = (0..self.passes.len()).rfind(|&pass| self.start_of(pass) <= step).unwrap_or(0);
        let within = step - self.start_of(self.pass);
        if let Some(view) = self.view_mut() {
            view.seek(within);
        }
    }

    /// The nodes that all passes have visited so far.
    pub fn visited(&self) -> u64 {
        let earlier = self.passes.iter().take(self.pass).map(|pass| pass.tree.answer().nodes);
        earlier.sum::<u64>() + self.view().map_or(0, TreeView::visited)
    }

    /// The nodes of the whole search, and whether that is all of them.
    pub fn nodes(&self) -> (u64, bool) {
        let answers = || self.passes.iter().map(|pass| pass.tree.answer());
        match &self.job {
            Some(job) if self.passes.is_empty() => (job.control.nodes(), false),
            _ => (answers().map(|it| it.nodes).sum(), answers().all(|it| it.score.is_some())),
        }
    }
}
