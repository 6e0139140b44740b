//! What all the files that last between runs have in common.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use tictactree::formats::{Collection, Decoding, RecordError};
use tictactree::support::files::Store;

use crate::app::platform::files::{self, Files};
use crate::app::services::explain::Explain;
use crate::app::services::notices::{Notice, Topic};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::queue::MessageQueue;

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

pub fn write(path: &Path, content: &str) -> io::Result<()> {
    files::make_folder_for(path)?;
    Files.update(path, content.as_bytes())
}

pub fn open_games(path: &Path) -> Result<Collection, RecordError> {
    Collection::open_in(&Files, path, Decoding::default())
}

/// Reports the first of a run of failed writes, and takes the report back when one succeeds.
#[derive(Clone)]
pub struct WriteStatus {
    topic: Topic,
    is_failing: Arc<AtomicBool>,
}

impl WriteStatus {
    pub fn new(topic: Topic) -> Self {
        Self { topic, is_failing: Arc::default() }
    }

    pub fn report(&self, queue: &MessageQueue, path: &Path, written: Result<(), impl Explain>) {
        if self.is_failing.swap(written.is_err(), Relaxed) == written.is_err() {
            return;
        }
        queue.send(match written {
            Ok(()) => Notice::Solved(self.topic),
            Err(error) => {
                let problem = phrase("cannot-keep").with("file", file_name(path));
                Notice::Problem(self.topic, problem.nest("cause", error.explain()))
            }
        });
    }
}

/// Moves a damaged file to a name that is not in use, and says so. Returns whether it could.
pub fn set_aside(queue: &MessageQueue, path: &Path, cause: Phrase) -> bool {
    let numbered = |number: u32| path.with_added_extension(format!("damaged-{number}.bak"));
    let backup = (1..)
        .map(numbered)
        .find(|backup| !files::exists(backup).unwrap_or(false))
        .filter(|backup| files::rename(path, backup).is_ok());
    match &backup {
        Some(backup) => {
            let problem = phrase("set-aside").with("backup", file_name(backup));
            let problem = problem.with("file", file_name(path)).nest("cause", cause);
            queue.send(Notice::Problem(Topic::Other, problem));
        }
        None => leave_alone(queue, path, cause),
    }
    backup.is_some()
}

pub fn leave_alone(queue: &MessageQueue, path: &Path, cause: Phrase) {
    let problem = phrase("left-alone").with("file", file_name(path)).nest("cause", cause);
    queue.send(Notice::Problem(Topic::Other, problem));
}
