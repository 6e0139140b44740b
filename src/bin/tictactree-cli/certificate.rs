//! `verify`, and the file that `solve --certificate` writes.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use flate2::Compression;
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;
use serde_json::json;
use tictactree::search::{CertifyError, Claim, Solution};
use tictactree::{Checkpoint, Control, GameState, Goal, Limits};

use crate::failure::Failure;
use crate::output::{self, Output};

#[derive(clap::Args)]
pub struct Args {
    /// A certificate from solve --certificate
    file: PathBuf,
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
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        let name = self.file.display();
        let file = File::open(&self.file)
            .map_err(|error| Failure::bad_input(format!("cannot read {name}: {error}")))?;
        let start = Instant::now();
        let checked = match is_compressed(&self.file) {
            true => tictactree::verify(MultiGzDecoder::new(file)),
            false => tictactree::verify(file),
        };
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
        out.print(object, |out| match &checked {
            Ok(claim) => writeln!(
                out,
                "{}\nEvery step holds; checked in {}.",
                describe(claim),
                output::time(seconds)
            ),
            Err(_) => Ok(()),
        })?;
        checked
            .map(drop)
            .map_err(|refusal| Failure::bad_input(format!("{name} proves nothing: {refusal}")))
    }
}
