//! Fits the engine's weights and constants to its own games. `docs/engine.md` gives the recipe.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Parser;
use tictactree::{Cell, Rules, balanced_opening, tuning};

/// Fits the engine to its own games on 15x15k5. A weights file named `plain` is the rule of thumb.
#[derive(Parser)]
enum Command {
    /// Prints self-play games, one a line
    Play {
        weights: PathBuf,
        #[arg(long, default_value_t = 1000)]
        games: u64,
        #[command(flatten)]
        effort: Effort,
    },
    /// Fits weights to the games on standard input
    Fit {
        out: PathBuf,
        #[arg(long, default_value_t = 12)]
        epochs: usize,
    },
    /// Plays two weights files against each other
    Duel {
        first: PathBuf,
        second: PathBuf,
        #[arg(long, default_value_t = 200)]
        pairs: u64,
        /// Nodes a move for the second file, if not the same
        #[arg(long)]
        second_nodes: Option<u64>,
        #[command(flatten)]
        effort: Effort,
    },
    /// Prints balanced openings as c-gomoku-cli reads them: offsets from the centre
    Openings {
        #[arg(long, default_value_t = 100)]
        count: u64,
        /// The default lies beyond the seeds that `duel` takes
        #[arg(long, default_value_t = 1 << 40)]
        seed: u64,
    },
    /// Tunes the search's constants, and prints them
    Constants {
        #[arg(long, default_value_t = 2000)]
        pairs: u64,
        #[command(flatten)]
        effort: Effort,
    },
}

#[derive(clap::Args)]
struct Effort {
    /// Nodes a move
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

fn main() -> io::Result<()> {
    let out = &mut io::stdout();
    match Command::parse() {
        Command::Play { weights, games, effort } => {
            tuning::self_play(&weights, games, effort.nodes, effort.seed.into(), out)
        }
        Command::Fit { out: file, epochs } => {
            std::fs::write(file, tuning::fit(&io::read_to_string(io::stdin())?, epochs, out)?)
        }
        Command::Duel { first, second, pairs, second_nodes, effort } => {
            let nodes = [effort.nodes, second_nodes.unwrap_or(effort.nodes)];
            writeln!(out, "{}", tuning::duel([&first, &second], nodes, pairs, effort.seed.into())?)
        }
        Command::Openings { count, seed } => (0..count).try_for_each(|index| {
            let offset =
                |cell: &Cell| format!("{},{}", cell.column() as i32 - 7, 7 - cell.row() as i32);
            let opening = balanced_opening(Rules::GOMOKU, seed.wrapping_add(index));
            writeln!(out, "{}", opening.iter().map(offset).collect::<Vec<_>>().join(", "))
        }),
        Command::Constants { pairs, effort } => {
            tuning::tune_constants(pairs, effort.nodes, effort.seed.into(), out)
        }
    }
}
