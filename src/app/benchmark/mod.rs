//! `--benchmark`: measurements of the real window. `docs/performance.md` has the figures.

mod endurance;
mod frames;

use bevy::prelude::*;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Benchmark {
    Frames,
    Endurance,
}

impl Plugin for Benchmark {
    fn build(&self, app: &mut App) {
        match self {
            Self::Frames => frames::plugin(app),
            Self::Endurance => endurance::plugin(app),
        }
    }
}
