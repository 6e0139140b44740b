//! The flags that limit and tune a search.

use std::time::Duration;

use tictactree::flags::SeedFlag;
use tictactree::textbook::{Options, Scoring, Weights};
use tictactree::{Limits, Mark};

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
    #[command(flatten)]
    pub seed: SeedFlag,
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let number = text.trim().replace(',', ".").parse::<f64>().ok();
    let time = number.and_then(|number| Duration::try_from_secs_f64(number).ok());
    time.ok_or_else(|| "expected a number of seconds that is not negative, such as 0.5".into())
}

impl LimitFlags {
    pub fn table_bytes(&self) -> usize {
        // The program's own code and stacks count towards the limit too.
        const OVERHEAD: usize = 8 << 20;
        let memory = (self.memory as usize).saturating_mul(1_000_000);
        memory.saturating_sub(OVERHEAD).max(memory / 8)
    }

    pub fn limits(&self) -> Limits {
        let limits =
            Limits::new().with_threads(self.threads.into()).with_memory(self.table_bytes());
        self.time.map_or(limits, |time| limits.with_time(time))
    }

    pub fn limits_or(&self, default_time: Duration) -> Limits {
        self.limits().with_time(self.time.unwrap_or(default_time))
    }

    /// A seed repeats a search only if `nodes` replace its clock, which they do without `--time`.
    pub fn repeatable(&self, nodes: u64) -> Limits {
        match (self.seed.given, self.time) {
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
    /// What that score counts in k in a row: lines of one to four marks, the centre and a corner [default: 1,4,16,64,0,0]
    #[arg(long, value_name = "LIST", requires = "depth", allow_hyphen_values = true)]
    weights: Option<Weights>,
}

impl TextbookFlags {
    pub fn options(&self) -> Options {
        Options::new()
            .with_scoring(self.scoring)
            .with_depth(self.depth)
            .with_weights(self.weights.unwrap_or_default())
    }
}

/// Who chooses at a node of an abstract tree.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Side {
    Max,
    Min,
}

impl From<Side> for Mark {
    fn from(side: Side) -> Self {
        match side {
            Side::Max => Self::X,
            Side::Min => Self::O,
        }
    }
}

pub fn positive(text: &str) -> Result<usize, String> {
    let number = text.trim().parse::<u32>().ok().filter(|&number| number > 0);
    number.map(|number| number as usize).ok_or_else(|| "expected a whole number from 1".into())
}
