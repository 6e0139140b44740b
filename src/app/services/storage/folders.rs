use std::path::{Path, PathBuf};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::app::platform::files;

/// It is random, so that the profiles of two computers can be merged. The first one's is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ProfileId(pub u32);

/// Where the game keeps its files. The resource is absent if there is no such place.
#[derive(Resource, Clone, Debug)]
pub struct Folders {
    config: PathBuf,
    /// What all profiles share is here, and so is all of the first one's.
    pub data: PathBuf,
    pub profile: ProfileId,
}

impl Folders {
    pub fn usual() -> Option<Self> {
        files::homes().map(|[config, data]| Self { config, data, profile: default() })
    }

    pub fn in_one(folder: &Path) -> Self {
        Self { config: folder.into(), data: folder.into(), profile: default() }
    }

    pub fn of_profile(&self, profile: ProfileId) -> Self {
        Self { profile, ..self.clone() }
    }

    /// The path of a file or a folder that is the profile's own, or else everyone's.
    pub(super) fn path(&self, name: &str, is_personal: bool) -> PathBuf {
        match self.profile {
            ProfileId(id @ 1..) if is_personal => {
                self.data.join("profiles").join(id.to_string()).join(name)
            }
            _ => self.data.join(name),
        }
    }

    pub(super) fn settings(&self) -> PathBuf {
        self.config.join("settings.json")
    }

    pub fn games(&self) -> PathBuf {
        self.path("games", true)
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
        let name = if window == 1 { format!("{stem}.sgf") } else { format!("{stem}-{window}.sgf") };
        self.path(&name, true)
    }
}
