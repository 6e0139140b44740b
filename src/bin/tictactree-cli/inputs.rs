//! The flags that several commands share.

use std::path::Path;
use std::time::Duration;

use tictactree::textbook::{Options, Scoring};
use tictactree::{Limits, Position, Record, Rules, parse_moves};

use crate::failure::Failure;

#[derive(clap::Args)]
pub struct PositionFlags {
    /// Width, height and line length, as in 6x5k4 [default: 3x3k3, or the position's size]
    #[arg(long, value_name = "WxHkK")]
    pub board: Option<Rules>,
    /// Only exactly k in a row wins
    #[arg(long)]
    pub exact: bool,
    /// Rows from the top, as in o.x/x../xoo
    #[arg(long, value_name = "ROWS", allow_hyphen_values = true)]
    pub position: Option<String>,
    /// Moves to play first, as in "b2 a1 c3"
    #[arg(long, value_name = "CELLS")]
    pub moves: Option<String>,
}

impl PositionFlags {
    pub fn position(&self) -> Result<Position, Failure> {
        let rules = match (self.board, &self.position) {
            (None, Some(rows)) => Position::implied_rules(rows).map_err(Failure::bad_input)?,
            (board, _) => board.unwrap_or_default(),
        };
        let rules = rules.with_exact(self.exact);
        let mut position = match &self.position {
            Some(rows) => Position::parse(rows, rules).map_err(Failure::bad_input)?,
            None => Position::new(rules),
        };
        let moves = parse_moves(self.moves.as_deref().unwrap_or("")).map_err(Failure::bad_input)?;
        for (number, cell) in (1..).zip(moves) {
            position
                .play(cell)
                .map_err(|error| Failure::bad_input(format!("move {number}: {error}")))?;
        }
        Ok(position)
    }

    /// The position, for a command that has to find a move in it.
    pub fn unfinished_position(&self) -> Result<Position, Failure> {
        let position = self.position()?;
        match position.outcome() {
            Some(_) => Err(Failure::bad_input(format!(
                "the game is over: {}",
                crate::output::result(&position).1
            ))),
            None => Ok(position),
        }
    }
}

#[derive(clap::Args)]
pub struct LimitFlags {
    /// Time limit for each search
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub time: Option<Duration>,
    /// Threads to search on
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=Limits::MAX_THREADS as i64))]
    pub threads: u16,
    /// Memory limit
    #[arg(long, value_name = "MB", default_value_t = 1024, value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
    /// Repeats the random choices of an earlier run
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let number = text.trim().replace(',', ".").parse::<f64>().ok();
    let time = number.and_then(|number| Duration::try_from_secs_f64(number).ok());
    time.ok_or_else(|| "expected a number of seconds that is not negative, such as 0.5".into())
}

impl LimitFlags {
    pub fn limits(&self) -> Limits {
        // The program's own code and stacks count towards the limit too.
        const OVERHEAD: usize = 8 << 20;
        let memory = (self.memory as usize).saturating_mul(1_000_000);
        let tables = memory.saturating_sub(OVERHEAD).max(memory / 8);
        let limits = Limits::new().with_threads(self.threads.into()).with_memory(tables);
        self.time.map_or(limits, |time| limits.with_time(time))
    }

    pub fn limits_or(&self, default_time: Duration) -> Limits {
        self.limits().with_time(self.time.unwrap_or(default_time))
    }

    /// A seed repeats a search only if `nodes` replace its clock, which they do without `--time`.
    pub fn repeatable(&self, nodes: u64) -> Limits {
        match (self.seed, self.time) {
            (Some(_), None) => self.limits().with_nodes(nodes),
            _ => self.limits(),
        }
    }
}

#[derive(clap::Args)]
pub struct TextbookFlags {
    /// What a win is worth: paper (±1) or distance (sooner is better)
    #[arg(long, default_value = "paper")]
    scoring: Scoring,
    /// Plies after which a heuristic score stands in
    #[arg(long, value_name = "PLIES", value_parser = positive)]
    depth: Option<usize>,
}

impl TextbookFlags {
    pub fn options(&self) -> Options {
        Options::new().with_scoring(self.scoring).with_depth(self.depth)
    }
}

pub fn positive(text: &str) -> Result<usize, String> {
    let number = text.trim().parse::<u32>().ok().filter(|&number| number > 0);
    number.map(|number| number as usize).ok_or_else(|| "expected a whole number from 1".into())
}

/// The games in a file: all of them, or only the one with this `number`, counted from 1.
pub fn open(path: &Path, number: Option<usize>) -> Result<Vec<Record>, Failure> {
    let refuse = |cause: String| Failure::bad_input(format!("{}: {cause}", path.display()));
    let mut games = Record::open_each(path).map_err(|error| refuse(error.to_string()))?;
    if let Some(number) = number {
        if number > games.len() {
            return Err(refuse(format!("there is no game {number}; the last is {}", games.len())));
        }
        games = vec![games.swap_remove(number - 1)];
    }
    let advice = if games.iter().any(Result::is_ok) { "; --game N reads another game" } else { "" };
    games.into_iter().collect::<Result<_, _>>().map_err(|error| refuse(format!("{error}{advice}")))
}

/// The only game among `records`.
pub fn single<'a>(path: &Path, records: &'a [Record]) -> Result<&'a Record, Failure> {
    match records {
        [record] => Ok(record),
        _ => Err(Failure::bad_input(format!(
            "{} holds {} games; pick one with --game N",
            path.display(),
            records.len()
        ))),
    }
}
