//! One file with all that the game keeps, and its merging with what is here. Other programs are
//! left out, since a file must never bring one in.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tictactree::Match;
use tictactree::formats::{Collection, RecordFormat};
use tictactree::support::files::Store;

use super::folders::{Folders, ProfileId};
use super::json_file::{self, Fields, JsonFile, take_list};
use super::stored_file::{file_name, open_games, write};
use crate::app::platform::files::{self, Files};
use crate::app::services::explain::Explain;
use crate::app::services::notices::Topic;
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::queue::MessageQueue;

/// Version 2 has further profiles. A backup without any is written as version 1.
const VERSION: u64 = 2;
const MAX_MEBIBYTES: usize = 256;

type Merge = fn(&mut Fields, Fields);

/// The stored JSON files. The first lies in the folder for settings, and from [`PERSONAL`] on each
/// profile has its own.
const MERGES: [(&str, Merge); 7] = [
    ("settings.json", add_missing),
    ("profiles.json", merge_lists),
    ("lessons.json", merge_lists),
    ("ratings.json", merge_lists),
    ("friends.json", merge_lists),
    ("puzzles.json", merge_lists),
    ("exercises.json", put_lists_behind),
];
const PERSONAL: usize = 3;

#[derive(Serialize, Deserialize)]
pub struct Backup {
    tictactree_backup: u64,
    /// By their names.
    files: BTreeMap<String, Fields>,
    /// The texts of the list's games, by their names.
    games: BTreeMap<String, String>,
    /// The same for each profile but the first.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    profiles: BTreeMap<ProfileId, Self>,
}

fn path_of(name: &str, folders: &Folders) -> PathBuf {
    if name == MERGES[0].0 { folders.settings() } else { folders.path(name, true) }
}

fn json_file(name: &'static str, folders: &Folders) -> JsonFile {
    JsonFile::new(path_of(name, folders), Topic::Journal(name), |_| None)
}

fn files_of(folders: &Folders) -> &'static [(&'static str, Merge)] {
    &MERGES[if folders.profile == ProfileId::default() { 0 } else { PERSONAL }..]
}

impl Backup {
    pub fn of(folders: &Folders, queue: &MessageQueue) -> Result<Self, Phrase> {
        let mut backup = Self::of_profile(&folders.of_profile(ProfileId::default()), queue)?;
        let entries = backup.files[MERGES[1].0].values().filter_map(Value::as_array).flatten();
        let ids: BTreeSet<_> =
            entries.filter_map(|entry| ProfileId::deserialize(&entry["id"]).ok()).collect();
        for id in ids.into_iter().filter(|&id| id != ProfileId::default()) {
            backup.profiles.insert(id, Self::of_profile(&folders.of_profile(id), queue)?);
            backup.tictactree_backup = VERSION;
        }
        Ok(backup)
    }

    fn of_profile(folders: &Folders, queue: &MessageQueue) -> Result<Self, Phrase> {
        let lacks =
            |name: String, cause| phrase("backup-lacks").with("file", name).nest("cause", cause);
        let file = |&(name, _): &(&'static str, Merge)| {
            let fields = json_file(name, folders).load(queue);
            Ok((name.into(), fields.ok_or_else(|| lacks(name.into(), phrase("error-unreadable")))?))
        };
        let game = |path: PathBuf| {
            let bytes = Files
                .read(&path, MAX_MEBIBYTES << 20)
                .map_err(|error| lacks(file_name(&path), error.explain()))?;
            Ok((file_name(&path), tictactree::support::decode_text(&bytes)))
        };
        let games = files::list(&folders.games())
            .into_iter()
            .filter(|it| RecordFormat::of_path(it).is_ok());
        Ok(Self {
            tictactree_backup: 1,
            profiles: BTreeMap::new(),
            files: files_of(folders).iter().map(file).collect::<Result<_, Phrase>>()?,
            games: games.map(game).collect::<Result<_, Phrase>>()?,
        })
    }

    pub fn read(path: &Path) -> Result<Self, Phrase> {
        let bytes = Files.read(path, MAX_MEBIBYTES << 20).map_err(|error| match error.kind() {
            ErrorKind::FileTooLarge => phrase("error-too-large").count("limit", MAX_MEBIBYTES),
            _ => error.explain(),
        })?;
        let text = tictactree::support::decode_text(&bytes);
        if !text.contains("tictactree_backup") {
            return Err(phrase("error-no-backup"));
        }
        let damage = |error: serde_json::Error| {
            phrase("error-at-line").count("line", error.line()).nest("cause", phrase("error-json"))
        };
        let whole: Value = serde_json::from_str(&text).map_err(damage)?;
        let is_newer = |version: &Value, known| version.as_f64() > Some(known as f64);
        let mut files = whole["files"].as_object().into_iter().flat_map(|it| it.values());
        if is_newer(&whole["tictactree_backup"], VERSION)
            || files.any(|it| is_newer(&it["version"], json_file::VERSION))
        {
            return Err(phrase("error-newer"));
        }
        let backup: Self = serde_json::from_value(whole).map_err(|_| phrase("error-no-backup"))?;
        // A name with a folder in it would lead out of the list.
        let is_plain = |name: &String| {
            !name.contains(['/', '\\', ':']) && RecordFormat::of_path(name.as_ref()).is_ok()
        };
        let is_sound =
            backup.profiles.values().chain([&backup]).flat_map(|it| it.games.keys()).all(is_plain);
        is_sound.then_some(backup).ok_or(phrase("error-no-backup"))
    }

    /// Adds what is not here yet, and returns how many games that was. It can be done again.
    pub fn merge_into(mut self, folders: &Folders, queue: &MessageQueue) -> Result<usize, Phrase> {
        let others = std::mem::take(&mut self.profiles);
        let all = [(ProfileId::default(), self)].into_iter().chain(others);
        all.map(|(id, part)| part.merge_profile(&folders.of_profile(id), queue)).sum()
    }

    fn merge_profile(mut self, folders: &Folders, queue: &MessageQueue) -> Result<usize, Phrase> {
        for &(name, merge) in files_of(folders) {
            let Some(theirs) = self.files.remove(name).filter(|it| !it.is_empty()) else {
                continue;
            };
            if !json_file(name, folders).update(queue, |ours| merge(ours, theirs)) {
                return Err(phrase("error-not-written").with("file", name));
            }
        }
        let mut added = 0;
        for (name, text) in &self.games {
            if let Some(path) = place_for(&folders.games().join(name), text) {
                write(&path, text).map_err(|error| error.explain())?;
                added += 1;
            }
        }
        Ok(added)
    }
}

/// Where a game goes, unless it is here already. One that has gone on differently in two places is
/// kept both ways.
fn place_for(path: &Path, text: &str) -> Option<PathBuf> {
    let only = |games: Collection| games.game(0).ok().filter(|_| games.len() == 1);
    let extension = path.extension().unwrap_or_default().display();
    let copies = (2..).map(|copy| path.with_extension(format!("{copy}.{extension}")));
    for path in [path.to_owned()].into_iter().chain(copies) {
        let Ok(bytes) = Files.read(&path, MAX_MEBIBYTES << 20) else { return Some(path) };
        if tictactree::support::decode_text(&bytes) == text {
            return None;
        }
        let ours: Option<Match> = open_games(&path).ok().and_then(only);
        match ours.zip(Collection::parse(text.as_bytes()).ok().and_then(only)) {
            Some((ours, theirs)) if ours.holds(&theirs) => return None,
            Some((ours, theirs)) if theirs.holds(&ours) => return Some(path),
            _ => {}
        }
    }
    None
}

fn add_missing(ours: &mut Fields, theirs: Fields) {
    theirs.into_iter().for_each(|(name, value)| _ = ours.entry(name).or_insert(value));
}

/// Calls `merge` with each list of ours, and those of their entries that it lacks.
fn for_each_list(
    ours: &mut Fields,
    theirs: Fields,
    merge: fn(Vec<Value>, Vec<Value>) -> Vec<Value>,
) {
    for (name, entries) in theirs {
        let Value::Array(mut new) = entries else { continue };
        let old = take_list(ours, &name);
        let known: HashSet<&Value> = old.iter().collect();
        new.retain(|entry| !known.contains(entry));
        ours.insert(name, merge(old, new).into());
    }
}

/// Interleaves by time, since a rating depends on the order. Each list keeps its own order too.
fn merge_lists(ours: &mut Fields, theirs: Fields) {
    for_each_list(ours, theirs, |old, new| {
        let time = |entry: &Value| entry["time"].as_str()?.parse::<Timestamp>().ok();
        let (mut merged, mut new) = (Vec::new(), new.into_iter().peekable());
        for entry in old {
            merged.extend(std::iter::from_fn(|| new.next_if(|it| time(it) < time(&entry))));
            merged.push(entry);
        }
        merged.into_iter().chain(new).collect()
    });
}

/// Of two entries about the same thing the later counts, so what is open here stays.
fn put_lists_behind(ours: &mut Fields, theirs: Fields) {
    for_each_list(ours, theirs, |old, new| [new, old].concat());
}
