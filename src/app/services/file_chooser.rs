//! Asks for a file through the system's dialog.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;

use super::explain::Explain;
use super::jobs::{Job, Jobs, finish};
use super::notices::{Notice, Topic};
use super::phrase::{Phrase, phrase};
use super::queue::MessageQueue;
use super::stage::Stage;
use super::storage::file_name;
use crate::app::platform::{self, FileAnswer, FileRequest, PendingAnswer, files};

pub fn plugin(app: &mut App) {
    app.init_resource::<FileChooser>().add_message::<ChooseFile>().add_message::<FileUsed>();
    app.add_systems(Update, (collect_answer, ask).chain().in_set(Stage::Follow));
}

/// Opens the dialog. Nothing follows if it is cancelled.
#[derive(Message, Clone)]
pub struct ChooseFile {
    title: String,
    filters: Vec<Filter>,
    /// The name that is suggested for saving; `None` to open a file.
    save_as: Option<String>,
    is_for_folder: bool,
    then: Reply,
}

/// What some files are called, and their extensions.
pub type Filter = (String, &'static [&'static str]);
type Reply = Arc<dyn Fn(PathBuf, &MessageQueue) + Send + Sync>;

impl ChooseFile {
    /// The chosen path comes back in the message that `then` makes.
    pub fn new<Then: Message>(
        title: String,
        filters: Vec<Filter>,
        save_as: Option<String>,
        then: impl Fn(PathBuf) -> Then + Send + Sync + 'static,
    ) -> Self {
        let then: Reply = Arc::new(move |path, queue| queue.send(then(path)));
        Self { title, filters, save_as, is_for_folder: false, then }
    }

    pub fn folder<Then: Message>(title: String, then: fn(PathBuf) -> Then) -> Self {
        Self { is_for_folder: true, ..Self::new(title, Vec::new(), None, then) }
    }
}

/// A file was really read or written, so the next dialog starts in its folder.
#[derive(Message)]
pub struct FileUsed(pub PathBuf);

#[derive(Resource)]
pub struct FileChooser {
    /// Tests put a dialog of their own here.
    pub show: Box<dyn Fn(FileRequest) -> PendingAnswer + Send + Sync>,
    folder: PathBuf,
    pub job: Option<Job<()>>,
}

impl Default for FileChooser {
    fn default() -> Self {
        Self { show: Box::new(platform::choose_file), folder: files::first_folder(), job: None }
    }
}

fn collect_answer(mut chooser: ResMut<FileChooser>, mut used: MessageReader<FileUsed>) {
    finish(&mut chooser.job);
    for FileUsed(path) in used.read() {
        if let Some(folder) = files::absolute(path).parent() {
            chooser.folder = folder.to_owned();
        }
    }
}

fn ask(
    mut requests: MessageReader<ChooseFile>,
    mut chooser: ResMut<FileChooser>,
    jobs: Jobs,
    queue: Res<MessageQueue>,
    // macOS opens dialogs only from the main thread.
    _main_thread: NonSendMarker,
) {
    let Some(request) = requests.read().last().filter(|_| chooser.job.is_none()) else { return };
    let ChooseFile { title, filters, save_as, is_for_folder, then } = request.clone();
    let extensions: Vec<&str> = filters.iter().flat_map(|filter| filter.1).copied().collect();
    let is_saving = save_as.is_some();
    let topic = if is_saving { Topic::Saving } else { Topic::Reading };
    let answer = (chooser.show)(FileRequest {
        title,
        folder: chooser.folder.clone(),
        save_as,
        is_for_folder,
        filters,
    });
    let queue = queue.clone();
    chooser.job = Some(jobs.start(async move |_| match answer.await {
        FileAnswer::Chosen(path) if is_saving => match with_extension(path, &extensions) {
            Ok(path) => then(path, &queue),
            Err(problem) => queue.send(Notice::Problem(topic, problem)),
        },
        FileAnswer::Chosen(path) => then(path, &queue),
        FileAnswer::Cancelled => {}
        FileAnswer::Unavailable => queue.send(Notice::Problem(topic, phrase("no-file-dialog"))),
    }));
}

/// Adds the usual extension to a name that has none, as not every dialog does.
fn with_extension(path: PathBuf, extensions: &[&str]) -> Result<PathBuf, Phrase> {
    // In "game 1.2" or "v. Ann", what follows the dot is part of the name.
    let is_word = |extension: &str| extension.chars().all(|symbol| symbol.is_ascii_alphabetic());
    let has_one = path.extension().and_then(|it| it.to_str()).is_some_and(is_word);
    let Some(usual) = extensions.first().filter(|_| !has_one) else { return Ok(path) };
    let whole = path.with_added_extension(usual);
    let cause = match files::exists(&whole) {
        Ok(false) => return Ok(whole),
        // The dialog asked about replacing only the name that was typed.
        Ok(true) => phrase("error-exists"),
        Err(error) => error.explain(),
    };
    Err(phrase("cannot-save").with("file", file_name(&whole)).nest("cause", cause))
}
