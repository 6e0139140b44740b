//! `grade-bots`

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use serde_json::{Value, json};
use tictactree::flags::BoardFlags;
use tictactree::support::parallel;
use tictactree::teaching::{BotExam, BotMark};
use tictactree::{Limits, Rules, Variant};

use super::folder::{Found, bots_in};
use super::report;
use crate::failure::Failure;
use crate::inputs::seconds;
use crate::output::{self, Output};
use crate::progress;

/// Each column of the CSV, and where a bot's JSON has its value.
const COLUMNS: [(&str, &str); 9] = [
    ("name", "/name"),
    ("right", "/right"),
    ("positions", "/positions"),
    ("faults", "/faults"),
    ("first_fault", "/first_fault"),
    ("first_position", "/first_mistake/position"),
    ("first_turn", "/first_mistake/turn"),
    ("first_move", "/first_mistake/move"),
    ("first_better", "/first_mistake/better"),
];

#[derive(clap::Args)]
pub struct Args {
    /// A folder of .py files or programs, or of a folder for each student
    folder: PathBuf,
    #[command(flatten)]
    board: BoardFlags,
    /// How many positions each bot gets
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..=500))]
    positions: u16,
    /// For bots that look only this many plies ahead [default: to the end of the game]
    #[arg(long, value_name = "PLIES", value_parser = clap::value_parser!(u8).range(1..=9))]
    depth: Option<u8>,
    /// The time for a move
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, allow_negative_numbers = true)]
    time: Duration,
    /// Picks the positions
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Write the marks to this file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Show what the bots print, on standard error
    #[arg(long)]
    messages: bool,
}

fn row(name: &str, mark: &BotMark, exam: &BotExam) -> Value {
    let mut row = json!(mark);
    (row["name"], row["positions"]) = (json!(name), json!(exam.positions.len()));
    if let Some(mistake) = &mark.first_mistake {
        let start = &exam.positions[mistake.number - 1].start;
        row["first_mistake"]["position"] = json!(start.to_string());
        row["first_mistake"]["turn"] = json!(start.turn());
    }
    row
}

fn explain(out: &mut dyn Write, name: &str, mark: &BotMark, exam: &BotExam) -> io::Result<()> {
    if let Some(fault) = &mark.first_fault {
        let (count, fault) = (mark.faults, output::printable(fault));
        writeln!(out, "\n{name} made no move in {count} of {}; {fault}", exam.positions.len())?;
    }
    let Some(mistake) = &mark.first_mistake else { return Ok(()) };
    let (start, effect) = (
        &exam.positions[mistake.number - 1].start,
        if mistake.loses { "loses" } else { "misses the win" },
    );
    let (number, turn, played) =
        (mistake.number, start.turn(), report::with_point(start, mistake.played));
    write!(
        out,
        "\n{name} first went wrong in position {number}: as {turn} it played {played}, which {effect}."
    )?;
    mistake
        .better
        .iter()
        .try_for_each(|&it| write!(out, " {} is right.", report::with_point(start, it)))?;
    writeln!(out)?;
    report::write_choice(out, start, mistake.played, mistake.better)
}

impl Args {
    fn exam(&self, rules: Rules) -> Result<BotExam, Failure> {
        let (count, board) = (usize::from(self.positions), output::board(rules));
        let exam = progress::spin(|control| match self.depth {
            Some(depth) => BotExam::within(rules, depth.into(), count, self.seed, control),
            None => Ok(BotExam::to_the_end(rules, count, self.seed, control)),
        });
        let exam = exam.map_err(Failure::bad_input)?;
        match exam.positions.len() {
            0 => {
                return Err(Failure::bad_input(format!(
                    "no fitting position was found on {board}; try --depth, or another --board"
                )));
            }
            found if found < count => {
                output::warn(&format!("only {found} fitting positions were found on {board}"))
            }
            _ => {}
        }
        Ok(exam)
    }

    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        let (rules, bots) = (self.board.rules()?, bots_in(&self.folder)?);
        bots[0].engine.check_rules(rules)?;
        let (exam, done) = (&self.exam(rules)?, AtomicUsize::new(0));
        let marks = progress::watch(
            Some(bots.len()),
            |_| done.load(Relaxed),
            |control| {
                parallel::map(&bots, |Found { name, engine }| {
                    let mark = exam.mark(
                        &mut engine.engine(name, self.messages),
                        Limits::new().with_time(self.time),
                        control,
                    )?;
                    done.fetch_add(1, Relaxed);
                    Some((name.as_str(), mark))
                })
            },
        );
        let mut marks: Vec<_> = marks.into_iter().flatten().collect();
        marks.sort_by_key(|(_, mark)| std::cmp::Reverse(mark.right));
        let rows: Vec<Value> = marks.iter().map(|(name, mark)| row(name, mark, exam)).collect();
        let is_finished = marks.len() == bots.len();
        let object = json!({ "board": rules, "rule": rules.rule(), "seed": self.seed, "finished": is_finished, "bots": rows });
        out.print(object, |out| {
            let count = exam.positions.len();
            writeln!(
                out,
                "{} of {} bots on {count} positions of {}, seed {}\n",
                marks.len(),
                bots.len(),
                output::board(rules),
                self.seed
            )?;
            marks.iter().try_for_each(|(name, mark)| {
                writeln!(out, "{:>3} of {count}  {name}", mark.right)
            })?;
            marks.iter().try_for_each(|(name, mark)| explain(out, name, mark, exam))
        })?;
        if let Some(path) = &self.csv {
            let (mut text, columns) =
                (Vec::new(), COLUMNS.map(|(title, path)| (title.to_owned(), path.to_owned())));
            report::write_columns(&mut text, columns.into_iter(), &rows)?;
            output::save_together(&[(path, &text)])?;
        }
        Ok(())
    }
}
