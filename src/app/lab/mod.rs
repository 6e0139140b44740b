//! The search lab's state: the recorded tree and the paper's experiment.

pub mod chart;
mod example;
mod experiment;
pub mod report;
mod tree;
mod view;

use bevy::prelude::*;
pub use example::Example;
pub use experiment::{Experiment, ExperimentAction, Series};
pub use tree::{Move, TreeAction, TreeLab};
pub use view::TreeView;

use super::Stage;

pub fn plugin(app: &mut App) {
    app.init_resource::<TreeLab>().init_resource::<Experiment>();
    app.add_systems(Update, (tree::update, experiment::update).chain().in_set(Stage::Start));
}
