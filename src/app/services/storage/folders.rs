use std::path::{Path, PathBuf};

use bevy::prelude::*;

/// Where the game keeps its files. The resource is absent if there is no such place.
#[derive(Resource, Clone, Debug)]
pub struct Folders {
    config: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    /// `$TICTACTREE_HOME` if it is set, and otherwise the platform's usual folders.
    pub fn usual() -> Option<Self> {
        if let Some(home) = std::env::var_os("TICTACTREE_HOME").filter(|home| !home.is_empty()) {
            return Some(Self::in_one(Path::new(&home)));
        }
        let folders = directories::ProjectDirs::from("", "", "tictactree")?;
        Some(Self { config: folders.config_dir().into(), data: folders.data_dir().into() })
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
