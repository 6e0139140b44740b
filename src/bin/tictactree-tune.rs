//! Fits the engine's weights and constants to its own games. `docs/engine.md` gives the recipe.

use std::error::Error;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use tictactree::tuning::{self, Contestant, Schedule};
use tictactree::{Game, Limits, Position, Rules, balanced_opening, format_moves, parse_moves};

type Failure = Box<dyn Error + Send + Sync>;

/// Fits the engine to its own games.
///
/// A version of the engine is a list of changes with commas between them: a weights file,
/// CONSTANT=VALUE, nodes=N or threads=N. A board is written as 15x15k5 or 15x15k5:renju.
#[derive(Parser)]
enum Command {
    /// Prints self-play games, one a line
    Play {
        #[arg(default_value = "")]
        version: String,
        /// The games go round these
        #[arg(long, value_delimiter = ',', value_parser = board, default_value = "15x15k5")]
        boards: Vec<Rules>,
        #[arg(long, default_value_t = 1000)]
        games: usize,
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
    /// Plays two versions on the openings on standard input, until a sequential test decides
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
    /// Tunes the search's constants on the openings on standard input, and prints them
    Constants {
        #[arg(default_value = "")]
        version: String,
        #[command(flatten)]
        effort: Effort,
    },
}

#[derive(clap::Args)]
struct Effort {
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

fn read_openings() -> Result<Vec<Position>, Failure> {
    let opening = |line: &str| -> Result<Position, Failure> {
        let (rules, moves) = line.split_once(' ').unwrap_or((line, ""));
        Ok(Game::from_moves(board(rules)?, &parse_moves(moves)?)?.position().clone())
    };
    let text = io::read_to_string(io::stdin())?;
    let numbered =
        |(number, line)| opening(line).map_err(|why| format!("line {number}: {why}").into());
    (1..).zip(text.lines()).map(numbered).collect()
}

fn run(command: Command) -> Result<(), Failure> {
    let out = &mut io::stdout();
    match command {
        Command::Play { version, boards, games, effort } => {
            tuning::self_play(&effort.contestant(&version)?, &boards, games, effort.seed, out)?;
        }
        Command::Fit { out: file, from, epochs, rate } => {
            let start = from.map(std::fs::read).transpose()?;
            let games = io::read_to_string(io::stdin())?;
            std::fs::write(
                file,
                tuning::fit(start.as_deref(), &games, &Schedule { epochs, rate }, out)?,
            )?;
        }
        Command::Openings { board, count, seed } => {
            for index in 0..count {
                let opening = balanced_opening(board, seed.wrapping_add(index));
                writeln!(out, "{board}:{} {}", board.rule(), format_moves(&opening))?;
            }
        }
        Command::Duel { first, second, gain, effort } => {
            let (first, second) = (effort.contestant(&first)?, effort.contestant(&second)?);
            writeln!(
                out,
                "{}",
                tuning::duel(&first, &second, &read_openings()?, gain, effort.seed)
            )?;
        }
        Command::Constants { version, effort } => {
            tuning::tune_constants(
                &effort.contestant(&version)?,
                &read_openings()?,
                effort.seed,
                out,
            )?;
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
