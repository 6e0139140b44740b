//! `convert`

use std::path::PathBuf;

use serde_json::json;
use tictactree::{Omission, RecordFormat};

use crate::failure::Failure;
use crate::inputs::{open, positive, single};
use crate::output::{self, Output};

#[derive(clap::Args)]
pub struct Args {
    /// An SGF or psq file
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write: .sgf, .psq, or .svg for a picture of the last position
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Convert only this game, counted from 1
    #[arg(long, value_name = "N", value_parser = positive)]
    game: Option<usize>,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        let records = open(&self.input, self.game)?;
        let (mut content, mut omissions) = (Vec::new(), Vec::new());
        if self.output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg")) {
            let record = single(&self.input, &records)?;
            record.game().write_svg(&record.title().unwrap_or_default(), true, &mut content)?;
        } else {
            let refuse = |error| Failure::bad_input(format!("{}: {error}", self.output.display()));
            let format = RecordFormat::of_path(&self.output).map_err(refuse)?;
            if format == RecordFormat::Psq {
                omissions = single(&self.input, &records)?.omissions(format);
            }
            content = format.write(&records).map_err(refuse)?.into_bytes();
        }
        output::save(&self.output, |file| file.write_all(&content))?;
        for omission in &omissions {
            let what = match omission {
                Omission::ExactRule => "rule of exactly five",
                Omission::Details => "date, event or stated result",
                Omission::Undone => "moves that were taken back",
                other => other.name(),
            };
            output::warn(&format!("psq has no place for the {what}; only SGF keeps everything"));
        }
        let object = json!({ "file": self.output.to_string_lossy(), "games": records.len(), "omitted": omissions });
        out.print(object, |out| writeln!(out, "Wrote {}", self.output.display()))
    }
}
