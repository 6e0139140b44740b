//! The table as one SGF game: the match, and the window's state in two properties of its root.

use std::path::{Path, PathBuf};

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tictactree::game::{Clock, Origin, Player, Seat, Standing, TimeControl};
use tictactree::{Mark, Match, Rules};

use super::list::newest_entry_of;
use crate::app::services::storage::file_name;
use crate::app::session::game_file::GameFile;
use crate::app::session::match_settings::MatchSettings;
use crate::app::session::mode::Mode;
use crate::app::session::setup::Setup;
use crate::app::session::state::{Seed, Table};

/// Holds any of the words below.
const STATE_KEY: &str = "KS";
const PAUSED: &str = "paused";
const STUDYING: &str = "browsing";
const UNLISTED: &str = "unlisted";
const UNAIDED: &str = "unaided";
const REMATCH: &str = "rematch";
/// Holds [`Surroundings`] as JSON.
const SURROUNDINGS_KEY: &str = "KW";

#[derive(Serialize, Deserialize)]
struct Surroundings {
    board: String,
    exact: bool,
    rule: Option<String>,
    players: [String; 2],
    #[serde(default)]
    names: [String; 2],
    #[serde(default)]
    o_starts: bool,
    #[serde(default)]
    alternates: bool,
    #[serde(default)]
    matched: bool,
    opening: Option<String>,
    /// The main time and the increment. All times are in milliseconds.
    time_control: Option<[u64; 2]>,
    /// What the first and the second seat have left.
    time_left: Option<[u64; 2]>,
    thinking: Option<u64>,
    /// X's wins, draws and losses.
    #[serde(default)]
    score: [u32; 3],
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
        let terms = table.setup.terms;
        let milliseconds = |time: Duration| time.as_millis() as u64;
        Self {
            opening: Some(terms.opening.to_string()),
            time_control: terms.clock.map(|it| [it.main, it.increment].map(milliseconds)),
            time_left: table
                .clock
                .map(|clock| Seat::BOTH.map(|seat| milliseconds(clock.left(seat)))),
            thinking: terms.thinking.map(milliseconds),
            board: table.setup.rules.to_string(),
            exact: table.setup.rules.is_exact(),
            rule: Some(table.setup.rules.rule().to_string()),
            names: table.names.clone(),
            o_starts: table.setup.starter == Mark::O,
            alternates: table.setup.alternates,
            matched: table.setup.is_matched,
            score: [table.score.wins, table.score.draws, table.score.losses],
            players: table.setup.players.map(|player| player.to_string()),
            file: table.file().and_then(|it| Some(StoredPlace::of(it, it.path().to_str()?.into()))),
            list_entry: table.list_entry().map(|it| StoredPlace::of(it, file_name(it.path()))),
        }
    }

    fn setup(&self) -> Option<Setup> {
        let [x, o] = &self.players;
        let rules = self.board.parse::<Rules>().ok()?.with_exact(self.exact);
        Some(Setup {
            rules: self
                .rule
                .as_ref()
                .map_or(Some(rules), |rule| rules.with_rule(rule.parse().ok()?).ok())?,
            players: [x.parse().ok()?, o.parse().ok()?],
            starter: if self.o_starts { Mark::O } else { Mark::X },
            alternates: self.alternates,
            is_matched: self.matched,
            terms: MatchSettings {
                opening: self
                    .opening
                    .as_ref()
                    .and_then(|name| name.parse().ok())
                    .unwrap_or_default(),
                clock: self.time_control(),
                thinking: self.thinking.map(Duration::from_millis),
            },
        })
    }

    fn time_control(&self) -> Option<TimeControl> {
        let [main, increment] = self.time_control?.map(Duration::from_millis);
        (!main.is_zero()).then_some(TimeControl::new(main, increment))
    }

    fn clock(&self) -> Option<Clock> {
        Some(Clock::resumed(self.time_control()?, self.time_left?.map(Duration::from_millis)))
    }
}

pub(super) fn take(table: &Table, mode: Mode) -> Match {
    let mode = match mode {
        Mode::Playing => None,
        Mode::Paused => Some(PAUSED),
        Mode::Studying | Mode::Retrying => Some(STUDYING),
    };
    let flags = [
        table.has_unlisted_moves.then_some(UNLISTED),
        table.is_unaided.then_some(UNAIDED),
        table.is_rematch.then_some(REMATCH),
    ];
    let words: Vec<&str> = mode.into_iter().chain(flags.into_iter().flatten()).collect();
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

    let as_played = Setup {
        rules: game.rules(),
        players: Mark::BOTH.map(|mark| game.player(mark)),
        ..Setup::default()
    };
    let setup = surroundings.as_ref().and_then(Surroundings::setup).unwrap_or(as_played);
    let mut table = Table::new(setup, Seed::given_or_random(None));
    // A file that we did not write is in no list yet.
    table.has_unlisted_moves = has(UNLISTED) || (state.is_none() && surroundings.is_none());
    table.is_unaided = has(UNAIDED) || game.main_line().is_empty();
    table.is_rematch = has(REMATCH);
    table.clock = surroundings.as_ref().and_then(Surroundings::clock);
    match surroundings {
        Some(Surroundings { file, list_entry, names, score: [wins, draws, losses], .. }) => {
            table.names = names;
            table.score = Standing { wins, draws, losses };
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
    // A clock waits until the player is back at the board, and so does another program.
    let waits = table.is_on_the_clock() || matches!(table.mover(), Some(Player::External(_)));
    let mode = match (has(STUDYING), has(PAUSED) || waits) {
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
