//! Standard output, and the forms that numbers and boards take on it.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::HumanCount;
use tictactree::game::Estimate;
use tictactree::rules::Outcome;
use tictactree::support::files;
pub use tictactree::support::{is_printable, printable};
use tictactree::{Cell, GameState, Mark, Rule, Rules, Value, Variant};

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

/// Writes a file, and says where anything that it held before is kept.
pub fn save(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<Option<PathBuf>, Failure> {
    let backup = files::write(path, fill).map_err(|error| Failure::cannot_write(path, error))?;
    Ok(backup.inspect(|backup| warn_of_backup(backup)))
}

/// The same for files that belong together: all are replaced, or none.
pub fn save_together(contents: &[(&Path, &[u8])]) -> Result<(), Failure> {
    let backups = files::write_together(contents).map_err(|error| match error.cause.kind() {
        io::ErrorKind::InvalidInput => Failure::bad_input(error),
        _ => Failure::Other(error.to_string()),
    })?;
    backups.iter().for_each(|backup| warn_of_backup(backup));
    Ok(())
}

fn warn_of_backup(backup: &Path) {
    warn(&format!("the file that was there is kept as {}", backup.display()));
}

pub fn warn(message: &str) {
    complain(&format!("warning: {message}"));
}

/// Prints an error or a warning. Every one comes through here, since any may quote a file.
pub fn complain(message: &str) {
    message.lines().for_each(|line| _ = writeln!(io::stderr(), "{}", printable(line)));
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

/// `1,234 nodes, 5.6 ms`
pub fn effort(nodes: u64, elapsed: Duration) -> String {
    format!("{} nodes, {}", count(nodes), time(elapsed.as_secs_f64()))
}

/// Nodes a second.
pub fn speed(nodes: u64, seconds: f64) -> u64 {
    (nodes as f64 / seconds.max(1e-6)) as u64
}

pub fn cell(cell: Option<Cell>) -> String {
    cell.map_or("-".into(), |cell| cell.to_string())
}

pub fn board(rules: Rules) -> String {
    match rules.rule() {
        Rule::Freestyle => rules.to_string(),
        Rule::Standard => format!("{rules} (exact)"),
        rule => format!("{rules} ({rule})"),
    }
}

/// The board, and who is to move or how the game has ended.
pub fn heading(position: &GameState) -> String {
    let board = board(position.rules());
    match position.outcome() {
        None => format!("{board}, {} to move", position.turn()),
        outcome => format!("{board}: the game is over: {}", result(outcome).1),
    }
}

/// A proven value, or else an estimate such as `~62%`.
pub fn prospects(proven: Value, plies: Option<usize>, estimate: Estimate) -> String {
    match proven {
        Value::Unknown => format!("~{:.0}%", 100.0 * estimate.share()),
        _ => value(proven, plies),
    }
}

/// ` (same: g7 i7)`, or nothing.
pub fn images(cells: &[Cell]) -> String {
    match cells {
        [] => String::new(),
        _ => format!(" (same: {})", tictactree::rules::format_moves(cells)),
    }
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

/// Draws the marks with coordinates, and `label` in each empty cell. A mark that is about to vanish
/// is in lower case, and gaps part the small boards of ultimate.
pub fn diagram(
    out: &mut dyn Write,
    position: &GameState,
    label: impl Fn(Cell) -> Cow<'static, str>,
) -> io::Result<()> {
    let rules = position.rules();
    let fading: Vec<Cell> = position.fading().collect();
    let text = |cell| match position.mark_at(cell) {
        Some(mark) if fading.contains(&cell) => ["x", "o"][mark.index()].into(),
        Some(mark) => ["X", "O"][mark.index()].into(),
        None => label(cell),
    };
    let texts: Vec<Cow<str>> = rules.cells().map(text).collect();
    let width = texts.iter().map(|text| text.chars().count()).max().unwrap_or(1) + 1;
    let begins_board = |place: usize| position.ultimate().is_some() && [3, 6].contains(&place);
    let width_at = |cell: Cell| width + 2 * usize::from(begins_board(cell.column()));
    let mut line = String::new();
    for (cell, text) in rules.cells().zip(&texts) {
        line.extend(std::iter::repeat_n(' ', width_at(cell) - text.chars().count()));
        line += text;
        if cell.column() + 1 == rules.width() {
            let gap = if begins_board(cell.row()) { "\n" } else { "" };
            writeln!(out, "{:>2}{line}{gap}", cell.row() + 1)?;
            line.clear();
        }
    }
    let top_row = rules.cells().take(rules.width());
    let letters: String =
        top_row.map(|cell| format!("{:>1$}", cell.letter(), width_at(cell))).collect();
    writeln!(out, "  {letters}")
}
