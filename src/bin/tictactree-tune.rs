//! Fits the engine's weights and constants to its own games. `docs/internals/engine.md` gives the recipe.

use std::error::Error;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use tictactree::rules::format_moves;
use tictactree::search::tuning::{self, Contestant, Games};
use tictactree::search::{balanced_opening, tabulate_gravity};
use tictactree::{Limits, Rules};

type Failure = Box<dyn Error + Send + Sync>;

/// Fits the engine to its own games.
///
/// A version of the engine is a list of changes with commas between them: a weights file,
/// a constant as NAME=VALUE, nodes=N, depth=N, threads=N, threats=0 for no threat prover, clock=MILLISECONDS for each game, or paced=0 to spend that evenly. A board is written as 15x15k5 or 15x15k5:renju.
#[derive(Parser)]
enum Command {
    /// Prints self-play games, one a line
    Play {
        #[arg(default_value = "")]
        version: String,
        #[command(flatten)]
        effort: Effort,
    },
    /// Fits weights to the games on standard input
    Fit {
        out: PathBuf,
        /// The weights to begin with, in place of random ones
        #[arg(long)]
        from: Option<PathBuf>,
        #[arg(long, default_value_t = 4)]
        epochs: usize,
        #[arg(long, default_value_t = 0.01)]
        rate: f32,
    },
    /// Prints balanced openings, one a line, each after its board
    Openings {
        #[arg(long, value_parser = board, default_value = "15x15k5")]
        board: Rules,
        #[arg(long, default_value_t = 100)]
        count: u64,
        #[arg(long, default_value_t = 1 << 40)]
        seed: u64,
    },
    /// Prints games between two versions, until a sequential test decides. Its verdict goes to standard error
    Duel {
        first: String,
        #[arg(default_value = "")]
        second: String,
        /// The gain in Elo that is tested against none
        #[arg(long, default_value_t = 15.0)]
        gain: f64,
        #[command(flatten)]
        effort: Effort,
    },
    /// Prints games that tune the search's constants. Their values go to standard error
    Constants {
        #[arg(default_value = "")]
        version: String,
        #[command(flatten)]
        effort: Effort,
    },
    /// Solves Gravity's openings, and writes their table. It takes a core about an hour
    Gravity { out: PathBuf },
}

#[derive(clap::Args)]
struct Effort {
    /// The games go round these
    #[arg(long, value_delimiter = ',', value_parser = board, default_value = "15x15k5")]
    boards: Vec<Rules>,
    #[arg(long, default_value_t = 10_000)]
    games: usize,
    /// Nodes a move
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
    /// Milliseconds a move, in place of nodes
    #[arg(long)]
    milliseconds: Option<u64>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Effort {
    fn games(&self) -> Games<'_> {
        Games { boards: &self.boards, count: self.games, seed: self.seed }
    }

    fn contestant(&self, version: &str) -> io::Result<Contestant> {
        let mut contestant = Contestant::new(match self.milliseconds {
            Some(time) => Limits::new().with_time(Duration::from_millis(time)),
            None => Limits::new().with_nodes(self.nodes),
        });
        version.split_terminator(',').try_for_each(|change| contestant.change(change))?;
        Ok(contestant)
    }
}

fn board(text: &str) -> Result<Rules, Failure> {
    let (size, rule) = text.split_once(':').unwrap_or((text, "freestyle"));
    Ok(size.parse::<Rules>()?.with_rule(rule.parse()?)?)
}

fn run(command: Command) -> Result<(), Failure> {
    let out = &mut io::stdout();
    match command {
        Command::Play { version, effort } => {
            tuning::self_play(&effort.contestant(&version)?, effort.games(), out)?;
        }
        Command::Fit { out: file, from, epochs, rate } => {
            let start = from.map(std::fs::read).transpose()?;
            let games = io::read_to_string(io::stdin())?;
            let weights = tuning::fit(start.as_deref(), &games, epochs, rate, out)?;
            tictactree::support::files::write(&file, |out| out.write_all(&weights))?;
        }
        Command::Openings { board, count, seed } => {
            for index in 0..count {
                let opening = balanced_opening(board, seed.wrapping_add(index));
                writeln!(out, "{board}:{} {}", board.rule(), format_moves(&opening))?;
            }
        }
        Command::Duel { first, second, gain, effort } => {
            let sides = [&effort.contestant(&first)?, &effort.contestant(&second)?];
            eprintln!("{}", tuning::duel(sides, effort.games(), gain, out)?);
        }
        Command::Constants { version, effort } => {
            let start = effort.contestant(&version)?;
            tuning::tune_constants(&start, effort.games(), out, &mut io::stderr())?;
        }
        Command::Gravity { out: file } => {
            let table =
                tabulate_gravity(std::thread::available_parallelism()?.get(), |marks, left| {
                    if left % 1000 == 0 {
                        eprintln!("{left} positions with {marks} marks are left");
                    }
                });
            tictactree::support::files::write(&file, |out| out.write_all(&table))?;
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
