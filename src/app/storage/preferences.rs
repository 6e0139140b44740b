//! `settings.json`

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{cannot_keep, leave_alone, lock_file, set_aside, write};
use crate::app::explain::Explain;
use crate::app::notices::Notices;
use crate::app::settings::Settings;
use crate::app::words::phrase;

const VERSION: u64 = 1;
const MAX_BYTES: u64 = 1 << 20;

type Fields = Map<String, Value>;

/// The file's fields, less any with a bad value; `None` if the file must not be written.
fn load(path: &Path, notices: &mut Notices) -> Option<Fields> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes)) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Some(Fields::new());
        }
        Err(error) => {
            leave_alone(path, error.explain(), notices);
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
            return set_aside(path, cause, notices).then(Fields::new);
        }
    };
    if fields.get("version").and_then(Value::as_f64) > Some(VERSION as f64) {
        leave_alone(path, phrase("error-newer"), notices);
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
        set_aside(path, cause, notices).then(|| store(path, fields.clone(), notices))?;
    }
    Some(fields)
}

fn store(path: &Path, mut fields: Fields, notices: &mut Notices) {
    fields.insert("version".into(), VERSION.into());
    if let Err(error) = write(path, &format!("{:#}\n", Value::Object(fields))) {
        notices.problem(cannot_keep(path, &error));
    }
}

/// The settings, and the file's path unless it must be left alone.
pub fn read(path: PathBuf, notices: &mut Notices) -> (Settings, Option<PathBuf>) {
    let Some(fields) = load(&path, notices) else { return (Settings::default(), None) };
    (Settings::deserialize(fields).unwrap_or_default().scaled(0), Some(path))
}

/// Stores only what has changed, so that another window's changes survive.
pub fn update(path: &Path, old: Settings, new: Settings, notices: &mut Notices) {
    let _ = path.parent().map(std::fs::create_dir_all);
    let _turn = lock_file(path).and_then(|file| file.lock().map(|()| file));
    let Some(mut fields) = load(path, notices) else { return };
    let (old, new) = (json!(old), json!(new));
    for (name, value) in new.as_object().into_iter().flatten() {
        if old[name] != *value || !fields.contains_key(name) {
            fields.insert(name.clone(), value.clone());
        }
    }
    store(path, fields, notices);
}
