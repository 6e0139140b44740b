//! A graded homework's files in bulk: those that go out, and those that a course system gives back.

use std::collections::HashSet;
use std::io::{self, Cursor, Read, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::gradebook::Key;
use crate::support::files::{Disk, Store};
use crate::support::language::Messages;
use crate::support::spreadsheet;

const DEEPEST_FOLDER: usize = 6;
const MOST_FILES: usize = 20_000;
/// An answer takes a few hundred bytes, and a page of a course system around it some thousands.
const LARGEST_ANSWER: usize = 1 << 20;

/// The key, the table of links and the archive of tasks, each with the ending of its name.
pub(super) fn hand_out(
    key: &Key,
    site: Option<&str>,
    text: &Messages,
) -> io::Result<Vec<(String, Vec<u8>)>> {
    let (mut links, mut archive) = (Vec::new(), ZipWriter::new(Cursor::new(Vec::new())));
    let mut table = spreadsheet::writer(&mut links)?;
    table.write_record(["name", "link", "file"])?;
    let mut taken = HashSet::new();
    for task in &key.students {
        let link = task.link().map_err(io::Error::other)?;
        let link = site.map_or(link.to_string(), |site| format!("{site}#{}", link.code()));
        // Names that differ only in their punctuation would share a file.
        let mut names =
            (0..).map(|copies| format!("{}{}.txt", task.file_stem(), "+".repeat(copies)));
        let file = names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default();
        table.write_record([&task.owner(), &link, &file].map(|cell| spreadsheet::as_text(cell)))?;
        archive.start_file(file, SimpleFileOptions::default())?;
        archive.write_all(task.file(&link, text).as_bytes())?;
    }
    table.flush()?;
    drop(table);
    let files = [
        (Key::ENDING, serde_json::to_vec_pretty(key)?),
        ("-links.csv", links),
        ("-tasks.zip", archive.finish()?.into_inner()),
    ];
    Ok(files.map(|(ending, content)| (ending.to_owned(), content)).into())
}

/// A file that may hold a student's answers.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct HandedIn {
    /// Within the folder or the archive. A course system puts the student's name into it.
    pub path: String,
    /// Empty if it is too large to be an answer, or cannot be read.
    pub content: Vec<u8>,
}

fn is_archive(path: &str) -> bool {
    path.to_lowercase().ends_with(".zip")
}

/// What systems add to a folder by themselves.
fn is_clutter(path: &str) -> bool {
    path.split('/').any(|part| {
        part.starts_with('.') || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&part)
    })
}

fn too_much() -> io::Error {
    io::Error::other(format!(
        "it has more than {MOST_FILES} files or {} MiB",
        HandedIn::MAX_BYTES >> 20
    ))
}

impl HandedIn {
    /// The most that an archive, or all the files that are read, may take.
    pub const MAX_BYTES: usize = 256 << 20;

    /// The files in a folder on the disk, and in its folders.
    pub fn in_folder(folder: &Path) -> io::Result<Vec<Self>> {
        let (mut files, mut bytes) = (Vec::new(), 0);
        for entry in walkdir::WalkDir::new(folder).max_depth(DEEPEST_FOLDER).sort_by_file_name() {
            let file = entry?.into_path();
            let path =
                file.strip_prefix(folder).unwrap_or(&file).to_string_lossy().replace('\\', "/");
            if file.is_file() && !is_clutter(&path) {
                let limit = if is_archive(&path) { Self::MAX_BYTES } else { LARGEST_ANSWER };
                let content = Disk.read(&file, limit).unwrap_or_default();
                bytes += content.len();
                files.push(Self { path, content });
            }
            if files.len() > MOST_FILES || bytes > Self::MAX_BYTES {
                return Err(too_much());
            }
        }
        Ok(files.into_iter().flat_map(Self::unpacked).collect())
    }

    /// The files in a ZIP archive.
    pub fn in_archive(archive: &[u8]) -> io::Result<Vec<Self>> {
        Ok(Self::entries(archive, Self::MAX_BYTES)?.into_iter().flat_map(Self::unpacked).collect())
    }

    fn entries(archive: &[u8], mut room: usize) -> io::Result<Vec<Self>> {
        let (mut archive, mut files) = (ZipArchive::new(Cursor::new(archive))?, Vec::new());
        if archive.len() > MOST_FILES {
            return Err(too_much());
        }
        for index in 0..archive.len() {
            let (name, mut content) =
                (archive.by_index_raw(index)?.name_raw().to_vec(), Vec::new());
            // Many programs write UTF-8 names without saying so, and others the system's code page.
            let path = crate::support::decode_text(&name).replace('\\', "/");
            if path.ends_with('/') || is_clutter(&path) {
                continue;
            }
            let file = archive.by_index(index).map_err(io::Error::from);
            let read = file.and_then(|it| it.take(LARGEST_ANSWER as u64).read_to_end(&mut content));
            room = room.checked_sub(content.len()).ok_or_else(too_much)?;
            files.push(Self { path, content: if read.is_ok() { content } else { Vec::new() } });
        }
        Ok(files)
    }

    /// What is in it if it is an archive, as some students send, and otherwise itself.
    fn unpacked(self) -> Vec<Self> {
        // Answers hardly shrink, so an archive that grows far more holds something else.
        let room = 20 * self.content.len();
        match is_archive(&self.path).then(|| Self::entries(&self.content, room)) {
            Some(Ok(files)) if !files.is_empty() => files
                .into_iter()
                .map(|it| Self { path: format!("{}/{}", self.path, it.path), ..it })
                .collect(),
            _ => vec![self],
        }
    }
}
