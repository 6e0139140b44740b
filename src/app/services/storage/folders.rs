use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::app::platform::files;

/// Where the game keeps its files. The resource is absent if there is no such place.
#[derive(Resource, Clone, Debug)]
pub struct Folders {
    config: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    pub fn usual() -> Option<Self> {
        files::homes().map(|[config, data]| Self { config, data })
    }

    pub fn in_one(folder: &Path) -> Self {
        Self { config: folder.into(), data: folder.into() }
    }

    pub(super) fn settings(&self) -> PathBuf {
        self.config.join("settings.json")
    }

    pub fn games(&self) -> PathBuf {
        self.data.join("games")
    }

    /// The studied game of the window with this number.
    pub fn study(&self, window: usize) -> PathBuf {
        self.numbered("study", window)
    }

    /// The live game of the window with this number, counted from 1.
    pub fn autosave(&self, window: usize) -> PathBuf {
        self.numbered("autosave", window)
    }

    fn numbered(&self, stem: &str, window: usize) -> PathBuf {
        self.data.join(if window == 1 {
            format!("{stem}.sgf")
        } else {
            format!("{stem}-{window}.sgf")
        })
    }
}
