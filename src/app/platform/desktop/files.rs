//! Files are on the disk.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

pub use tictactree::support::files::{Disk as Files, is_same_file, write_together};
use tictactree::teaching::HandedIn;

/// The folders for the settings and for all else: `$TICTACTREE_HOME`, or the system's usual ones.
pub fn homes() -> Option<[PathBuf; 2]> {
    if let Some(home) = std::env::var_os("TICTACTREE_HOME").filter(|home| !home.is_empty()) {
        return Some([home.clone().into(), home.into()]);
    }
    let folders = directories::ProjectDirs::from("", "", "tictactree")?;
    Some([folders.config_dir().into(), folders.data_dir().into()])
}

/// Where the first file dialog opens: the working folder, unless a desktop starts programs there.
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

pub fn make_folder_for(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

pub fn list(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

pub fn handed_in(folder: &Path) -> io::Result<Vec<HandedIn>> {
    HandedIn::in_folder(folder)
}

pub fn exists(path: &Path) -> io::Result<bool> {
    path.try_exists()
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

/// A path beside which something can be kept that belongs to the file at `path`.
pub fn lasting_place(path: &Path) -> PathBuf {
    path.to_owned()
}

pub fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.into())
}

/// Whether `path` lies directly in `folder`, however the two are spelled or linked.
pub fn is_in(folder: &Path, path: &Path) -> bool {
    let real = |folder: &Path| folder.canonicalize().ok();
    real(folder).is_some_and(|folder| Some(folder) == path.parent().and_then(real))
}

/// Keeps other windows from a file until it is dropped. Where locks cannot be had, it does nothing.
pub struct Lock(#[expect(dead_code, reason = "closing it unlocks")] Option<File>);

impl Lock {
    pub fn wait_for(path: &Path) -> Self {
        Self(lock_file(path).filter(|file| file.lock().is_ok()))
    }

    /// `None` if another window has it.
    pub fn take(path: &Path) -> Option<Self> {
        let file = lock_file(path);
        let is_taken = |file: &File| matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        (!file.as_ref().is_some_and(is_taken)).then_some(Self(file))
    }
}

/// Truncating it would fail on Windows while it is held.
fn lock_file(path: &Path) -> Option<File> {
    let _ = make_folder_for(path);
    File::options().create(true).write(true).truncate(false).open(path.with_extension("lock")).ok()
}
