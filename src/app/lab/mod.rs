//! The Lab tab: a search's tree step by step, and the paper's timing experiment.

mod context;
mod editor;
mod example;
mod page;
mod panel;
mod report;
mod sharing;
mod subject;
#[cfg(test)]
mod tests;
mod timing;
mod tree;

use bevy::prelude::*;
pub use page::shows_tree;
pub use panel::{body, canvas, tree_footer};
#[cfg(test)]
pub use {
    example::Example,
    page::{Page, ShowPage},
    subject::{Subject, SubjectRequest},
    timing::state::{Experiment, TimingRequest},
    tree::state::{CameraMove, TreeLab, TreeRequest},
};

use crate::app::services::stage::Stage;

pub fn plugin(app: &mut App) {
    app.add_plugins((page::plugin, subject::plugin, tree::plugin, timing::plugin, sharing::plugin));
    let runs = (tree::state::update, timing::state::update).after(subject::update);
    app.add_systems(Update, (subject::update, runs).in_set(Stage::Follow));
}
