//! `exercises.json`: what is open in the lab and in Learn. Each has lists of its own in it.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use super::disk::Disk;
use super::folders::Folders;
use super::json_file::{Fields, JsonFile, take_list, weed_list};
use super::reload::Reload;
use crate::app::services::notices::Topic;
use crate::app::services::queue::MessageQueue;

const FILE: &str = "exercises.json";

/// An entry that takes the place of the earlier one with its key. A window writes only those that
/// it has changed, so another window's survive.
pub trait Keyed: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// The name of its list in the file.
    const LIST: &str;
    /// Whether each profile has its own.
    const IS_PERSONAL: bool = false;
    /// Beyond so many, the one that was changed longest ago is dropped.
    const LIMIT: usize = usize::MAX;

    fn has_key_of(&self, other: &Self) -> bool;

    /// An empty entry only removes the earlier one.
    fn is_empty(&self) -> bool {
        false
    }
}

#[derive(Resource)]
pub struct StoredList<Kind: Keyed> {
    entries: Vec<Kind>,
    /// Absent if the file must be left alone.
    file: Option<JsonFile>,
    /// The changes that wait for the disk. It is never locked during a write.
    unwritten: Arc<Mutex<Vec<Kind>>>,
}

pub fn stored_list_plugin<Kind: Keyed>(app: &mut App) {
    app.add_systems(PreStartup, load::<Kind>)
        .add_systems(PreUpdate, load::<Kind>.run_if(on_message::<Reload>));
}

fn load<Kind: Keyed>(
    folders: Option<Res<Folders>>,
    queue: Res<MessageQueue>,
    mut commands: Commands,
) {
    let file = folders.map(|folders| {
        let weed = |fields: &mut _| weed_list::<Kind>(fields, Kind::LIST);
        JsonFile::new(folders.path(FILE, Kind::IS_PERSONAL), Topic::Journal(FILE), weed)
    });
    let mut fields = file.as_ref().and_then(|file| file.load(&queue));
    let mut entries = Vec::new();
    fields.iter_mut().flat_map(parse::<Kind>).for_each(|entry| insert(&mut entries, entry));
    let file = file.filter(|_| fields.is_some());
    commands.insert_resource(StoredList { entries, file, unwritten: default() });
}

fn parse<Kind: Keyed>(fields: &mut Fields) -> Vec<Kind> {
    let values = take_list(fields, Kind::LIST).into_iter();
    values.filter_map(|value| Kind::deserialize(value).ok()).collect()
}

fn insert<Kind: Keyed>(entries: &mut Vec<Kind>, entry: Kind) {
    entries.retain(|it| !it.has_key_of(&entry));
    entries.extend((!entry.is_empty()).then_some(entry));
    entries.drain(..entries.len().saturating_sub(Kind::LIMIT));
}

impl<Kind: Keyed> StoredList<Kind> {
    /// The one that was changed last comes last.
    pub fn entries(&self) -> &[Kind] {
        &self.entries
    }

    pub fn find(&self, like: &Kind) -> Option<&Kind> {
        self.entries.iter().find(|it| it.has_key_of(like))
    }

    /// Takes `entry` for stored, as a default may be, so that only a change to it is written.
    pub fn assume(&mut self, entry: Kind) {
        insert(&mut self.entries, entry);
    }

    /// Writes `entry` if it is new, along with any whose write has failed.
    pub fn put(&mut self, entry: Kind, disk: &Disk) {
        if self.find(&entry).map_or(entry.is_empty(), |known| *known == entry) {
            return;
        }
        self.assume(entry.clone());
        let Some(file) = self.file.clone() else { return };
        let unwritten = Arc::clone(&self.unwritten);
        let mut waiting = unwritten.lock().unwrap_or_else(PoisonError::into_inner);
        waiting.retain(|it| !it.has_key_of(&entry));
        waiting.push(entry);
        drop(waiting);
        disk.queue(move |queue| {
            let waiting = || unwritten.lock().unwrap_or_else(PoisonError::into_inner);
            // If the disk is slower than the typing, one write takes several changes.
            let changes = waiting().clone();
            let change = |fields: &mut _| {
                let mut entries = parse(fields);
                changes.iter().for_each(|entry| insert(&mut entries, entry.clone()));
                fields.insert(Kind::LIST.into(), json!(entries));
            };
            if !changes.is_empty() && file.update(queue, change) {
                waiting().retain(|entry| !changes.contains(entry));
            }
        });
    }
}
