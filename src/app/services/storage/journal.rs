//! A stored list that only grows. Ratings and streaks are worked out from it, so they cannot
//! disagree with it, and two windows cannot undo each other's progress.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::disk::Disk;
use super::folders::Folders;
use super::json_file::{JsonFile, take_list, weed_list};
use super::reload::Reload;
use crate::app::services::notices::Topic;
use crate::app::services::queue::MessageQueue;

const ENTRIES: &str = "entries";

/// Equal entries count as one, so an entry that can recur should hold its time.
pub trait Entry: Serialize + DeserializeOwned + Send + Sync + 'static {
    /// The file's name.
    const FILE: &str;
    /// Whether each profile has its own.
    const IS_PERSONAL: bool = false;
}

#[derive(Resource)]
pub struct Journal<Kind: Entry> {
    entries: Vec<Kind>,
    /// Absent if the file must be left alone.
    file: Option<JsonFile>,
    /// All that this window knows of, as it is written. Only the writing thread locks it.
    known: Arc<Mutex<Vec<Value>>>,
}

pub fn journal_plugin<Kind: Entry>(app: &mut App) {
    app.add_systems(PreStartup, load::<Kind>)
        .add_systems(PreUpdate, load::<Kind>.run_if(on_message::<Reload>));
}

fn load<Kind: Entry>(
    folders: Option<Res<Folders>>,
    queue: Res<MessageQueue>,
    mut commands: Commands,
) {
    commands.insert_resource(Journal::<Kind>::read(folders.as_deref(), &queue));
}

impl<Kind: Entry> Journal<Kind> {
    pub fn read(folders: Option<&Folders>, queue: &MessageQueue) -> Self {
        let path = folders.map(|folders| folders.path(Kind::FILE, Kind::IS_PERSONAL));
        let weed = |fields: &mut _| weed_list::<Kind>(fields, ENTRIES);
        let file = path.map(|path| JsonFile::new(path, Topic::Journal(Kind::FILE), weed));
        let mut fields = file.as_ref().and_then(|file| file.load(queue));
        let known = fields.as_mut().map(|it| take_list(it, ENTRIES)).unwrap_or_default();
        Self {
            entries: known.iter().filter_map(|entry| Kind::deserialize(entry).ok()).collect(),
            file: file.filter(|_| fields.is_some()),
            known: Arc::new(Mutex::new(known)),
        }
    }

    /// The oldest first.
    pub fn entries(&self) -> &[Kind] {
        &self.entries
    }

    /// Writes `entry`, and any that the file lacks because an earlier write failed.
    pub fn add(&mut self, entry: Kind, disk: &Disk) {
        let new = json!(entry);
        self.entries.push(entry);
        let Some(file) = self.file.clone() else { return };
        let known = Arc::clone(&self.known);
        disk.queue(move |queue| {
            let mut known = known.lock().unwrap_or_else(PoisonError::into_inner);
            known.push(new);
            file.update(queue, |fields| {
                let mut entries = take_list(fields, ENTRIES);
                let stored: HashSet<&Value> = entries.iter().collect();
                let missing: Vec<Value> =
                    known.iter().filter(|it| !stored.contains(it)).cloned().collect();
                entries.extend(missing);
                fields.insert(ENTRIES.into(), entries.into());
            });
        });
    }
}
