//! A tournament's files. They are written as the games end, so an interruption loses none.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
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

pub struct Files<'a> {
    games: Option<(&'a Path, File)>,
    table: Option<&'a Path>,
    table_written: Option<Instant>,
}

impl<'a> Files<'a> {
    /// Fails now, and not after an hour of play, if either cannot be written.
    pub fn create(sgf: Option<&'a Path>, csv: Option<&'a Path>) -> Result<Self, Failure> {
        let empty: Vec<_> = sgf.into_iter().chain(csv).map(|path| (path, &[][..])).collect();
        output::save_together(&empty)?;
        let open = |path| File::create(path).map_err(|error| Failure::cannot_write(path, error));
        Ok(Self { games: sgf.zip(sgf.map(open).transpose()?), table: csv, table_written: None })
    }

    pub fn add(&mut self, game: &Match, rows: impl Fn() -> Vec<Value>) -> Result<(), Failure> {
        if let Some((path, file)) = &mut self.games {
            let text = game.to_text(RecordFormat::Sgf).map_err(io::Error::other);
            let written = text.and_then(|text| file.write_all(text.as_bytes()));
            written.map_err(|error| Failure::cannot_write(path, error))?;
        }
        match self.table_written {
            _ if self.table.is_none() => Ok(()),
            Some(time) if time.elapsed() < TABLE_INTERVAL => Ok(()),
            _ => self.write_table(&rows()),
        }
    }

    pub fn write_table(&mut self, rows: &[Value]) -> Result<(), Failure> {
        let Some(path) = self.table else { return Ok(()) };
        let written = files::update(path, |file| report::write_csv(file, rows));
        self.table_written = Some(Instant::now());
        written.map_err(|error| Failure::cannot_write(path, error))
    }
}
