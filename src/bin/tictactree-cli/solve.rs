//! `solve`

use std::path::PathBuf;

use serde_json::{Map, json};
use tictactree::{Goal, MoveValue, Value, Variant, format_moves};

use crate::failure::Failure;
use crate::inputs::LimitFlags;
use crate::output::{self, Output};
use crate::position::PositionFlags;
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

impl Args {
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        let position = self.position.position()?;
        let goal =
            Goal::VALUE.with_all_moves(self.all_moves).with_distance(self.distance).with_line(true);
        let limits = self.limits.limits();
        let (solution, is_certified) = progress::spin(|control| match &self.certificate {
            Some(path) => certificate::solve_into(path, &position, goal, limits, control),
            None => Ok((position.solve(goal, limits, control), false)),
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
            let (board, value) =
                (output::board(position.rules()), output::value(solution.value, solution.plies));
            match position.outcome() {
                Some(_) => writeln!(
                    out,
                    "{board}: the game is over: {}",
                    output::result(position.outcome()).1
                )?,
                None => writeln!(out, "{board}, {} to move: {value}", position.turn())?,
            }
            match solution.best {
                Some(best) => writeln!(out, "best move: {best}")?,
                None if solution.value == Value::Unknown => {
                    writeln!(out, "The search stopped before it had a proof.")?
                }
                None => {}
            }
            if !solution.line.is_empty() {
                writeln!(out, "line: {}", format_moves(&solution.line))?;
            }
            if !solution.moves.is_empty() {
                let entry = |cell| solution.moves.iter().find(|entry| entry.cell == cell);
                output::diagram(out, &position, |cell| entry(cell).map_or(".".into(), label))?;
                writeln!(out, "+ wins, = draws, - loses, ? unknown")?;
            }
            if let Some(file) = &written {
                writeln!(out, "certificate: {file}")?;
            }
            writeln!(out, "{} nodes, {}", output::count(solution.nodes), output::time(seconds))
        })
    }
}
