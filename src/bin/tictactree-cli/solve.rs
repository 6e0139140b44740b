//! `solve`

use std::path::{Path, PathBuf};

use serde_json::{Map, json};
use tictactree::flags::PositionFlags;
use tictactree::rules::format_moves;
use tictactree::search::{CheckpointError, MoveValue};
use tictactree::support::files;
use tictactree::{Checkpoint, GameState, Goal, Value};

use crate::failure::Failure;
use crate::inputs::LimitFlags;
use crate::output::{self, Output};
use crate::{certificate, progress};

#[derive(clap::Args)]
pub struct Args {
    /// Also prove the value of every move
    #[arg(long)]
    all_moves: bool,
    /// Also find how long the game lasts when the winner hurries and the loser delays
    #[arg(long)]
    distance: bool,
    /// Write the proof to a file that verify checks; a name that ends in .gz is compressed
    #[arg(long, value_name = "FILE")]
    certificate: Option<PathBuf>,
    /// Save the progress in a file as the proof goes, and go on from it if it is there
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    #[command(flatten)]
    position: PositionFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

fn label(entry: &MoveValue) -> String {
    let symbol = match entry.value {
        Value::Win => "+",
        Value::Draw => "=",
        Value::Loss => "-",
        Value::Unknown => "?",
    };
    format!("{symbol}{}", entry.plies.map(|plies| plies.to_string()).unwrap_or_default())
}

fn open_checkpoint(path: &Path, state: &GameState) -> Result<Checkpoint, Failure> {
    Checkpoint::open(path, state).map_err(|error| {
        let message = format!("cannot use {} as a checkpoint: {error}", path.display());
        match error {
            CheckpointError::Io(_) => Failure::Other(message),
            _ => Failure::BadInput(message),
        }
    })
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        let position = self.position.position()?;
        let goal =
            Goal::VALUE.with_all_moves(self.all_moves).with_distance(self.distance).with_line(true);
        let limits = self.limits.limits();
        if let (Some(checkpoint), Some(certificate)) = (&self.checkpoint, &self.certificate)
            && files::is_same_file(checkpoint, certificate)
        {
            return Err(Failure::bad_input("the checkpoint and the certificate need a file each"));
        }
        let checkpoint =
            self.checkpoint.as_ref().map(|it| open_checkpoint(it, &position)).transpose()?;
        let resumed = checkpoint.as_ref().map(Checkpoint::results);
        let (solution, is_certified) =
            progress::spin(|control| match (&self.certificate, checkpoint.as_ref()) {
                (Some(path), checkpoint) => {
                    certificate::solve_into(path, &position, checkpoint, goal, limits, control)
                }
                (None, Some(checkpoint)) => Ok((checkpoint.solve(goal, limits, control), false)),
                (None, None) => Ok((tictactree::solve(&position, goal, limits, control), false)),
            })?;
        let written =
            self.certificate.as_ref().filter(|_| is_certified).map(|it| it.display().to_string());
        let seconds = solution.elapsed.as_secs_f64();
        let by_cell = |field: fn(&MoveValue) -> serde_json::Value| -> Map<_, _> {
            solution.moves.iter().map(|entry| (entry.cell.to_string(), field(entry))).collect()
        };
        let mut object = json!({ "value": solution.value, "best": solution.best, "line": solution.line, "nodes": solution.nodes, "seconds": seconds });
        if self.certificate.is_some() {
            object["certificate"] = json!(written);
        }
        if let Some(resumed) = resumed {
            object["resumed"] = json!(resumed);
        }
        if self.distance {
            object["plies"] = json!(solution.plies);
        }
        if self.all_moves {
            object["moves"] = by_cell(|entry| json!(entry.value)).into();
        }
        if self.all_moves && self.distance {
            object["move_plies"] = by_cell(|entry| json!(entry.plies)).into();
        }
        out.print(object, |out| {
            write!(out, "{}", output::heading(&position))?;
            match position.outcome() {
                Some(_) => writeln!(out)?,
                None => writeln!(out, ": {}", output::value(solution.value, solution.plies))?,
            }
            if let Some(best) = solution.best {
                writeln!(out, "best move: {best}")?;
            } else if solution.value == Value::Unknown {
                writeln!(out, "The search stopped before it had a proof.")?;
            }
            if !solution.line.is_empty() {
                writeln!(out, "line: {}", format_moves(&solution.line))?;
            }
            if !solution.moves.is_empty() {
                let entry = |cell| solution.moves.iter().find(|entry| entry.cell == cell);
                output::diagram(out, &position, |cell| {
                    entry(cell).map_or(".".into(), |it| label(it).into())
                })?;
                writeln!(out, "+ wins, = draws, - loses, ? unknown")?;
            }
            if let Some(file) = &written {
                writeln!(out, "certificate: {file}")?;
            }
            if let Some(resumed @ 1..) = resumed {
                writeln!(out, "went on from {} saved positions", output::count(resumed as u64))?;
            }
            writeln!(out, "{}", output::effort(solution.nodes, solution.elapsed))
        })?;
        self.checkpoint.zip(checkpoint).map_or(Ok(()), |(path, checkpoint)| {
            checkpoint.close().map_err(|error| Failure::cannot_write(&path, error))
        })
    }
}
