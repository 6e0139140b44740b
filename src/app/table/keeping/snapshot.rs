//! The table as one SGF game: the match, and the window's state in two properties of its root.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tictactree::{Mark, Match, Origin, Rules};

use super::list::newest_entry_of;
use crate::app::services::storage::file_name;
use crate::app::table::game_file::GameFile;
use crate::app::table::mode::Mode;
use crate::app::table::state::{Seed, Setup, Table};

/// Holds any of the three words below.
const STATE_KEY: &str = "KS";
const PAUSED: &str = "paused";
const STUDYING: &str = "browsing";
const UNLISTED: &str = "unlisted";
/// Holds [`Surroundings`] as JSON.
const SURROUNDINGS_KEY: &str = "KW";

#[derive(Serialize, Deserialize)]
struct Surroundings {
    board: String,
    exact: bool,
    players: [String; 2],
    file: Option<StoredPlace>,
    /// Its path is only a name, so that the whole folder can be moved.
    list_entry: Option<StoredPlace>,
}

#[derive(Serialize, Deserialize)]
struct StoredPlace {
    path: String,
    fingerprint: Option<String>,
}

impl StoredPlace {
    fn of(file: &GameFile, path: String) -> Self {
        Self { path, fingerprint: file.last_seen().map(|it| it.to_string()) }
    }

    fn game_file(self, path: impl FnOnce(String) -> PathBuf) -> GameFile {
        GameFile::new(path(self.path), self.fingerprint.and_then(|it| it.parse().ok()))
    }
}

impl Surroundings {
    fn of(table: &Table) -> Self {
        Self {
            board: table.setup.rules.to_string(),
            exact: table.setup.rules.is_exact(),
            players: table.setup.players.map(|player| player.to_string()),
            file: table.file().and_then(|it| Some(StoredPlace::of(it, it.path().to_str()?.into()))),
            list_entry: table.list_entry().map(|it| StoredPlace::of(it, file_name(it.path()))),
        }
    }

    fn setup(&self) -> Option<Setup> {
        let [x, o] = &self.players;
        let rules = self.board.parse::<Rules>().ok()?.with_exact(self.exact);
        Some(Setup { rules, players: [x.parse().ok()?, o.parse().ok()?] })
    }
}

pub(super) fn take(table: &Table, mode: Mode) -> Match {
    let mode = match mode {
        Mode::Playing => None,
        Mode::Paused => Some(PAUSED),
        Mode::Studying | Mode::Retrying => Some(STUDYING),
    };
    let words: Vec<&str> =
        mode.into_iter().chain(table.has_unlisted_moves.then_some(UNLISTED)).collect();
    let mut game = table.game_for_file();
    game.set_property(STATE_KEY, &words.join(" "));
    game.set_property(SURROUNDINGS_KEY, &serde_json::json!(Surroundings::of(table)).to_string());
    game
}

pub(super) fn restore(mut game: Match, list_folder: &Path) -> (Table, Mode) {
    let state = game.property(STATE_KEY);
    let has = |word| state.iter().flat_map(|state| state.split(' ')).any(|other| other == word);
    let surroundings: Option<Surroundings> =
        game.property(SURROUNDINGS_KEY).and_then(|json| serde_json::from_str(&json).ok());
    forget_window_state(&mut game);

    let as_played =
        Setup { rules: game.rules(), players: Mark::BOTH.map(|mark| game.player(mark)) };
    let setup = surroundings.as_ref().and_then(Surroundings::setup).unwrap_or(as_played);
    let mut table = Table::new(setup, Seed::given_or_random(None));
    // A file that we did not write is in no list yet.
    table.has_unlisted_moves = has(UNLISTED) || (state.is_none() && surroundings.is_none());
    match surroundings {
        Some(Surroundings { file, list_entry, .. }) => {
            table.file = file.map(|file| file.game_file(PathBuf::from));
            let in_list = |name: String| list_folder.join(file_name(Path::new(&name)));
            table.list_entry = list_entry.map(|entry| entry.game_file(in_list));
        }
        // The first release did not note which entry was the running game's.
        None if game.origin() == Origin::Played && !table.has_unlisted_moves => {
            table.list_entry = newest_entry_of(list_folder, &game);
        }
        None => {}
    }
    table.game = game;
    let mode = match (has(STUDYING), has(PAUSED)) {
        (true, _) => Mode::Studying,
        (false, true) => Mode::Paused,
        (false, false) => Mode::Playing,
    };
    (table, mode)
}

/// Removes what only the autosave file should hold, such as the paths of the person's files.
pub fn forget_window_state(game: &mut Match) {
    for key in [STATE_KEY, SURROUNDINGS_KEY] {
        game.set_property(key, "");
    }
}
