use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tictactree::Match;
use tictactree::formats::{Fingerprint, RecordError, Saved};
use tictactree::support::Charset;

use crate::app::platform;
use crate::app::platform::files::Files;

/// One game's place in a file, so that saving it again replaces that game and no other.
///
/// Clones share the place, since several saves may wait in the queue at once.
#[derive(Clone, Debug)]
pub struct GameFile {
    path: PathBuf,
    last_seen: Arc<Mutex<Option<Fingerprint>>>,
}

impl GameFile {
    /// `last_seen` is the game as the file held it; `None` if it has not been there yet.
    pub fn new(path: PathBuf, last_seen: Option<Fingerprint>) -> Self {
        Self { path, last_seen: Arc::new(Mutex::new(last_seen)) }
    }

    /// A new file in the list of games. The random end of its name keeps two windows apart.
    pub(super) fn new_in(list_folder: &Path) -> Self {
        Self::tagged(list_folder, &format!("{:04x}", fastrand::u16(..)))
    }

    /// The same with a given end. Names sort by time.
    pub(super) fn tagged(list_folder: &Path, tag: &str) -> Self {
        let time = platform::now().strftime("%Y-%m-%d_%H-%M-%S-%6f");
        Self::new(list_folder.join(format!("{time}-{tag}.sgf")), None)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn last_seen(&self) -> Option<Fingerprint> {
        *self.lock()
    }

    /// The charset that the game was read in, if that may be the wrong one.
    pub fn charset(&self) -> Option<Charset> {
        self.last_seen()?.charset
    }

    pub fn save(&self, game: &Match) -> Result<Saved, RecordError> {
        let saved = game.save_in(&Files, &self.path, self.last_seen())?;
        *self.lock() = Some(saved.fingerprint);
        Ok(saved)
    }

    fn lock(&self) -> MutexGuard<'_, Option<Fingerprint>> {
        self.last_seen.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
