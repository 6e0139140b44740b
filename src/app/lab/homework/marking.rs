//! Marks the answers that a class has handed in.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use tictactree::Control;
use tictactree::support::Language;
use tictactree::support::files::Store;
use tictactree::tasks::printing::{GradeHomework, Unpack};
use tictactree::teaching::{Gradebook, HandedIn, Key, KeyError};

use crate::app::platform::files::{self, Files};
use crate::app::services::explain::Explain;
use crate::app::services::file_chooser::{ChooseFile, FileUsed};
use crate::app::services::jobs::{Job, Jobs, finish, run};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::stage::Stage;
use crate::app::services::storage::{Disk, Export, file_name};
use crate::app::theme::context::UiContext;

pub fn plugin(app: &mut App) {
    app.init_resource::<Marking>().add_message::<MarkingRequest>();
    app.add_systems(Update, update.in_set(Stage::Request));
}

#[derive(Message, Clone, Debug)]
pub enum MarkingRequest {
    Show(bool),
    ChooseKey,
    ChooseArchive,
    ChooseFolder,
    UseKey(PathBuf),
    UseAnswers(PathBuf),
    /// Asks where to save the table.
    ChooseTable,
    Save(PathBuf),
}

/// The marks last until the window closes, and are never stored.
#[derive(Resource, Default)]
pub struct Marking {
    pub is_open: bool,
    pub key: Option<PathBuf>,
    /// A folder or an archive.
    pub answers: Option<PathBuf>,
    pub result: Option<Result<Arc<Gradebook>, Phrase>>,
    pub job: Option<Job<Option<Result<Gradebook, Phrase>>>>,
}

fn refusal(path: &Path, cause: Phrase) -> Phrase {
    phrase("cannot-open").with("file", file_name(path)).nest("cause", cause)
}

fn read_key(path: &Path) -> Result<Key, Phrase> {
    let bytes = Files.read(path, Key::MAX_BYTES).map_err(|error| refusal(path, error.explain()))?;
    Key::parse(&bytes).map_err(|error| {
        refusal(
            path,
            phrase(if error == KeyError::Newer { "error-newer-key" } else { "error-no-key" }),
        )
    })
}

async fn grade(
    key: Key,
    answers: &Path,
    language: Language,
    control: &Control,
) -> Result<Gradebook, Phrase> {
    let files = if Files.is_file(answers) {
        let archive = Files
            .read(answers, HandedIn::MAX_BYTES)
            .map_err(|it| refusal(answers, it.explain()))?;
        let unpacked = run(Unpack { archive }, control).await;
        unpacked.map_err(|cause| refusal(answers, phrase("error-archive").with("cause", cause)))?
    } else {
        files::handed_in(answers).map_err(|error| refusal(answers, error.explain()))?
    };
    Ok(run(GradeHomework { key, files, language }, control).await)
}

fn update(
    mut marking: ResMut<Marking>,
    mut requests: MessageReader<MarkingRequest>,
    disk: Res<Disk>,
    cx: UiContext,
    jobs: Jobs,
) {
    for request in requests.read().cloned() {
        let choose = |title: &str, kind: &str, extensions, then: fn(PathBuf) -> MarkingRequest| {
            cx.send(ChooseFile::new(cx.say(title), vec![(cx.say(kind), extensions)], None, then));
        };
        match request.clone() {
            MarkingRequest::Show(is_open) => marking.is_open = is_open,
            MarkingRequest::ChooseKey => {
                choose("choose-key", "format-json", &["json"], MarkingRequest::UseKey)
            }
            MarkingRequest::ChooseArchive => {
                choose("choose-archive", "format-zip", &["zip"], MarkingRequest::UseAnswers)
            }
            MarkingRequest::ChooseFolder => {
                cx.send(ChooseFile::folder(cx.say("choose-folder"), MarkingRequest::UseAnswers))
            }
            MarkingRequest::UseKey(path) => marking.key = Some(path),
            MarkingRequest::UseAnswers(path) => marking.answers = Some(path),
            MarkingRequest::ChooseTable => {
                cx.ask_where_to_save("grades", &["csv"], MarkingRequest::Save)
            }
            MarkingRequest::Save(path) => {
                if let Some(Ok(book)) = marking.result.clone() {
                    disk.export(path, &["csv"], move |_| {
                        Export::written(|out| book.write_csv(out))
                    });
                }
            }
        }
        if let MarkingRequest::UseKey(path) | MarkingRequest::UseAnswers(path) = request {
            cx.send(FileUsed(path));
            let (key, answers, language) =
                (marking.key.clone(), marking.answers.clone(), cx.text.language);
            marking.result = None;
            marking.job = Some(jobs.start(async move |control| match read_key(&key?) {
                Ok(key) => Some(grade(key, &answers?, language, control).await),
                Err(refusal) => Some(Err(refusal)),
            }));
        }
    }
    if let Some(Ok(result)) = finish(&mut marking.job) {
        marking.result = result.map(|it| it.map(Arc::new));
    }
}
