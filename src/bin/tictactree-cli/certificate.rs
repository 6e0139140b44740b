//! `verify`, and the file that `solve --certificate` writes.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::Compression;
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;
use serde_json::json;
use tictactree::search::{CertifyError, Claim, Solution};
use tictactree::support::Charset;
use tictactree::{Checkpoint, Control, GameState, Goal, Limits};

use crate::failure::Failure;
use crate::output::{self, Output};

#[derive(clap::Args)]
pub struct Args {
    /// A certificate from solve --certificate
    file: PathBuf,
    /// Its encoding, such as utf-16le, unless a byte-order mark names one [default: utf-8]
    #[arg(long, value_name = "NAME")]
    charset: Option<Charset>,
}

fn is_compressed(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("gz"))
}

/// Solves `state`, and says whether the file was written. It is not if a limit comes first.
pub fn solve_into(
    path: &Path,
    state: &GameState,
    checkpoint: Option<&Checkpoint>,
    goal: Goal,
    limits: Limits,
    control: &Control,
) -> Result<(Solution, bool), Failure> {
    if let Some(error) = CertifyError::foreseen(state) {
        return Err(Failure::bad_input(error));
    }
    let (mut solved, mut is_stopped) = (None, false);
    let mut certify = |out: &mut dyn Write| {
        let (solution, written) = match checkpoint {
            Some(checkpoint) => checkpoint.certify(goal, limits, control, out),
            None => tictactree::certify(state, goal, limits, control, out),
        };
        solved = Some(solution);
        is_stopped = matches!(written, Err(CertifyError::Stopped));
        written.map_err(io::Error::other)
    };
    let saved = output::save(path, |out| {
        if !is_compressed(path) {
            return certify(out);
        }
        let mut packed = GzEncoder::new(out, Compression::default());
        certify(&mut packed)?;
        packed.try_finish()
    });
    if is_stopped {
        output::warn(&format!("{} was not written: {}", path.display(), CertifyError::Stopped));
    } else {
        saved?;
    }
    Ok((solved.expect("the file was opened"), !is_stopped))
}

fn describe(Claim { board, is_exact, position, turn, value, .. }: &Claim) -> String {
    let rule = if *is_exact { " (exact)" } else { "" };
    let start = if position.contains(['x', 'o']) { position } else { "the empty board" };
    format!("{board}{rule}, {start}, {turn} to move: {value}")
}

impl Args {
    /// The file is unpacked and decoded as it is read, since it may not fit in memory.
    fn open(&self) -> io::Result<Box<dyn Read>> {
        let mut stream: Box<dyn Read> = Box::new(File::open(&self.file)?);
        if is_compressed(&self.file) {
            stream = Box::new(MultiGzDecoder::new(stream));
        }
        if let Some(charset) = self.charset {
            let mut decoder = DecodeReaderBytesBuilder::new();
            decoder.encoding(Encoding::for_label(charset.to_string().as_bytes()));
            stream = Box::new(decoder.bom_override(true).build(stream));
        }
        Ok(stream)
    }

    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        let name = self.file.display();
        let unreadable = |error| Failure::BadInput(format!("cannot read {name}: {error}"));
        let text = self.open().map_err(unreadable)?;
        let start = Instant::now();
        let checked = tictactree::verify(text);
        let seconds = start.elapsed().as_secs_f64();
        let claim = checked.as_ref().map_or_else(|refusal| refusal.claim.as_ref(), Some);
        let object = json!({
            "valid": checked.is_ok(),
            "board": claim.map(|it| &it.board),
            "exact": claim.map(|it| it.is_exact),
            "position": claim.map(|it| &it.position),
            "turn": claim.map(|it| it.turn),
            // What a refused certificate states must not pass for a proof.
            "value": checked.as_ref().map_or(tictactree::Value::Unknown, |it| it.value),
            "reason": checked.as_ref().err().map(ToString::to_string),
            "seconds": seconds,
        });
        let time = output::time(seconds);
        out.print(object, |out| match &checked {
            Ok(claim) => writeln!(out, "{}\nEvery step holds; checked in {time}.", describe(claim)),
            Err(_) => Ok(()),
        })?;
        let refused = |refusal| Failure::BadInput(format!("{name} proves nothing: {refusal}"));
        checked.map(drop).map_err(refused)
    }
}
