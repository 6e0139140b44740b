//! `puzzle`

use std::error::Error;
use std::fs::File;
use std::io::{self, Read, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde_json::json;
use tictactree::flags::{BoardFlags, SeedFlag};
use tictactree::puzzles::{PuzzleId, PuzzleRequest, Task, Theme};
use tictactree::rules::format_moves;
use tictactree::support::{Charset, decode};
use tictactree::{Control, Limits, Puzzle, Variant};

use crate::failure::Failure;
use crate::inputs::{positive, seconds};
use crate::output::{self, Output};
use crate::progress;

const MOST_PUZZLES: u32 = 100_000;
/// Over twice the lines of that many.
const MAX_MEBIBYTES: usize = 64;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("task").required(true).multiple(true))]
pub struct Args {
    /// The quickest win takes N of the winner's moves; a range is written 3-5
    #[arg(long, value_name = "N", value_parser = lengths, group = "task", conflicts_with = "defend_in", allow_negative_numbers = true)]
    win_in: Option<RangeInclusive<usize>>,
    /// Only one move stops a win in N; a range is written 3-5
    #[arg(long, value_name = "N", value_parser = lengths, group = "task", allow_negative_numbers = true)]
    defend_in: Option<RangeInclusive<usize>>,
    /// The idea of the solution: fork, open-three, open-four, four-three, double-three, double-four, vcf, forbidden-point, stacked-threat, chain, quiet-move, attack, finish or defence
    #[arg(long, value_name = "NAME", group = "task", value_parser = str::parse::<Theme>)]
    theme: Option<Theme>,
    /// How many puzzles to find
    #[arg(long, value_name = "C", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_PUZZLES)))]
    count: u32,
    #[command(flatten)]
    board: BoardFlags,
    /// Never make up the count with puzzles that are obvious or have many solutions
    #[arg(long)]
    strict: bool,
    /// Print each puzzle as one line of text
    #[arg(long, conflicts_with = "json")]
    lines: bool,
    /// Add the themes to each line, as the bundle has them
    #[arg(long, hide = true, requires = "lines")]
    bundle: bool,
    /// Leave out the puzzles in this file, which --lines wrote
    #[arg(long, value_name = "FILE")]
    without: Option<PathBuf>,
    /// That file's encoding, such as windows-1251 [default: a guess]
    #[arg(long, value_name = "NAME")]
    charset: Option<Charset>,
    /// Time limit for the whole search
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time: Option<Duration>,
    #[command(flatten)]
    seed: SeedFlag,
}

fn lengths(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (fewest, most) = text.split_once(['-', '–']).unwrap_or((text, text));
    match (positive(fewest), positive(most)) {
        (Ok(fewest), Ok(most)) if fewest <= most => Ok(fewest..=most),
        _ => Err("expected a whole number from 1, or a rising range such as 3-5".into()),
    }
}

fn ids_in(path: &Path, charset: Option<Charset>) -> Result<Vec<PuzzleId>, Box<dyn Error>> {
    let (mut bytes, most) = (Vec::new(), MAX_MEBIBYTES << 20);
    if File::open(path)?.take(most as u64 + 1).read_to_end(&mut bytes)? > most {
        return Err(format!("it is larger than {MAX_MEBIBYTES} MiB").into());
    }
    let text = decode(&bytes, charset).text;
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let id = |(number, line): (usize, &str)| {
        Ok(line.parse::<Puzzle>().map_err(|error| format!("line {number}: {error}"))?.id())
    };
    lines.map(id).collect()
}

fn themes(puzzle: &Puzzle) -> Vec<&'static str> {
    puzzle.themes(&Control::new()).into_iter().flatten().map(Theme::name).collect()
}

fn object(puzzle: &Puzzle) -> serde_json::Value {
    let start = puzzle.start();
    let mut object = json!({
        "id": puzzle.id().to_string(),
        "board": start.rules(),
        "rule": start.rules().rule().name(),
        "position": start.to_string(),
        "turn": start.turn(),
        "last_move": puzzle.last_move(),
        "task": "win",
        "moves": puzzle.task().moves(),
        "solutions": puzzle.solutions(),
        "rating": puzzle.rating(),
        "themes": themes(puzzle),
        "line": puzzle.line(&Control::new()),
    });
    if let Task::Defend { safe, .. } = puzzle.task() {
        object["task"] = json!("defend");
        object["safe"] = json!(safe);
    }
    object
}

fn describe(out: &mut dyn Write, number: usize, puzzle: &Puzzle) -> io::Result<()> {
    let start = puzzle.start();
    let task = match puzzle.task() {
        Task::Defend { safe: true, .. } => "find the only move that does not lose".into(),
        Task::Defend { moves, .. } => format!("find the only move that stops a win in {moves}"),
        task => format!("win in {}", task.moves()),
    };
    writeln!(out, "{number}. {}: {task} (rated {})", output::heading(start), puzzle.rating())?;
    output::diagram(out, start, |_| ".".into())?;
    writeln!(out, "themes: {}", themes(puzzle).join(", "))?;
    writeln!(out, "solution: {}", format_moves(puzzle.solutions()))
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        let rules = self.board.rules()?;
        let mut request = (self.win_in.map(PuzzleRequest::win_in))
            .or(self.defend_in.map(PuzzleRequest::defend_in))
            .or(self.theme.map(PuzzleRequest::about))
            .expect("clap requires one of them");
        request = self.theme.into_iter().fold(request, PuzzleRequest::with_theme);
        if let Some(path) = &self.without {
            let refuse =
                |error| Failure::BadInput(format!("cannot read {}: {error}", path.display()));
            request = request.without(ids_in(path, self.charset).map_err(refuse)?);
        }
        let count = self.count as usize;
        let seed = self.seed.or_random();
        let request = request.with_count(count).with_seed(seed).with_strict(self.strict);
        let limits = self.time.map_or(Limits::new(), |time| Limits::new().with_time(time));
        let started = Instant::now();
        let (puzzles, is_stopped) = progress::watch(Some(count), Control::done, |control| {
            (Puzzle::generate(rules, &request, limits, control), control.is_stopped())
        });
        let puzzles = puzzles.map_err(Failure::bad_input)?;
        let is_late = self.time.is_some_and(|time| started.elapsed() >= time);
        if !puzzles.is_empty() {
            let objects: Vec<_> = puzzles.iter().map(object).collect();
            out.print(json!({ "puzzles": objects, "seed": seed }), |out| {
                (1..).zip(&puzzles).try_for_each(|(number, puzzle)| match (self.lines, number) {
                    (true, _) if self.bundle => {
                        writeln!(out, "{puzzle} # {}", themes(puzzle).join(" "))
                    }
                    (true, _) => writeln!(out, "{puzzle}"),
                    (false, 1) => describe(out, number, puzzle),
                    (false, _) => writeln!(out).and_then(|()| describe(out, number, puzzle)),
                })
            })?;
        }
        if puzzles.len() == count {
            return Ok(());
        }
        let cause = match (is_stopped, is_late) {
            (true, _) => "the search was stopped",
            (_, true) => "the time ran out",
            _ => "a long run of games gave no new one; try another length or another --board",
        };
        let (found, board) = (puzzles.len(), output::board(rules));
        Err(Failure::Other(format!("found {found} of {count} such puzzles on {board}: {cause}")))
    }
}
