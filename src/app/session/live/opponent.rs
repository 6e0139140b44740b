//! Whoever moves for a seat that no person has.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::default;
use tictactree::players::{Decision, Opponent, OpponentError};
use tictactree::tasks::searches::{Decide, WeighDraw};
use tictactree::{Computer, Control, Limits, Mark, Match};

use crate::app::services::jobs::{KeptSearcher, perform, run};

/// Clones are the same opponent, which a stopped job holds for a few more milliseconds.
#[derive(Clone)]
pub enum SharedOpponent {
    BuiltIn { computer: Computer, seed: u64, searcher: KeptSearcher },
    Other(Arc<Mutex<Box<dyn Opponent>>>),
}

fn lock(other: &Mutex<Box<dyn Opponent>>) -> MutexGuard<'_, Box<dyn Opponent>> {
    other.lock().unwrap_or_else(PoisonError::into_inner)
}

impl From<Box<dyn Opponent>> for SharedOpponent {
    fn from(other: Box<dyn Opponent>) -> Self {
        Self::Other(Arc::new(Mutex::new(other)))
    }
}

impl SharedOpponent {
    pub fn built_in(computer: Computer, seed: u64) -> Self {
        Self::BuiltIn { computer, seed, searcher: default() }
    }

    pub async fn choose(
        &self,
        game: &Match,
        limits: Limits,
        control: &Control,
    ) -> Result<Decision, OpponentError> {
        match *self {
            Self::BuiltIn { computer, seed, ref searcher } => {
                let task = Decide { game: game.clone(), computer, seed, limits };
                perform(task, searcher, control, &mut drop).await.ok_or(OpponentError::GameOver)
            }
            Self::Other(ref other) => lock(other).choose(game, limits, control),
        }
    }

    pub async fn accepts_draw(&self, game: Match, mark: Mark, control: &Control) -> bool {
        match self {
            Self::BuiltIn { .. } => run(WeighDraw { game, mark }, control).await,
            Self::Other(other) => lock(other).accepts_draw(&game, mark, control),
        }
    }
}
