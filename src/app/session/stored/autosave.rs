//! The files of the live game and the studied game. Each open window locks a number, and has the
//! pair with that number in every profile.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bevy::prelude::*;
use tictactree::Match;
use tictactree::formats::{Fault, RecordError, RecordFormat};
use tictactree::game::Origin;
use tictactree::support::files::Store;

use super::list::{Backlog, newest_entry_of, write_entry};
use crate::app::platform::files::{self, Files, Lock};
use crate::app::services::explain::Explain;
use crate::app::services::notices::Topic;
use crate::app::services::queue::MessageQueue;
use crate::app::services::storage::{self, Disk, Folders, WriteStatus};
use crate::app::session::game_file::GameFile;
use crate::app::session::live::{Live, Seed, can_go_on};
use crate::app::session::mode::Mode;
use crate::app::session::snapshot::WindowState;
use crate::app::session::state::Session;
use crate::app::session::studied::Studied;

const MAX_WINDOWS: usize = 32;

/// Absent if this window has no files to write.
#[derive(Resource)]
pub struct Autosave {
    live: Arc<Slot>,
    studied: Arc<Slot>,
    window: usize,
    lock: Lock,
}

struct Slot {
    path: PathBuf,
    /// Counts the writes that were queued. If the disk is slow, all but the last are skipped.
    queued: AtomicU64,
    status: WriteStatus,
}

/// What a window's files hold.
#[derive(Default)]
pub(super) struct Stored {
    pub live: Option<Live>,
    pub studied: Option<Studied>,
    /// A release with one board stored a game that was being studied in place of the live one.
    pub displaced: Option<Studied>,
}

/// A file that must not be written.
struct Untouchable;

impl Autosave {
    /// `None` if another window has it. Where locks cannot be had at all, it is taken without one.
    fn take(folders: &Folders, window: usize) -> Option<Self> {
        let lock = Lock::take(&folders.of_profile(default()).autosave(window))?;
        Some(Self::at(folders, window, lock))
    }

    fn at(folders: &Folders, window: usize, lock: Lock) -> Self {
        let slot = |path, topic| {
            Arc::new(Slot { path, queued: default(), status: WriteStatus::new(topic) })
        };
        Self {
            live: slot(folders.autosave(window), Topic::Autosave),
            studied: slot(folders.study(window), Topic::StudyAutosave),
            window,
            lock,
        }
    }

    fn read(&self, list: &Path, seed: Seed, queue: &MessageQueue) -> Result<Stored, Untouchable> {
        let open = |slot: &Slot| {
            Ok(read(&slot.path, queue)?.map(|mut game| {
                let state = WindowState::take_from(&mut game);
                (Session::restored(game, &state, list), state)
            }))
        };
        let (live, studied) = (open(&self.live)?, open(&self.studied)?);
        let mut stored = Stored { studied: studied.map(|(it, _)| Studied::of(it)), ..default() };
        let Some((mut session, state)) = live else { return Ok(stored) };
        let game = &session.game;
        // The first release did not note which entry was the running game's.
        if !state.has_fields() && game.origin() == Origin::Played && !session.has_unlisted_moves {
            session.list_entry = newest_entry_of(list, game);
        }
        let is_studied =
            game.origin() == Origin::File || (session.mode == Mode::Studying && !can_go_on(game));
        stored.displaced = is_studied.then(|| Studied::of(session.clone()));
        let live = Live::restored(session, &state, seed);
        stored.live = Some(if is_studied { live.into_next() } else { live });
        Ok(stored)
    }

    /// Moves the games of a further window that has since closed to the list.
    fn retire(self, stored: Stored, list: &Path) {
        let live = stored.live.filter(|it| it.is_to_be_listed());
        let live = live.map(|live| (live.list_entry.clone(), live.for_list()));
        let studied = [stored.studied, stored.displaced].into_iter().flatten();
        let studied = studied.filter(|it| it.has_unlisted_moves && !it.is_blank());
        let mut games = studied.map(|it| (it.list_entry.clone(), it.game.clone())).chain(live);
        let write = |(entry, game): (Option<GameFile>, Match)| {
            write_entry(&entry.unwrap_or_else(|| GameFile::new_in(list)), &game)
        };
        if games.try_for_each(write).is_ok() {
            let _ = [self.live, self.studied].map(|slot| files::remove(&slot.path));
        }
    }
}

/// Takes the first pair of files that is free and may be written, with the games in it. A window
/// that `held` another profile's keeps its number, since a browser gives locks only at the start.
pub(super) fn claim(
    folders: &Folders,
    held: Option<Autosave>,
    seed: Seed,
    queue: &MessageQueue,
) -> Option<(Autosave, Stored)> {
    let read = |autosave: Autosave| {
        let stored = autosave.read(&folders.games(), seed, queue).ok()?;
        Some((autosave, stored))
    };
    if let Some(kept) = held.and_then(|it| read(Autosave::at(folders, it.window, it.lock))) {
        return Some(kept);
    }
    let open = |window| read(Autosave::take(folders, window)?);
    let mut windows = 1..=MAX_WINDOWS;
    let claimed = windows.find_map(open);
    for (autosave, stored) in
        windows.filter(|&it| Files.is_file(&folders.autosave(it))).filter_map(open)
    {
        autosave.retire(stored, &folders.games());
    }
    claimed
}

fn read(path: &Path, queue: &MessageQueue) -> Result<Option<Match>, Untouchable> {
    let damage = match storage::open_games(path).and_then(|games| Ok((games.game(0)?, games))) {
        Ok((game, games)) if games.len() == 1 => {
            // The next write would make a wrong charset permanent.
            let is_safe = games.fingerprint(0).charset.is_none()
                || storage::set_aside(queue, path, "error-not-utf8".into());
            return is_safe.then_some(Some(game)).ok_or(Untouchable);
        }
        Ok(_) => "error-several-games".into(),
        Err(RecordError::Io(error))
            if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
        {
            return Ok(None);
        }
        Err(error @ (RecordError::Io(_) | RecordError::At { fault: Fault::Newer(_), .. })) => {
            storage::leave_alone(queue, path, error.explain());
            return Err(Untouchable);
        }
        Err(error) => error.explain(),
    };
    storage::set_aside(queue, path, damage).then_some(None).ok_or(Untouchable)
}

pub fn write_changes(
    live: Res<Live>,
    studied: Res<Studied>,
    autosave: If<Res<Autosave>>,
    backlog: Res<Backlog>,
    disk: Res<Disk>,
) {
    // What is sent to a friend next relies on this very write.
    let is_vital = live.friend().is_some();
    let write = |slot: &Arc<Slot>, snapshot: Box<dyn FnOnce() -> Match + Send>| {
        let (slot, backlog) = (Arc::clone(slot), backlog.clone());
        let ticket = slot.queued.fetch_add(1, Relaxed) + 1;
        disk.queue(move |queue| {
            if is_vital || slot.queued.load(Relaxed) == ticket {
                // The snapshot names the game's entry as the list has it by then.
                backlog.work_off(None, queue);
                let text = snapshot().to_text(RecordFormat::Sgf);
                let written = text.and_then(|text| Ok(storage::write(&slot.path, &text)?));
                slot.status.report(queue, &slot.path, written);
            }
        });
    };
    // First, since a displaced game leaves the live game's file for this one.
    if studied.is_changed() && !studied.is_placeholder() {
        let studied = studied.clone();
        write(
            &autosave.studied,
            Box::new(move || studied.window_state().stored_with(&studied.game)),
        );
    }
    if live.is_changed() {
        let live = live.clone();
        write(&autosave.live, Box::new(move || live.for_autosave()));
    }
}
