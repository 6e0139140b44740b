//! A stored JSON object with a version, which several windows may change.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use tictactree::support::files::Store;

use super::stored_file::{WriteStatus, leave_alone, set_aside, write};
use crate::app::platform::files::{Files, Lock};
use crate::app::services::explain::Explain;
use crate::app::services::notices::Topic;
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::queue::MessageQueue;

pub(super) const VERSION: u64 = 1;
const MAX_MEBIBYTES: usize = 64;

pub(super) type Fields = Map<String, Value>;

#[derive(Clone)]
pub(super) struct JsonFile {
    path: PathBuf,
    /// Removes what has a bad value, and says what that was.
    weed: fn(&mut Fields) -> Option<Phrase>,
    status: WriteStatus,
}

impl JsonFile {
    pub fn new(path: PathBuf, topic: Topic, weed: fn(&mut Fields) -> Option<Phrase>) -> Self {
        Self { path, weed, status: WriteStatus::new(topic) }
    }

    /// The file's fields, less any with a bad value; `None` if the file must not be written.
    pub fn load(&self, queue: &MessageQueue) -> Option<Fields> {
        let path = &self.path;
        let refuse = |cause| {
            leave_alone(queue, path, cause);
            None
        };
        let bytes = match Files.read(path, MAX_MEBIBYTES << 20) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return Some(Fields::new());
            }
            Err(error) if error.kind() == ErrorKind::FileTooLarge => {
                return refuse(phrase("error-too-large").count("limit", MAX_MEBIBYTES));
            }
            Err(error) => return refuse(error.explain()),
            Ok(bytes) => bytes,
        };
        let decoded = tictactree::support::decode(&bytes, None);
        let is_guessed = decoded.is_lossy || !decoded.charset.to_string().starts_with("UTF");
        let mut fields = match serde_json::from_str::<Fields>(&decoded.text) {
            Ok(fields) => fields,
            Err(error) => {
                let cause = phrase("error-at-line").count("line", error.line());
                return set_aside(queue, path, cause.nest("cause", phrase("error-json")))
                    .then(Fields::new);
            }
        };
        if fields.get("version").and_then(Value::as_f64) > Some(VERSION as f64) {
            return refuse(phrase("error-newer"));
        }
        if let Some(cause) =
            (self.weed)(&mut fields).or(is_guessed.then(|| phrase("error-not-utf8")))
        {
            set_aside(queue, path, cause).then(|| _ = self.store(fields.clone()))?;
        }
        Some(fields)
    }

    fn store(&self, mut fields: Fields) -> io::Result<()> {
        fields.insert("version".into(), VERSION.into());
        write(&self.path, &format!("{:#}\n", Value::Object(fields)))
    }

    /// Changes the file as it is now, so that another window's changes survive. Returns whether
    /// it was written.
    pub fn update(&self, queue: &MessageQueue, change: impl FnOnce(&mut Fields)) -> bool {
        let _lock = Lock::wait_for(&self.path);
        let Some(mut fields) = self.load(queue) else { return false };
        change(&mut fields);
        let written = self.store(fields);
        let is_written = written.is_ok();
        self.status.report(queue, &self.path, written);
        is_written
    }
}

/// Removes what is no `Entry` from the list called `name`, and says what that was.
pub(super) fn weed_list<Entry: DeserializeOwned>(
    fields: &mut Fields,
    name: &str,
) -> Option<Phrase> {
    let Some(entries) = fields.get_mut(name)?.as_array_mut() else {
        fields.remove(name);
        return Some(phrase("error-json"));
    };
    let count = entries.len();
    entries.retain(|entry| Entry::deserialize(entry).is_ok());
    (entries.len() < count).then(|| phrase("error-entries").count("count", count - entries.len()))
}

pub(super) fn take_list(fields: &mut Fields, name: &str) -> Vec<Value> {
    match fields.remove(name) {
        Some(Value::Array(entries)) => entries,
        _ => Vec::new(),
    }
}
