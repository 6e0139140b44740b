//! Writes the files that the player asks for, and says how that went.

use std::io;
use std::path::{Path, PathBuf};

use tictactree::Control;
use tictactree::support::files::Store;
use tictactree::tasks::printing::{DrawGif, DrawPng};

use super::disk::Disk;
use super::stored_file::file_name;
use crate::app::platform::files::Files;
use crate::app::services::explain::Explain;
use crate::app::services::file_chooser::FileUsed;
use crate::app::services::jobs::run;
use crate::app::services::notices::{Notice, Topic};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::queue::MessageQueue;
use crate::app::services::shortcuts::Shortcut;
use crate::app::services::stroke::Stroke;

pub const EXPORT: Shortcut = Shortcut::new(Stroke::command('E'), "do-image");

/// What an exported file is made from.
pub enum Export {
    /// Its content. For a PNG, that is the SVG to draw.
    Content(Vec<u8>),
    Animation(Box<DrawGif>),
}

impl Export {
    pub fn written(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> io::Result<Self> {
        let mut content = Vec::new();
        write(&mut content).map(|()| Self::Content(content))
    }
}

impl Disk {
    /// Writes what `make` gives for the path's extension, which must be one of `extensions`.
    /// For a PNG it is asked for SVG.
    pub fn export(
        &self,
        path: PathBuf,
        extensions: &'static [&'static str],
        make: impl FnOnce(&str) -> io::Result<Export> + Send + 'static,
    ) {
        self.queue_slow(async move |queue| {
            let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
            if !extensions.contains(&extension.as_str()) {
                let choices = format!(".{}", extensions.join(", ."));
                return cannot_save(
                    queue,
                    &path,
                    phrase("error-extension").with("choices", choices),
                );
            }
            let (is_png, control) = (extension == "png", &Control::new());
            let content = match make(if is_png { "svg" } else { &extension }) {
                Ok(Export::Content(svg)) if is_png => {
                    run(DrawPng { svg }, control).await.map_err(io::Error::other)
                }
                Ok(Export::Content(content)) => Ok(content),
                Ok(Export::Animation(gif)) => run(*gif, control).await.map_err(io::Error::other),
                Err(error) => Err(error),
            };
            write_export(queue, &path, content);
        });
    }
}

/// Writes `content` if it could be made, and says how that went.
pub fn write_export(queue: &MessageQueue, path: &Path, content: io::Result<Vec<u8>>) {
    match content.and_then(|bytes| Files.write(path, &bytes)) {
        Ok(backup) => announce_saved(queue, path, Vec::from_iter(backup.map(kept_as))),
        Err(error) => cannot_save(queue, path, error.explain()),
    }
}

/// Says where a file's old content is now.
pub fn kept_as(backup: PathBuf) -> Phrase {
    phrase("saved-with-backup").with("backup", file_name(&backup))
}

/// Each of the `caveats` is a message about `$file`.
pub fn announce_saved(queue: &MessageQueue, path: &Path, caveats: Vec<Phrase>) {
    queue.send(FileUsed(path.to_owned()));
    queue.send(Notice::Solved(Topic::Saving));
    if caveats.is_empty() {
        queue.send(Notice::News(phrase("saved").with("file", file_name(path))));
    }
    for caveat in caveats {
        queue.send(Notice::Problem(Topic::Saving, caveat.with("file", file_name(path))));
    }
}

pub fn cannot_save(queue: &MessageQueue, path: &Path, cause: Phrase) {
    let problem = phrase("cannot-save").with("file", file_name(path)).nest("cause", cause);
    queue.send(Notice::Solved(Topic::Saving));
    queue.send(Notice::Problem(Topic::Saving, problem));
}
