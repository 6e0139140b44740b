//! The running game. Each open window locks a file of its own.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use tictactree::{Fault, Game, Record, RecordError, RecordFormat, format_moves, parse_moves};

use super::archive::{self, PLAYERS_KEY, players_in};
use super::{Folders, leave_alone, lock_file, set_aside, write};
use crate::app::explain::Explain;
use crate::app::notices::Notices;
use crate::app::session::{Session, Source};

const MAX_WINDOWS: usize = 32;
/// Words for the session's state, in an SGF property of our own.
const STATE_KEY: &str = "KS";
const PAUSED: &str = "paused";
const UNLISTED: &str = "unlisted";
/// The game was begun here, so the record holds nothing but the game.
const OWN: &str = "own";
const BROWSING: &str = "browsing";
/// The main line and the result that the game's file had, where the running game has another line.
const ORIGINAL_KEY: &str = "KO";
const ORIGINAL_RESULT_KEY: &str = "KE";

pub struct Slot {
    pub path: PathBuf,
    _lock: Option<File>,
}

impl Slot {
    /// `None` if another window has it. Where locks cannot be had at all, it is taken without one.
    fn take(path: PathBuf) -> Option<Self> {
        let lock = lock_file(&path).ok();
        let is_taken = lock
            .as_ref()
            .is_some_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)));
        (!is_taken).then_some(Self { path, _lock: lock })
    }

    /// The first slot that is free and may be written, and the game in it.
    pub fn claim(folders: &Folders, notices: &mut Notices) -> Option<(Self, Option<Session>)> {
        let _ = std::fs::create_dir_all(&folders.data);
        let mut paths = (1..=MAX_WINDOWS).map(|window| folders.autosave(window));
        let claimed = paths
            .by_ref()
            .filter_map(Self::take)
            .find_map(|slot| Some((read(&slot.path, notices)?, slot)));
        // The games of further windows that have since closed go to the list.
        for slot in paths.filter(|path| path.exists()).filter_map(Self::take) {
            let Some(Some(session)) = read(&slot.path, notices) else { continue };
            if !session.is_worth_listing() || archive::add(&folders.games(), &session).is_ok() {
                let _ = std::fs::remove_file(&slot.path);
            }
        }
        claimed.map(|(session, slot)| (slot, session))
    }

    pub fn write(&self, session: &Session) -> io::Result<()> {
        let mut record = archive::record_with_players(session);
        let state = [
            (PAUSED, session.paused),
            (UNLISTED, session.unlisted),
            (OWN, session.source.is_none()),
            (BROWSING, session.browsing),
        ];
        let words: Vec<&str> =
            state.iter().filter(|(_, holds)| *holds).map(|(word, _)| *word).collect();
        record.set_note(STATE_KEY, &words.join(" "));
        if let Some(original) = session.source.as_ref().map(Source::record)
            && original.game().moves() != session.game.played()
        {
            record.set_note(ORIGINAL_KEY, &format_moves(original.game().moves()));
            record.set_note(ORIGINAL_RESULT_KEY, &original.note("RE").unwrap_or_default());
        }
        write(&self.path, &RecordFormat::Sgf.write(&[record]).map_err(io::Error::other)?)
    }
}

/// The saved game if there is one; `None` if the file must not be written.
fn read(path: &Path, notices: &mut Notices) -> Option<Option<Session>> {
    match Record::open(path) {
        Ok(mut records) if records.len() == 1 => Some(records.pop().map(resume)),
        Ok(_) => set_aside(path, "error-several-games".into(), notices).then_some(None),
        Err(RecordError::Io(error))
            if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
        {
            Some(None)
        }
        Err(error @ (RecordError::Io(_) | RecordError::At { fault: Fault::Newer(_), .. })) => {
            leave_alone(path, error.explain(), notices);
            None
        }
        Err(error) => set_aside(path, error.explain(), notices).then_some(None),
    }
}

fn resume(mut record: Record) -> Session {
    let state = record.note(STATE_KEY).unwrap_or_default();
    let has = |word| state.split(' ').any(|other| other == word);
    // A file that we did not write is in no list yet.
    let unlisted = has(UNLISTED) || record.note(PLAYERS_KEY).is_none();
    let session =
        Session::new(record.game(), players_in(&record).unwrap_or(Session::DEFAULT_PLAYERS), None);
    restore_main_line(&mut record);
    for key in [STATE_KEY, PLAYERS_KEY, ORIGINAL_KEY, ORIGINAL_RESULT_KEY] {
        record.set_note(key, "");
    }
    let browsing = has(BROWSING) && !has(OWN);
    Session {
        paused: has(PAUSED) || browsing,
        browsing,
        unlisted,
        source: (!has(OWN)).then(|| Source::single(record)),
        ..session
    }
}

fn restore_main_line(record: &mut Record) -> Option<()> {
    let mut original = Game::from_position(record.game().start().clone());
    let moves = parse_moves(&record.note(ORIGINAL_KEY)?).ok()?;
    moves.into_iter().try_for_each(|cell| original.play(cell)).ok()?;
    record.set_game(&original);
    record.set_note("RE", &record.note(ORIGINAL_RESULT_KEY).unwrap_or_default());
    Some(())
}
