//! The search lab's state: the recorded tree and the paper's experiment.

mod experiment;
mod tree;
mod view;

use bevy::prelude::*;
pub use experiment::{Experiment, ExperimentAction, Series};
pub use tree::{Example, Move, TreeAction, TreeLab};
pub use view::TreeView;

use super::Stage;

pub fn plugin(app: &mut App) {
    app.init_resource::<TreeLab>().init_resource::<Experiment>();
    app.add_systems(Update, (tree::update, experiment::update).chain().in_set(Stage::Start));
}
