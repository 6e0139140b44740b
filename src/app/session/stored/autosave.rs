//! The running game's file. Each open window locks one of its own.

use std::fs::{File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bevy::prelude::*;
use tictactree::Match;
use tictactree::formats::{Collection, Fault, RecordError, RecordFormat};

use super::list::{Backlog, new_list_entry, write_entry};
use super::snapshot;
use crate::app::services::explain::Explain;
use crate::app::services::notices::Topic;
use crate::app::services::queue::MessageQueue;
use crate::app::services::storage::{self, Disk, Folders, WriteStatus};
use crate::app::session::mode::Mode;
use crate::app::session::state::Table;

const MAX_WINDOWS: usize = 32;

/// Absent if this window has no file to write.
#[derive(Resource)]
pub(super) struct Autosave(Arc<Slot>);

struct Slot {
    path: PathBuf,
    /// Counts the writes that were queued. If the disk is slow, all but the last are skipped.
    queued: AtomicU64,
    status: WriteStatus,
    _lock: Option<File>,
}

/// What was found in a slot.
enum Content {
    Nothing,
    Game(Box<Match>),
    /// A file that must not be written.
    Untouchable,
}

impl Slot {
    /// `None` if another window has it. Where locks cannot be had at all, it is taken without one.
    fn take(path: PathBuf) -> Option<Self> {
        let lock = storage::lock_file(&path).ok();
        let is_taken = lock
            .as_ref()
            .is_some_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)));
        let status = WriteStatus::new(Topic::Autosave);
        (!is_taken).then_some(Self { path, queued: default(), status, _lock: lock })
    }
}

/// Takes the first slot that is free and may be written, with the table that is stored in it.
pub(super) fn claim(
    folders: &Folders,
    queue: &MessageQueue,
) -> Option<(Autosave, Option<(Table, Mode)>)> {
    let _ = std::fs::create_dir_all(&folders.data);
    let mut paths = (1..=MAX_WINDOWS).map(|window| folders.autosave(window));
    let claimed = paths.by_ref().filter_map(Slot::take).find_map(|slot| {
        let stored = match read(&slot.path, queue) {
            Content::Nothing => None,
            Content::Game(game) => Some(snapshot::restore(*game, &folders.games())),
            Content::Untouchable => return None,
        };
        Some((Autosave(Arc::new(slot)), stored))
    });
    for slot in paths.filter(|path| path.exists()).filter_map(Slot::take) {
        retire(&slot.path, folders, queue);
    }
    claimed
}

/// Moves the game of a further window that has since closed to the list.
fn retire(path: &Path, folders: &Folders, queue: &MessageQueue) {
    let Content::Game(game) = read(path, queue) else { return };
    let (table, _) = snapshot::restore(*game, &folders.games());
    let entry = table.list_entry().cloned().unwrap_or_else(|| new_list_entry(&folders.games()));
    if !table.is_worth_listing() || write_entry(&entry, &table.game_for_file()).is_ok() {
        let _ = std::fs::remove_file(path);
    }
}

fn read(path: &Path, queue: &MessageQueue) -> Content {
    let damage = match Collection::open(path).and_then(|games| Ok((games.game(0)?, games))) {
        Ok((game, games)) if games.len() == 1 => {
            // The next write would make a wrong charset permanent.
            let is_safe = games.fingerprint(0).charset.is_none()
                || storage::set_aside(queue, path, "error-not-utf8".into());
            return if is_safe { Content::Game(Box::new(game)) } else { Content::Untouchable };
        }
        Ok(_) => "error-several-games".into(),
        Err(RecordError::Io(error))
            if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
        {
            return Content::Nothing;
        }
        Err(error @ (RecordError::Io(_) | RecordError::At { fault: Fault::Newer(_), .. })) => {
            storage::leave_alone(queue, path, error.explain());
            return Content::Untouchable;
        }
        Err(error) => error.explain(),
    };
    if storage::set_aside(queue, path, damage) { Content::Nothing } else { Content::Untouchable }
}

pub(super) fn write_changes(
    table: Res<Table>,
    mode: Res<State<Mode>>,
    autosave: If<Res<Autosave>>,
    backlog: Res<Backlog>,
    disk: Res<Disk>,
) {
    if !table.is_changed() {
        return;
    }
    let slot = Arc::clone(&autosave.0.0);
    let ticket = slot.queued.fetch_add(1, Relaxed) + 1;
    let table = table.clone();
    let mode = *mode.get();
    let backlog = backlog.clone();
    disk.queue(move |queue| {
        if slot.queued.load(Relaxed) == ticket {
            backlog.work_off(None, queue);
            let text = snapshot::take(&table, mode).to_text(RecordFormat::Sgf);
            let written = text.and_then(|text| Ok(storage::write(&slot.path, &text)?));
            slot.status.report(queue, &slot.path, written);
        }
    });
}
