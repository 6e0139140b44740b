//! Standard output, and the forms that numbers and boards take on it.

use std::io::{self, Write};
use std::path::Path;

use indicatif::HumanCount;
use tictactree::{Cell, Mark, Outcome, Position, Rules, Value};

use crate::failure::Failure;

pub struct Output<'a> {
    pub json: bool,
    pub text: &'a mut dyn Write,
}

impl Output<'_> {
    /// Prints `object` if JSON was asked for, and otherwise lets `describe` write for people.
    pub fn print(
        &mut self,
        object: serde_json::Value,
        describe: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        Ok(if self.json { writeln!(self.text, "{object}") } else { describe(self.text) }?)
    }
}

pub fn save(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    tictactree::write_atomically(path, write).map_err(|error| Failure::cannot_write(path, error))
}

pub fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "warning: {message}");
}

pub fn count(number: u64) -> String {
    HumanCount(number).to_string()
}

pub fn time(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{:.1} µs", seconds * 1e6),
        ..1.0 => format!("{:.1} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}

pub fn cell(cell: Option<Cell>) -> String {
    cell.map_or("-".into(), |cell| cell.to_string())
}

pub fn board(rules: Rules) -> String {
    format!("{rules}{}", if rules.is_exact() { " (exact)" } else { "" })
}

/// `win in 5 plies`, or just the value.
pub fn value(value: Value, plies: Option<usize>) -> String {
    match plies {
        Some(1) => format!("{value} in 1 ply"),
        Some(plies @ 2..) => format!("{value} in {plies} plies"),
        _ => value.to_string(),
    }
}

/// The result as the JSON names it, and in words.
pub fn result(outcome: Option<Outcome>) -> (&'static str, &'static str) {
    match outcome {
        Some(Outcome::Win(Mark::X)) => ("x", "X wins"),
        Some(Outcome::Win(Mark::O)) => ("o", "O wins"),
        Some(Outcome::Draw) => ("draw", "draw"),
        None => ("unfinished", "unfinished"),
    }
}

/// Draws the marks with coordinates, and `label` in each empty cell.
pub fn diagram(
    out: &mut dyn Write,
    position: &Position,
    label: impl Fn(Cell) -> String,
) -> io::Result<()> {
    let rules = position.rules();
    let width =
        position.free_cells().map(|cell| label(cell).chars().count()).max().unwrap_or(1) + 1;
    for cell in rules.cells() {
        if cell.column() == 0 {
            write!(out, "{:>2}", cell.row() + 1)?;
        }
        write!(
            out,
            "{:>width$}",
            position.mark_at(cell).map_or_else(|| label(cell), |mark| mark.to_string())
        )?;
        if cell.column() + 1 == rules.width() {
            writeln!(out)?;
        }
    }
    let letters: String = rules
        .cells()
        .take(rules.width())
        .map(|cell| format!("{:>width$}", cell.letter()))
        .collect();
    writeln!(out, "  {letters}")
}
