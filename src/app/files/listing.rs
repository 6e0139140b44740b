//! What a folder holds, and where to look first.

use std::io;
use std::path::{Component, Path, PathBuf};

use super::file_name;

/// In the order in which they are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Folder,
    /// A file with one of the extensions that are wanted.
    Wanted,
    Other,
}

pub struct Entry {
    pub kind: Kind,
    pub name: String,
    pub path: PathBuf,
}

/// The one of `extensions` that `path` has, in any case.
pub fn extension_among(path: &Path, extensions: &[&'static str]) -> Option<&'static str> {
    let own = path.extension()?;
    extensions.iter().copied().find(|extension| own.eq_ignore_ascii_case(extension))
}

/// The folder above. On Windows, an empty path stands for the list of drives.
pub fn parent(folder: &Path) -> Option<PathBuf> {
    let drives = (cfg!(windows) && folder.has_root()).then(PathBuf::new);
    folder.parent().map(Path::to_owned).or(drives)
}

/// `path` with each `..` taking back the folder before it.
pub fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir => _ = plain.pop(),
            part => plain.push(part),
        }
    }
    plain
}

pub fn list(folder: &Path, extensions: &[&'static str]) -> io::Result<Vec<Entry>> {
    let paths: Vec<PathBuf> = if folder.as_os_str().is_empty() {
        ('A'..='Z')
            .map(|drive| PathBuf::from(format!("{drive}:\\")))
            .filter(|it| it.is_dir())
            .collect()
    } else {
        std::fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect()
    };
    let entry = |path: PathBuf| {
        let kind = match extension_among(&path, extensions) {
            _ if path.is_dir() => Kind::Folder,
            Some(_) => Kind::Wanted,
            None => Kind::Other,
        };
        Entry { kind, name: file_name(&path), path }
    };
    let mut entries: Vec<Entry> =
        paths.into_iter().map(entry).filter(|it| !it.name.starts_with('.')).collect();
    entries.sort_by_cached_key(|entry| (entry.kind, entry.name.to_lowercase()));
    Ok(entries)
}

/// The working folder, unless it is one that a desktop starts programs in.
pub fn first_folder() -> PathBuf {
    let program = std::env::current_exe().unwrap_or_default();
    let working = std::env::current_dir()
        .ok()
        .filter(|folder| folder.parent().is_some() && program.parent() != Some(folder));
    let documents = || {
        let user = directories::UserDirs::new()?;
        Some(user.document_dir().unwrap_or(user.home_dir()).to_owned())
    };
    working.or_else(documents).unwrap_or_else(std::env::temp_dir)
}
