//! `settings.json`

use bevy::prelude::*;
use serde::Deserialize;
use serde_json::json;

use super::disk::Disk;
use super::folders::Folders;
use super::json_file::{Fields, JsonFile};
use crate::app::services::notices::Topic;
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::settings::Settings;

/// Absent if the file must be left alone.
#[derive(Resource)]
pub(super) struct SettingsFile {
    file: JsonFile,
    stored: Settings,
}

fn weed(fields: &mut Fields) -> Option<Phrase> {
    let mut invalid = Vec::new();
    fields.retain(|name, value| {
        Settings::deserialize(json!({ name: value }))
            .map_err(|_| invalid.push(name.clone()))
            .is_ok()
    });
    (!invalid.is_empty()).then(|| phrase("error-setting-values").with("names", invalid.join(", ")))
}

/// Reads the settings into `world`, before the first frame.
pub fn load_settings(world: &mut World) -> Settings {
    let path = world.get_resource::<Folders>().map(Folders::settings);
    let file = path.map(|path| JsonFile::new(path, Topic::Settings, weed));
    let fields = file.as_ref().and_then(|file| file.load(world.resource()));
    let mut settings = Settings::default();
    if let Some((file, fields)) = file.zip(fields) {
        settings = Settings::deserialize(fields).unwrap_or_default().scaled(0);
        world.insert_resource(SettingsFile { file, stored: settings });
    }
    world.insert_resource(settings);
    settings
}

/// Stores only the fields that have changed.
pub(super) fn store_changes(
    settings: Res<Settings>,
    mut state: If<ResMut<SettingsFile>>,
    disk: Res<Disk>,
) {
    if state.stored == *settings {
        return;
    }
    let old = json!(std::mem::replace(&mut state.stored, *settings));
    let new = json!(*settings);
    let file = state.file.clone();
    disk.queue(move |queue| {
        file.update(queue, |fields| {
            for (name, value) in new.as_object().into_iter().flatten() {
                if old[name] != *value || !fields.contains_key(name) {
                    fields.insert(name.clone(), value.clone());
                }
            }
        });
    });
}
