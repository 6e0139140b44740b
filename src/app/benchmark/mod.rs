//! `--benchmark`: measurements of the real window. `docs/reference/performance.md` has the figures.

mod actions;
mod endurance;
mod frames;
mod friend;
mod script;

use bevy::prelude::*;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Benchmark {
    Actions,
    Frames,
    Endurance,
    Friend,
}

impl Plugin for Benchmark {
    fn build(&self, app: &mut App) {
        match self {
            Self::Actions => actions::plugin(app),
            Self::Frames => frames::plugin(app),
            Self::Endurance => endurance::plugin(app),
            Self::Friend => friend::plugin(app),
        }
    }
}
