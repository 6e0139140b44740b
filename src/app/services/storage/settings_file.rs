//! `settings.json`

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::disk::Disk;
use super::folders::Folders;
use super::stored_file::{WriteStatus, leave_alone, lock_file, set_aside, write};
use crate::app::services::explain::Explain;
use crate::app::services::notices::Topic;
use crate::app::services::phrase::phrase;
use crate::app::services::post::Post;
use crate::app::services::settings::Settings;

const VERSION: u64 = 1;
const MAX_BYTES: u64 = 1 << 20;

type Fields = Map<String, Value>;

/// The file's fields, less any with a bad value; `None` if the file must not be written.
fn load(path: &Path, post: &Post) -> Option<Fields> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes)) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Some(Fields::new());
        }
        Err(error) => {
            leave_alone(post, path, error.explain());
            return None;
        }
        Ok(_) => {}
    }
    let text = tictactree::decode_text(&bytes);
    let mut fields = match serde_json::from_str::<Fields>(&text) {
        Ok(fields) => fields,
        Err(error) => {
            let cause = phrase("error-at-line")
                .count("line", error.line())
                .nest("cause", phrase("error-settings"));
            return set_aside(post, path, cause).then(Fields::new);
        }
    };
    if fields.get("version").and_then(Value::as_f64) > Some(VERSION as f64) {
        leave_alone(post, path, phrase("error-newer"));
        return None;
    }
    let mut invalid = Vec::new();
    fields.retain(|name, value| {
        Settings::deserialize(json!({ name: value }))
            .map_err(|_| invalid.push(name.clone()))
            .is_ok()
    });
    if !invalid.is_empty() {
        let cause = phrase("error-setting-values").with("names", invalid.join(", "));
        set_aside(post, path, cause).then(|| _ = store(path, fields.clone()))?;
    }
    Some(fields)
}

fn store(path: &Path, mut fields: Fields) -> std::io::Result<()> {
    fields.insert("version".into(), VERSION.into());
    write(path, &format!("{:#}\n", Value::Object(fields)))
}

/// Absent if the file must be left alone.
#[derive(Resource, Clone)]
pub(super) struct SettingsFile {
    path: PathBuf,
    stored: Settings,
    status: WriteStatus,
}

/// Reads the settings into `world`, before the first frame.
pub fn load_settings(world: &mut World) -> Settings {
    let path = world.get_resource::<Folders>().map(Folders::settings);
    let fields = path.as_ref().and_then(|path| load(path, world.resource()));
    let mut settings = Settings::default();
    if let Some((path, fields)) = path.zip(fields) {
        settings = Settings::deserialize(fields).unwrap_or_default().scaled(0);
        let status = WriteStatus::new(Topic::Settings);
        world.insert_resource(SettingsFile { path, stored: settings, status });
    }
    world.insert_resource(settings);
    settings
}

pub(super) fn store_changes(
    settings: Res<Settings>,
    mut file: If<ResMut<SettingsFile>>,
    disk: Res<Disk>,
) {
    if file.stored != *settings {
        let before = file.clone();
        let settings = *settings;
        file.stored = settings;
        disk.queue(move |post| before.update(settings, post));
    }
}

impl SettingsFile {
    /// Stores only what has changed, so that another window's changes survive.
    fn update(&self, settings: Settings, post: &Post) {
        let _ = self.path.parent().map(std::fs::create_dir_all);
        let _lock = lock_file(&self.path).and_then(|file| file.lock().map(|()| file));
        let Some(mut fields) = load(&self.path, post) else { return };
        let (old, new) = (json!(self.stored), json!(settings));
        for (name, value) in new.as_object().into_iter().flatten() {
            if old[name] != *value || !fields.contains_key(name) {
                fields.insert(name.clone(), value.clone());
            }
        }
        self.status.report(post, &self.path, store(&self.path, fields));
    }
}
