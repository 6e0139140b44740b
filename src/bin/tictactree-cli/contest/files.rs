//! A tournament's files. They are written as the games end, so an interruption loses none.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde_json::Value;
use tictactree::Match;
use tictactree::formats::RecordFormat;
use tictactree::support::files;

use super::report;
use crate::failure::Failure;
use crate::output;

/// Quick games would otherwise wait for the disk.
const TABLE_INTERVAL: Duration = Duration::from_secs(1);

pub struct Files {
    games: Option<(PathBuf, File)>,
    table: Option<PathBuf>,
    table_written: Option<Instant>,
}

impl Files {
    /// Fails now, and not after an hour of play, if either cannot be written.
    pub fn create(sgf: Option<&Path>, csv: Option<&Path>) -> Result<Self, Failure> {
        let empty: Vec<_> = sgf.into_iter().chain(csv).map(|path| (path, &[][..])).collect();
        output::save_together(&empty)?;
        let open = |path: &Path| match File::create(path) {
            Ok(file) => Ok((path.to_owned(), file)),
            Err(error) => Err(Failure::cannot_write(path, error)),
        };
        let games = sgf.map(open).transpose()?;
        Ok(Self { games, table: csv.map(Path::to_owned), table_written: None })
    }

    pub fn add(&mut self, game: &Match, rows: impl Fn() -> Vec<Value>) -> Result<(), Failure> {
        if let Some((path, file)) = &mut self.games {
            let text = game
                .to_text(RecordFormat::Sgf)
                .map_err(|error| Failure::cannot_write(path, error))?;
            file.write_all(text.as_bytes()).map_err(|error| Failure::cannot_write(path, error))?;
        }
        match self.table_written {
            Some(time) if time.elapsed() < TABLE_INTERVAL => Ok(()),
            _ => self.write_table(&rows()),
        }
    }

    pub fn write_table(&mut self, rows: &[Value]) -> Result<(), Failure> {
        self.table_written = Some(Instant::now());
        let write = |path: &PathBuf| {
            files::update(path, |file| report::write_csv(file, rows))
                .map_err(|error| Failure::cannot_write(path, error))
        };
        self.table.iter().try_for_each(write)
    }
}
