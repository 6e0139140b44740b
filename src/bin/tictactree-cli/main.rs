//! Everything that the game does, without a window. `docs/reference/cli.md` is the manual.

mod analyse;
mod bench;
mod book;
mod book_file;
mod certificate;
mod choose;
mod compare;
mod contest;
mod convert;
mod diagram;
mod exercise;
mod explore;
mod failure;
mod game_file;
mod grade;
mod inputs;
mod inspect;
mod link;
mod manual;
mod output;
mod progress;
mod puzzle;
mod review;
mod show;
mod solve;
mod tree;
mod worksheet;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use failure::Failure;
use output::Output;

/// Tic-tac-toe up to gomoku: choose moves, prove positions, compare searches, read game files
#[derive(Parser)]
#[command(name = "tictactree-cli", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object instead of text
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Describe a position without searching
    Inspect(inspect::Args),
    /// Choose a move as the game would
    Move(choose::Args),
    /// Run each algorithm on a position, or on ever more free cells
    Compare(compare::Args),
    /// Export the search tree of minimax, alpha-beta, expectimax or MCTS
    Tree(tree::Args),
    /// Generate an abstract tree on which to practise a search
    Exercise(Box<exercise::Args>),
    /// Write a different exercise for each student, and the answer key, as PDF
    Worksheet(worksheet::Args),
    /// Mark the answers that a class has handed in
    Grade(grade::Args),
    /// Prove win, draw or loss
    Solve(solve::Args),
    /// Check a proof's certificate, without searching
    Verify(certificate::Args),
    /// Show the best moves with their lines, from one search
    #[command(alias = "analyze")]
    Analyse(analyse::Args),
    /// Show a book's branches in a position, or what a database's games played there
    Explore(explore::Args),
    /// Merge, turn, search, deepen or check opening books
    #[command(subcommand)]
    Book(book::Command),
    /// Play two players against each other, and give the score with its error
    Match(contest::duel::Args),
    /// Play a round robin of any players, such as students' bots, and rate them
    Tournament(contest::tournament::Args),
    /// Give every bot in a folder the same proven positions, and mark it
    GradeBots(contest::grade::Args),
    /// Search fixed positions, and print the node signature and the speed
    Bench(bench::Args),
    /// Read a game file
    Show(show::Args),
    /// Save a game file in another format, or as a diagram
    Convert(convert::Args),
    /// Print a link that holds a game, a position or an abstract tree
    Link(link::Args),
    /// Grade each move of a game
    Review(review::Args),
    /// Generate proven puzzles from games between the levels
    Puzzle(puzzle::Args),
    /// Write the man pages and shell completions into a folder
    #[command(hide = true)]
    Manual(manual::Args),
}

fn run(cli: Cli) -> Result<(), Failure> {
    let mut stdout = BufWriter::new(io::stdout().lock());
    let out = &mut Output { json: cli.json, text: &mut stdout };
    match cli.command {
        Command::Inspect(args) => args.run(out),
        Command::Move(args) => args.run(out),
        Command::Compare(args) => args.run(out),
        Command::Tree(args) => args.run(out),
        Command::Exercise(args) => args.run(out),
        Command::Worksheet(args) => args.run(out),
        Command::Grade(args) => args.run(out),
        Command::Solve(args) => args.run(out),
        Command::Verify(args) => args.run(out),
        Command::Analyse(args) => args.run(out),
        Command::Explore(args) => args.run(out),
        Command::Book(command) => command.run(out),
        Command::Match(args) => args.run(out),
        Command::Tournament(args) => args.run(out),
        Command::GradeBots(args) => args.run(out),
        Command::Bench(args) => args.run(out),
        Command::Show(args) => args.run(out),
        Command::Convert(args) => args.run(out),
        Command::Link(args) => args.run(out),
        Command::Review(args) => args.run(out),
        Command::Puzzle(args) => args.run(out),
        Command::Manual(args) => args.run(),
    }?;
    Ok(stdout.flush()?)
}

fn main() -> ExitCode {
    let result = match Cli::try_parse() {
        Ok(cli) => run(cli),
        Err(error) if error.use_stderr() => {
            output::complain(&error.to_string());
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    tictactree::players::ExternalEngine::end_all();
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
