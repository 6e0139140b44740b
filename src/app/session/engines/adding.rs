//! Tries a program that the user has chosen, and puts it on the list.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use tictactree::game::{EngineName, Player};
use tictactree::players::{ExternalEngine, Program};
use tictactree::{Control, Mark, Rules};

use super::list::{Change, Engines};
use super::messages::EngineMessages;
use crate::app::platform::IS_PROCESS;
use crate::app::services::explain::Explain;
use crate::app::services::jobs::{Job, Jobs};
use crate::app::services::notices::{Notice, Topic};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::stage::Stage;
use crate::app::services::storage::file_name;
use crate::app::session::live::requests::PlayRequest;

pub fn plugin(app: &mut App) {
    app.init_resource::<Adding>().add_message::<AddEngine>();
    if IS_PROCESS {
        app.add_systems(Update, add.in_set(Stage::Request));
    }
}

#[derive(Message, Clone, Debug)]
pub struct AddEngine {
    pub path: PathBuf,
    /// The mark that it is to play at once.
    pub plays: Option<Mark>,
}

type Trial = Job<Result<(EngineName, PathBuf), Phrase>>;

#[derive(Resource, Default)]
pub struct Adding {
    trials: Vec<(AddEngine, Trial)>,
    /// Why the last program could not be added.
    pub problem: Option<Phrase>,
}

impl Adding {
    pub fn is_busy(&self) -> bool {
        !self.trials.is_empty()
    }
}

fn try_out(
    path: &Path,
    messages: &EngineMessages,
    control: &Control,
) -> Result<(EngineName, PathBuf), Phrase> {
    let program = Program::at(path).map_err(|error| match error.kind() {
        std::io::ErrorKind::InvalidInput => phrase("engine-no-program"),
        _ => error.explain(),
    })?;
    // JSON could not hold it.
    program.path().to_str().ok_or("engine-bad-path")?;
    let stem = EngineName::new(&program.file_stem()).ok_or("engine-bad-path")?;
    let engine = ExternalEngine::new(program.clone()).with_listener(messages.listener(stem));
    let given = engine.ask_name(Rules::GOMOKU, control).map_err(|error| error.explain())?;
    Ok((given.as_deref().and_then(EngineName::new).unwrap_or(stem), program.path().to_owned()))
}

fn add(
    mut asked: MessageReader<AddEngine>,
    mut adding: ResMut<Adding>,
    engines: Res<Engines>,
    messages: Res<EngineMessages>,
    jobs: Jobs,
    mut changes: MessageWriter<Change>,
    mut requests: MessageWriter<PlayRequest>,
    mut notices: MessageWriter<Notice>,
) {
    for request in asked.read() {
        let (path, messages) = (request.path.clone(), messages.clone());
        adding.trials.push((
            request.clone(),
            jobs.start(async move |control| try_out(&path, &messages, control)),
        ));
        adding.problem = None;
    }
    let Adding { trials, problem } = &mut *adding;
    // Two may be found in one frame, with one name.
    let mut list = None;
    trials.retain_mut(|(request, trial)| {
        match trial.poll() {
            None => return true,
            Some(Ok(Ok((given, path)))) => {
                let list = list.get_or_insert_with(|| engines.clone());
                let name = list.name_for(&path, given);
                if list.path_of(name).is_none() {
                    let change = Change::Add { name: name.to_string(), path };
                    list.apply(&change);
                    changes.write(change);
                }
                requests.write_batch(
                    request.plays.map(|mark| PlayRequest::SetPlayer(mark, Player::External(name))),
                );
            }
            Some(Ok(Err(cause))) => {
                let text = phrase("engine-not-added")
                    .with("file", file_name(&request.path))
                    .nest("cause", cause);
                match request.plays {
                    Some(_) => _ = notices.write(Notice::Problem(Topic::Other, text)),
                    None => *problem = Some(text),
                }
            }
            Some(Err(_)) => {}
        }
        false
    });
}
