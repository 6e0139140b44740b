//! Paths name what the browser stores, what the person has opened, and what is downloaded.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use tictactree::support::files::{Store, WriteError};
use tictactree::teaching::HandedIn;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(thread_local_v2)]
    static HOME: String;
    #[wasm_bindgen(js_name = sizeOf)]
    fn size_of_file(path: &str) -> Option<f64>;
    fn read(path: &str) -> Option<Vec<u8>>;
    /// Returns whether there was room.
    fn write(path: &str, content: &[u8]) -> bool;
    #[wasm_bindgen(js_name = remove)]
    fn remove_file(path: &str);
    #[wasm_bindgen(js_name = list)]
    fn list_folder(folder: &str) -> Vec<String>;
}

#[wasm_bindgen(raw_module = "./locks.js")]
extern "C" {
    #[wasm_bindgen(js_name = take)]
    fn take_lock(name: &str) -> bool;
    #[wasm_bindgen(js_name = release)]
    fn release_lock(name: &str);
}

fn text(path: &Path) -> &str {
    path.to_str().unwrap_or_default()
}

pub struct Files;

impl Store for Files {
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        if size_of_file(text(path)).is_some_and(|size| size > limit as f64) {
            return Err(ErrorKind::FileTooLarge.into());
        }
        read(text(path)).ok_or(ErrorKind::NotFound.into())
    }

    fn is_file(&self, path: &Path) -> bool {
        size_of_file(text(path)).is_some()
    }

    /// A download replaces no file, so there is no backup.
    fn write(&self, path: &Path, content: &[u8]) -> io::Result<Option<PathBuf>> {
        self.update(path, content).map(|()| None)
    }

    fn update(&self, path: &Path, content: &[u8]) -> io::Result<()> {
        write(text(path), content).then_some(()).ok_or(ErrorKind::StorageFull.into())
    }
}

pub fn write_together(files: &[(&Path, &[u8])]) -> Result<Vec<PathBuf>, WriteError> {
    for &(path, content) in files {
        Files.update(path, content).map_err(|cause| WriteError { path: path.into(), cause })?;
    }
    Ok(Vec::new())
}

/// The folders for the settings and for all else.
pub fn homes() -> Option<[PathBuf; 2]> {
    Some(HOME.with(|home| [home.into(), home.into()]))
}

/// The browser chooses where its dialog opens.
pub fn first_folder() -> PathBuf {
    PathBuf::new()
}

pub fn make_folder_for(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn list(folder: &Path) -> Vec<PathBuf> {
    list_folder(text(folder)).into_iter().map(Into::into).collect()
}

/// A page is given no folders.
pub fn handed_in(_folder: &Path) -> io::Result<Vec<HandedIn>> {
    Err(ErrorKind::NotFound.into())
}

pub fn exists(path: &Path) -> io::Result<bool> {
    Ok(Files.is_file(path))
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    Files.update(to, &Files.read(from, usize::MAX)?)?;
    remove(from)
}

pub fn remove(path: &Path) -> io::Result<()> {
    remove_file(text(path));
    Ok(())
}

pub fn absolute(path: &Path) -> PathBuf {
    path.into()
}

pub fn is_in(folder: &Path, path: &Path) -> bool {
    path.parent() == Some(folder)
}

pub fn is_same_file(first: &Path, second: &Path) -> bool {
    first == second
}

/// Keeps other tabs from a file until it is dropped.
pub struct Lock(Option<String>);

impl Lock {
    /// A page cannot wait. It reads, changes and writes a file without a pause instead.
    pub fn wait_for(_: &Path) -> Self {
        Self(None)
    }

    /// `None` if another tab has it. Only the autosaves have locks, and only at the start.
    pub fn take(path: &Path) -> Option<Self> {
        let name = path.file_stem()?.to_str()?;
        take_lock(name).then(|| Self(Some(name.into())))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.iter().for_each(|name| release_lock(name));
    }
}

/// An opened file has a new folder each time, so what belongs to it is stored under its name.
pub fn lasting_place(path: &Path) -> PathBuf {
    HOME.with(|home| Path::new(home).join("books").join(path.file_name().unwrap_or_default()))
}
