//! A tournament's files. They are written as the games end, so an interruption loses none.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use tictactree::{Match, RecordFormat};

use super::report;
use super::standings::Standings;
use crate::failure::Failure;
use crate::output;

/// Quick games would otherwise wait for the disk.
const TABLE_INTERVAL: Duration = Duration::from_secs(1);

pub struct Files {
    games: Option<(PathBuf, File)>,
    table: Option<PathBuf>,
    table_written: Option<Instant>,
}

/// Makes an empty file, and keeps a copy of what was there.
fn begin(path: &Path) -> Result<File, Failure> {
    let cannot_write = |error| Failure::cannot_write(path, error);
    if path.metadata().is_ok_and(|old| old.is_file() && old.len() > 0) {
        let backup = tictactree::replace_with_backup(path, b"").map_err(cannot_write)?;
        output::warn(&format!("the old {} is kept as {}", path.display(), backup.display()));
    }
    File::create(path).map_err(cannot_write)
}

impl Files {
    /// Fails now, and not after an hour of play, if either cannot be written.
    pub fn create(sgf: Option<&Path>, csv: Option<&Path>) -> Result<Self, Failure> {
        if sgf.is_some() && sgf == csv {
            return Err(Failure::bad_input("--sgf and --csv name the same file"));
        }
        csv.map(begin).transpose()?;
        let games = sgf.map(|path| begin(path).map(|file| (path.to_owned(), file))).transpose()?;
        Ok(Self { games, table: csv.map(Path::to_owned), table_written: None })
    }

    pub fn add(&mut self, game: &Match, standings: &Standings) -> Result<(), Failure> {
        if let Some((path, file)) = &mut self.games {
            let text = game
                .to_text(RecordFormat::Sgf)
                .map_err(|error| Failure::cannot_write(path, error))?;
            file.write_all(text.as_bytes()).map_err(|error| Failure::cannot_write(path, error))?;
        }
        match self.table_written {
            Some(time) if time.elapsed() < TABLE_INTERVAL => Ok(()),
            _ => self.write_table(standings),
        }
    }

    pub fn write_table(&mut self, standings: &Standings) -> Result<(), Failure> {
        self.table_written = Some(Instant::now());
        let write =
            |path: &PathBuf| output::save(path, |file| report::write_csv(file, &standings.rows()));
        self.table.iter().try_for_each(write)
    }
}
