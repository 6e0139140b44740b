//! How long a database of 150,000 games takes to open and to search, and how much memory that takes.
//!
//! `cargo bench --no-default-features --bench database`

use std::fmt::Write;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use tictactree::formats::{Catalogue, Collection, GamesFromHere};
use tictactree::rules::Outcome;
use tictactree::{Cell, Control, GameState, Mark, Rules, Variant};

const GAMES: usize = 150_000;
const PLAYERS: usize = 7_000;
const TOURNAMENTS: usize = 3_000;

/// A legal game of Renju of about the usual length.
fn moves(rng: &mut fastrand::Rng) -> Vec<Cell> {
    let mut position = GameState::new(Rules::RENJU);
    let cells = std::iter::repeat_n((), rng.usize(25..=85))
        .flat_map(|()| Rules::RENJU.cell(rng.usize(2..13), rng.usize(2..13)));
    cells
        .filter(|&cell| position.foul_at(cell).is_none() && position.apply(cell.into()).is_ok())
        .collect()
}

/// The same games as the federation's XML, as SGF and as PlayOK's text.
fn databases() -> Result<[(&'static str, String); 3], std::fmt::Error> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut xml = String::from("<database><rules><rule id='1' name='RIF' category='1'/></rules>\n");
    let (mut sgf, mut playok) = (String::new(), String::new());
    for id in 0..PLAYERS {
        writeln!(xml, "<player id='{id}' name='Игрок' surname='P{id}' country='1'/>")?;
    }
    for id in 0..TOURNAMENTS {
        writeln!(xml, "<tournament id='{id}' name='Cup {id}' start='2020-01-01'/>")?;
    }
    xml += "<games>\n";
    for id in 0..GAMES {
        let (black, white, event) =
            (rng.usize(..PLAYERS), rng.usize(..PLAYERS), rng.usize(..TOURNAMENTS));
        let cells = moves(&mut rng);
        let list = tictactree::rules::format_moves(&cells);
        writeln!(
            xml,
            "<game id='{id}' publisher='1' tournament='{event}' round='1' rule='1' black='{black}' white='{white}' bresult='1' opening='7' alt='' swap='-'>\n<move>{list}</move>\n</game>"
        )?;
        writeln!(
            playok,
            "[Event \"Cup {event}\"]\n[Black \"P{black}\"]\n[White \"P{white}\"]\n[GameType \"61,15\"]\n\n{list} 1-0\n"
        )?;
        write!(
            sgf,
            "(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Renju]PB[Игрок P{black}]PW[Игрок P{white}]EV[Cup {event}]DT[2020-01-01]RE[B+R]"
        )?;
        for (cell, colour) in cells.iter().zip(["B", "W"].iter().cycle()) {
            write!(sgf, ";{colour}[{}{}]", cell.letter(), char::from(b'o' - cell.row() as u8))?;
        }
        sgf += ")\n";
    }
    Ok([("XML", xml + "</games></database>"), ("SGF", sgf), ("PlayOK", playok)])
}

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
    for (name, text) in databases()? {
        let path = folder.path().join(name);
        std::fs::write(&path, &text)?;
        println!("{name}, {} MB:", text.len() / 1_000_000);
        // A process of its own has a peak of its own.
        Command::new(std::env::current_exe()?).arg(path).status()?;
    }
    Ok(())
}
