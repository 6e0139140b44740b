//! The list of games: a file for each, so that windows never contend for one.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use tictactree::Match;
use tictactree::formats::{RecordError, RecordFormat};

use crate::app::platform::files;
use crate::app::services::notices::Topic;
use crate::app::services::queue::MessageQueue;
use crate::app::services::storage::{Disk, WriteStatus, open_games};
use crate::app::session::events::Listed;
use crate::app::session::game_file::GameFile;

/// The newest first.
pub fn listed_files(folder: &Path) -> Vec<PathBuf> {
    let mut paths = files::list(folder);
    paths.retain(|it| RecordFormat::of_path(it).is_ok());
    paths.sort_by(|a, b| b.cmp(a));
    paths
}

/// The newest entry, if it holds the same main line as `game`.
pub(super) fn newest_entry_of(folder: &Path, game: &Match) -> Option<GameFile> {
    let path = listed_files(folder).into_iter().next()?;
    let games = open_games(&path).ok()?;
    let moves =
        |game: &Match| game.turns_to(game.main_end()).map(|it| it.played).collect::<Vec<_>>();
    let listed = games.game(0).ok()?;
    (listed.start() == game.start() && moves(&listed) == moves(game))
        .then(|| GameFile::new(path, Some(games.fingerprint(0))))
}

pub(super) fn write_entry(entry: &GameFile, game: &Match) -> Result<(), RecordError> {
    files::make_folder_for(entry.path())?;
    entry.save(game).map(drop)
}

/// The games that are still to be written. One that fails, on a full disk say, waits here.
#[derive(Resource, Clone)]
pub struct Backlog {
    games: Arc<Mutex<Vec<(GameFile, Match)>>>,
    status: WriteStatus,
}

impl Default for Backlog {
    fn default() -> Self {
        Self { games: default(), status: WriteStatus::new(Topic::GameList) }
    }
}

impl Backlog {
    /// Adds `new`, and writes what it can, in order. Only the writing thread calls this.
    pub fn work_off(&self, new: Option<(GameFile, Match)>, queue: &MessageQueue) {
        let mut games = self.games.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((entry, game)) = new {
            games.retain(|(waiting, _)| waiting.path() != entry.path());
            games.push((entry, game));
        }
        let Some(first) = games.first().map(|(entry, _)| entry.path().to_owned()) else { return };
        let mut written = Ok(());
        games.retain(|(entry, game)| {
            write_entry(entry, game).map_err(|error| written = Err(error)).is_err()
        });
        self.status.report(queue, &first, written);
    }
}

pub(super) fn write_listed_game(listed: On<Listed>, backlog: Res<Backlog>, disk: Res<Disk>) {
    let (new, backlog) = ((listed.0.clone(), (*listed.1).clone()), backlog.clone());
    disk.queue(move |queue| backlog.work_off(Some(new), queue));
}
