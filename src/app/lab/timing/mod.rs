//! The paper's experiment: the algorithms measured against each other.

pub mod chart;
pub mod panel;
mod plot;
pub mod state;
mod table;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<state::Experiment>().add_message::<state::TimingRequest>();
}
