//! The list of engines, worked out from the stored changes to it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tictactree::game::EngineName;

use crate::app::platform;
use crate::app::services::stage::Stage;
use crate::app::services::storage::{Disk, Entry, Journal, journal_plugin};

const LONGEST_MOVE: u64 = 3_600;

pub fn plugin(app: &mut App) {
    app.add_plugins(journal_plugin::<Stored>).init_resource::<Engines>().add_message::<Change>();
    app.add_systems(Update, record.in_set(Stage::Apply));
}

#[derive(Message, Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "change", rename_all = "lowercase")]
pub enum Change {
    Add {
        name: String,
        path: PathBuf,
    },
    Remove {
        name: String,
    },
    /// Whose hints are given; with `None`, Master's.
    Hints {
        name: Option<String>,
    },
    Time {
        seconds: u64,
    },
}

#[derive(Serialize, Deserialize)]
struct Stored {
    time: String,
    #[serde(flatten)]
    change: Change,
}

impl Entry for Stored {
    const FILE: &str = "engines.json";
}

#[derive(Resource, Clone)]
pub struct Engines {
    /// The oldest first.
    known: Vec<(EngineName, PathBuf)>,
    pub adviser: Option<EngineName>,
    /// For a move or a hint.
    pub time: Duration,
}

impl Default for Engines {
    fn default() -> Self {
        Self { known: Vec::new(), adviser: None, time: Duration::from_secs(1) }
    }
}

impl Engines {
    pub fn all(&self) -> impl Iterator<Item = (EngineName, &Path)> {
        self.known.iter().map(|(name, path)| (*name, path.as_path()))
    }

    pub fn path_of(&self, wanted: EngineName) -> Option<&Path> {
        self.all().find(|&(name, _)| name == wanted).map(|(_, path)| path)
    }

    /// The name that `path` has in the list, or else `given`, with a number if another has that.
    pub(super) fn name_for(&self, path: &Path, given: EngineName) -> EngineName {
        let stem = &given.as_str()[..given.as_str().floor_char_boundary(27)];
        let numbered = (2..).filter_map(|number: u32| EngineName::new(&format!("{stem} {number}")));
        let own = self.all().find(|&(_, other)| other == path).map(|(name, _)| name);
        own.or_else(|| {
            [given].into_iter().chain(numbered).find(|&name| self.path_of(name).is_none())
        })
        .unwrap_or(given)
    }

    pub(super) fn apply(&mut self, change: &Change) {
        match change {
            Change::Add { name, path } => {
                let name = EngineName::new(name);
                self.known.retain(|&(other, _)| Some(other) != name);
                self.known.extend(name.zip(Some(path.clone())));
            }
            Change::Remove { name } => {
                self.known.retain(|&(other, _)| Some(other) != EngineName::new(name))
            }
            Change::Hints { name } => self.adviser = name.as_deref().and_then(EngineName::new),
            Change::Time { seconds } => {
                self.time = Duration::from_secs((*seconds).clamp(1, LONGEST_MOVE))
            }
        }
        self.adviser = self.adviser.filter(|&name| self.path_of(name).is_some());
    }
}

fn record(
    mut changes: MessageReader<Change>,
    mut journal: ResMut<Journal<Stored>>,
    mut engines: ResMut<Engines>,
    disk: Res<Disk>,
) {
    if journal.is_added() {
        journal.entries().iter().for_each(|stored| engines.apply(&stored.change));
    }
    for change in changes.read() {
        engines.apply(change);
        journal
            .add(Stored { time: platform::timestamp().to_string(), change: change.clone() }, &disk);
    }
}
