//! A listed engine as an opponent.

use std::path::PathBuf;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tictactree::game::EngineName;
use tictactree::players::{Decision, ExternalEngine, Opponent, OpponentError, Program};
use tictactree::{Control, Limits, Match};

use super::adding::Adding;
use super::list::Engines;
use super::messages::EngineMessages;
use crate::app::platform::IS_PROCESS;
use crate::app::services::jobs::on_spare_cores;

#[derive(SystemParam)]
pub struct OtherPrograms<'w> {
    pub list: Res<'w, Engines>,
    pub adding: Res<'w, Adding>,
    pub messages: Res<'w, EngineMessages>,
}

impl OtherPrograms<'_> {
    /// `None` unless it is on the list.
    pub fn opponent(&self, name: EngineName, seed: u64) -> Option<Box<dyn Opponent>> {
        let path = self.list.path_of(name).filter(|_| IS_PROCESS)?.to_owned();
        Some(Box::new(Listed { name, path, seed, messages: self.messages.clone(), engine: None }))
    }

    pub fn limits(&self) -> Limits {
        on_spare_cores().with_time(self.list.time)
    }
}

/// Looks for its file only when it is asked for a move, which is off the frame loop.
struct Listed {
    name: EngineName,
    path: PathBuf,
    seed: u64,
    messages: EngineMessages,
    engine: Option<ExternalEngine>,
}

impl Opponent for Listed {
    fn choose(
        &mut self,
        game: &Match,
        limits: Limits,
        control: &Control,
    ) -> Result<Decision, OpponentError> {
        let engine = match &mut self.engine {
            Some(engine) => engine,
            empty => {
                let program = Program::at(&self.path)
                    .map_err(|error| OpponentError::CannotStart(error.to_string()))?;
                empty.insert(
                    ExternalEngine::new(program)
                        .with_seed(self.seed)
                        .with_listener(self.messages.listener(self.name)),
                )
            }
        };
        let decision = engine.choose(game, limits, control)?;
        if let Some(cell) = decision.played.cell() {
            self.messages.note_move(self.name, cell, game.rules().height());
        }
        Ok(decision)
    }
}
