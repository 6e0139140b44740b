//! How long a database of 150,000 games takes to open and to search, and how much memory that takes.
//!
//! `cargo bench --no-default-features --bench database`

mod inputs;

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use tictactree::formats::{Catalogue, Collection, GamesFromHere};
use tictactree::rules::Outcome;
use tictactree::{Control, Mark};

const GAMES: usize = 150_000;

/// The most that this process has held, where the system tells.
fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM"))?;
    let kibibytes: usize = line.split_whitespace().nth(1)?.parse().ok()?;
    Some(format!("{} MB", kibibytes * 1024 / 1_000_000))
}

fn measure(path: &Path) -> Result<(), Box<dyn std::error::Error>> {
    let start = Instant::now();
    let games = Collection::open(path)?;
    let catalogue = Catalogue::new(&games, &Control::new());
    let opening = start.elapsed();
    let listed = catalogue.search("", |_| true).len();
    let start = Instant::now();
    let found =
        catalogue.search("p123 cup", |outcome| outcome == Some(Outcome::Win(Mark::X))).len();
    let (search, memory) = (start.elapsed(), peak_memory().unwrap_or("?".into()));
    println!("{listed} games listed in {opening:.2?} and {memory}; {found} found in {search:.1?}");
    // Along the first game, from the empty board, which every game passes through.
    let mut game = games.game(0)?;
    let answers = (0..20).map(|ply| {
        game.seek(ply);
        let start = Instant::now();
        let found = GamesFromHere::find(game.state(), catalogue.summaries());
        (start.elapsed(), found.moves.iter().map(|it| it.games.len()).sum::<usize>())
    });
    let (slowest, count) = answers.max().unwrap_or_default();
    println!("games from a position: {slowest:.1?} at most, for {count} games");
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    if let Some(path) = std::env::args().skip(1).find(|argument| !argument.starts_with('-')) {
        return measure(Path::new(&path));
    }
    let folder = tempfile::tempdir()?;
    for (name, text) in inputs::databases(GAMES)? {
        let path = folder.path().join(name);
        std::fs::write(&path, &text)?;
        println!("{name}, {} MB:", text.len() / 1_000_000);
        // A process of its own has a peak of its own.
        Command::new(std::env::current_exe()?).arg(path).status()?;
    }
    Ok(())
}
