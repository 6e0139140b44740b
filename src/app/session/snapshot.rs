//! A session as one SGF game: the match, and the window's state in two properties of its root.

use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;
use tictactree::Match;

use super::game_file::GameFile;
use super::mode::Mode;
use super::state::{Revision, Session};
use crate::app::services::storage::file_name;

/// Holds words, such as those below.
const STATE_KEY: &str = "KS";
const PAUSED: &str = "paused";
const STUDYING: &str = "browsing";
const UNLISTED: &str = "unlisted";
const UNSAVED: &str = "unsaved";
/// Holds a JSON object.
const FIELDS_KEY: &str = "KW";

/// What a stored game holds beside its match.
#[derive(Default)]
pub struct WindowState {
    words: Vec<String>,
    fields: serde_json::Map<String, serde_json::Value>,
}

impl WindowState {
    /// Takes it out of `game`. Only the window's own files hold it, since it names the person's.
    pub fn take_from(game: &mut Match) -> Self {
        let [words, fields] = [STATE_KEY, FIELDS_KEY].map(|key| {
            let text = game.property(key).unwrap_or_default();
            game.set_property(key, "");
            text
        });
        Self {
            words: words.split_whitespace().map(String::from).collect(),
            fields: serde_json::from_str(&fields).unwrap_or_default(),
        }
    }

    pub fn is_in(game: &Match) -> bool {
        game.property(FIELDS_KEY).is_some()
    }

    /// A copy of `game` that holds it.
    pub fn stored_with(self, game: &Match) -> Match {
        let mut game = game.clone();
        game.set_property(STATE_KEY, &self.words.join(" "));
        game.set_property(FIELDS_KEY, &json!(self.fields).to_string());
        game
    }

    pub fn has(&self, word: &str) -> bool {
        self.words.iter().any(|other| other == word)
    }

    pub fn add_word_if(&mut self, holds: bool, word: &str) {
        self.words.extend(holds.then(|| word.into()));
    }

    pub fn has_fields(&self) -> bool {
        !self.fields.is_empty()
    }

    pub fn fields<Fields: DeserializeOwned>(&self) -> Option<Fields> {
        Fields::deserialize(&self.fields).ok()
    }

    pub fn add_fields(&mut self, fields: impl Serialize) {
        self.fields.extend(json!(fields).as_object().cloned().unwrap_or_default());
    }
}

#[derive(Serialize, Deserialize)]
struct Places {
    file: Option<Place>,
    /// Its path is only a name, so that the whole folder can be moved.
    list_entry: Option<Place>,
}

#[derive(Serialize, Deserialize)]
struct Place {
    path: String,
    fingerprint: Option<String>,
}

impl Place {
    fn of(file: &GameFile, path: String) -> Self {
        Self { path, fingerprint: file.last_seen().map(|it| it.to_string()) }
    }

    fn game_file(self, path: impl FnOnce(String) -> PathBuf) -> GameFile {
        GameFile::new(path(self.path), self.fingerprint.and_then(|it| it.parse().ok()))
    }
}

impl Session {
    pub(super) fn window_state(&self) -> WindowState {
        let mut state = WindowState::default();
        state.add_word_if(self.mode == Mode::Paused, PAUSED);
        state.add_word_if(matches!(self.mode, Mode::Studying | Mode::Retrying), STUDYING);
        state.add_word_if(self.has_unlisted_moves, UNLISTED);
        state.add_word_if(self.unsaved.is_some(), UNSAVED);
        state.add_fields(Places {
            file: self.file().and_then(|it| Some(Place::of(it, it.path().to_str()?.into()))),
            list_entry: self.list_entry().map(|it| Place::of(it, file_name(it.path()))),
        });
        state
    }

    pub(super) fn restored(game: Match, state: &WindowState, list_folder: &Path) -> Self {
        let mode = match (state.has(STUDYING), state.has(PAUSED)) {
            (true, _) => Mode::Studying,
            (false, true) => Mode::Paused,
            (false, false) => Mode::Playing,
        };
        let mut session = Self::new(game, mode);
        // A file that we did not write is in no list yet.
        session.has_unlisted_moves =
            state.has(UNLISTED) || (state.words.is_empty() && !state.has_fields());
        session.unsaved = state.has(UNSAVED).then(Revision::next);
        if let Some(Places { file, list_entry }) = state.fields() {
            let in_list = |name: String| list_folder.join(file_name(Path::new(&name)));
            session.file = file.map(|file| file.game_file(PathBuf::from));
            session.list_entry = list_entry.map(|entry| entry.game_file(in_list));
        }
        session
    }
}
