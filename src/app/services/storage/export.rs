//! Writes the files that the player asks for, and says how that went.

use std::io;
use std::path::{Path, PathBuf};

use tictactree::render::raster;
use tictactree::support::files;

use super::disk::Disk;
use super::stored_file::file_name;
use crate::app::services::explain::Explain;
use crate::app::services::file_chooser::FileUsed;
use crate::app::services::notices::{Notice, Topic};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::queue::MessageQueue;
use crate::app::services::shortcuts::Shortcut;
use crate::app::services::stroke::Stroke;

pub const EXPORT: Shortcut = Shortcut::new(Stroke::command('E'), "do-image");

impl Disk {
    /// Writes what `make` gives for the path's extension, which must be one of `extensions`.
    /// A PNG is made from what it gives for SVG.
    pub fn export(
        &self,
        path: PathBuf,
        extensions: &'static [&'static str],
        make: impl FnOnce(&str, &mut Vec<u8>) -> io::Result<()> + Send + 'static,
    ) {
        self.queue(move |queue| {
            let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
            if !extensions.contains(&extension.as_str()) {
                let choices = format!(".{}", extensions.join(", ."));
                return cannot_save(
                    queue,
                    &path,
                    phrase("error-extension").with("choices", choices),
                );
            }
            let mut content = Vec::new();
            let content = match extension.as_str() {
                "png" => make("svg", &mut content).and_then(|()| raster::png(&content)),
                _ => make(&extension, &mut content).map(|()| content),
            };
            match content.and_then(|bytes| files::write(&path, |file| file.write_all(&bytes))) {
                Ok(backup) => announce_saved(queue, &path, Vec::from_iter(backup.map(kept_as))),
                Err(error) => cannot_save(queue, &path, error.explain()),
            }
        });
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
