//! What lasts between runs: the running game, the list of games and the settings.
//!
//! One thread does all the writing, in order. `docs/files.md` describes the files.

mod archive;
mod autosave;
mod folders;
mod preferences;

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;

pub use archive::{Archive, Listed};
use autosave::Slot;
use bevy::prelude::*;
pub use folders::Folders;

use super::Stage;
use super::action::Action;
use super::explain::Explain;
use super::files::file_name;
use super::jobs::Jobs;
use super::notices::Notices;
use super::screen::{Screen, Tab};
use super::session::{Revision, Session};
use super::settings::Settings;
use super::turn::Happening;
use super::words::{Phrase, phrase};

pub fn plugin(app: &mut App) {
    app.init_resource::<Archive>();
    app.add_systems(Update, (collect_news.in_set(Stage::Collect), keep.in_set(Stage::Start)));
    app.add_systems(
        Last,
        (|storage: Res<Storage>| storage.flush())
            .run_if(on_message::<AppExit>)
            .after(bevy::window::ExitSystems),
    );
}

type Task = Box<dyn FnOnce(&mut Notices) + Send>;

/// What the writing thread and the frame loop hand each other.
#[derive(Default)]
struct Mailbox {
    /// The latest state of the game. If the disk is slow, the ones before it are skipped.
    latest: Revision,
    notices: Notices,
    archive: Option<Archive>,
    jobs: Jobs,
    /// Whether the last autosave failed, so that the failure is reported only once.
    autosave_failed: bool,
}

fn lock(mailbox: &Mutex<Mailbox>) -> MutexGuard<'_, Mailbox> {
    mailbox.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Resource)]
pub struct Storage {
    pub folders: Option<Folders>,
    slot: Option<Arc<Slot>>,
    /// `None` if the settings file must be left alone.
    settings_file: Option<PathBuf>,
    saved_settings: Settings,
    mailbox: Arc<Mutex<Mailbox>>,
    writer: Option<(Sender<Task>, JoinHandle<()>)>,
}

impl Storage {
    /// Reads the settings and the saved game. Whatever is wrong with them goes into `notices`.
    pub fn open(
        folders: Option<Folders>,
        notices: &mut Notices,
    ) -> (Self, Settings, Option<Session>) {
        let (mailbox, (sender, tasks)) = (Arc::<Mutex<Mailbox>>::default(), channel::<Task>());
        let shared = Arc::clone(&mailbox);
        let thread = std::thread::spawn(move || {
            for task in tasks {
                let mut notices = Notices::default();
                task(&mut notices);
                let mut mailbox = lock(&shared);
                mailbox.notices.0.append(&mut notices.0);
                if !mailbox.notices.0.is_empty() || mailbox.archive.is_some() {
                    mailbox.jobs.wake();
                }
            }
        });
        if folders.is_none() {
            notices.problem(phrase("no-home"));
        }
        let (settings, settings_file) = folders
            .as_ref()
            .map(|folders| preferences::read(folders.settings(), notices))
            .unwrap_or_default();
        let (slot, saved) =
            folders.as_ref().and_then(|folders| Slot::claim(folders, notices)).unzip();
        let (slot, writer) = (slot.map(Arc::new), Some((sender, thread)));
        (
            Self { folders, slot, settings_file, saved_settings: settings, mailbox, writer },
            settings,
            saved.flatten(),
        )
    }

    /// Runs `task` on the writing thread, which finishes it even if the window closes.
    pub fn queue(&self, task: impl FnOnce(&mut Notices) + Send + 'static) {
        if let Some((tasks, _)) = &self.writer {
            let _ = tasks.send(Box::new(task));
        }
    }

    /// Waits until all that is queued has been done.
    pub fn flush(&self) {
        let (done, waiting) = channel::<()>();
        self.queue(move |_| drop(done));
        let _ = waiting.recv();
    }

    pub fn add_to_list(&self, session: Session) {
        let Some(folder) = self.folders.as_ref().map(Folders::games) else { return };
        self.queue(move |notices| {
            if let Err(error) = archive::add(&folder, &session) {
                notices.problem(cannot_keep(&folder, &error));
            }
        });
    }

    fn autosave(&self, session: &Session) {
        let Some(slot) = self.slot.clone() else { return };
        let (mailbox, session) = (Arc::clone(&self.mailbox), session.clone());
        lock(&mailbox).latest = session.revision;
        self.queue(move |notices| {
            if lock(&mailbox).latest != session.revision {
                return;
            }
            let outcome = slot.write(&session);
            if let (Err(error), false) =
                (&outcome, std::mem::replace(&mut lock(&mailbox).autosave_failed, outcome.is_err()))
            {
                notices.problem(cannot_keep(&slot.path, error));
            }
        });
    }

    fn list_games(&self) {
        let Some(folder) = self.folders.as_ref().map(Folders::games) else { return };
        let mailbox = Arc::clone(&self.mailbox);
        self.queue(move |_| {
            let archive = Archive::read(&folder);
            lock(&mailbox).archive = Some(archive);
        });
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        if let Some((tasks, thread)) = self.writer.take() {
            drop(tasks);
            let _ = thread.join();
        }
    }
}

fn cannot_keep(path: &Path, error: &io::Error) -> Phrase {
    phrase("cannot-keep").with("file", file_name(path)).nest("cause", error.explain())
}

fn write(path: &Path, content: &str) -> io::Result<()> {
    path.parent().map(std::fs::create_dir_all).transpose()?;
    tictactree::write_atomically(path, |file| file.write_all(content.as_bytes()))
}

/// Opens the lock that goes with `path`. Truncating it would fail on Windows while it is held.
fn lock_file(path: &Path) -> io::Result<File> {
    File::options().create(true).write(true).truncate(false).open(path.with_extension("lock"))
}

/// Moves a damaged file to a name that is not in use, and says so. Returns whether it could.
fn set_aside(path: &Path, cause: Phrase, notices: &mut Notices) -> bool {
    let numbered = |number: u32| path.with_added_extension(format!("damaged-{number}.bak"));
    let backup = (1..)
        .map(numbered)
        .find(|backup| !backup.exists())
        .filter(|backup| std::fs::rename(path, backup).is_ok());
    let notice = backup.as_ref().map_or(phrase("left-alone"), |backup| {
        phrase("set-aside").with("backup", file_name(backup))
    });
    notices.problem(notice.with("file", file_name(path)).nest("cause", cause));
    backup.is_some()
}

fn leave_alone(path: &Path, cause: Phrase, notices: &mut Notices) {
    notices.problem(phrase("left-alone").with("file", file_name(path)).nest("cause", cause));
}

fn collect_news(
    storage: Res<Storage>,
    jobs: Res<Jobs>,
    mut notices: ResMut<Notices>,
    mut archive: ResMut<Archive>,
) {
    let mut mailbox = lock(&storage.mailbox);
    mailbox.jobs = jobs.clone();
    for notice in mailbox.notices.0.drain(..) {
        if notice.expires.is_some() {
            notices.news(notice.phrase)
        } else {
            notices.problem(notice.phrase)
        }
    }
    if let Some(read) = mailbox.archive.take() {
        *archive = read;
    }
}

fn keep(
    mut storage: ResMut<Storage>,
    session: Res<Session>,
    settings: Res<Settings>,
    screen: Res<Screen>,
    mut happenings: MessageReader<Happening>,
    mut actions: MessageReader<Action>,
) {
    let mut list_is_stale =
        actions.read().filter(|action| matches!(action, Action::Show(Tab::Games))).count() > 0;
    for happening in happenings.read() {
        if let Happening::Concluded(concluded) = happening {
            storage.add_to_list((**concluded).clone());
            list_is_stale = true;
        }
    }
    if session.is_changed() {
        storage.autosave(&session);
    }
    if list_is_stale && screen.tab == Tab::Games {
        storage.list_games();
    }
    let (old, new) = (std::mem::replace(&mut storage.saved_settings, *settings), *settings);
    if let Some(path) = storage.settings_file.clone().filter(|_| old != new) {
        storage.queue(move |notices| preferences::update(&path, old, new, notices));
    }
}
