//! Every command of `tictactree-cli` on a small and a large input, as whole processes.
//!
//! `cargo bench --no-default-features --features cli --bench commands -- [COMMAND…]`

mod inputs;

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use tictactree::formats::RecordFormat;
use tictactree::{Match, Rules, Variant};

/// Where a command writes. It is emptied before each run, or every run would make a backup.
const OUT: &str = "out";
/// A command is run again until it has taken this long, or five times.
const PATIENCE: Duration = Duration::from_secs(2);

/// For each command, the small input comes first.
const COMMANDS: &[&str] = &[
    "inspect",
    "inspect --board 22x22 --rule renju --moves h8,i9,k6",
    "move --seed 1",
    "move --board 22x22 --moves h8,i9,k6 --level master --seed 1",
    "compare",
    "compare --board 4x3k3 --moves a1",
    "solve",
    "solve --board 7x7k5 --certificate out/proof.txt",
    "verify 3x3k3.proof",
    "verify 7x7k5.proof",
    "analyse --depth 9",
    "analyse --board 22x22 --moves h8,i9,k6 --lines 5 --depth 10",
    "match easy hard --games 10 --seed 1",
    "match easy hard --games 200 --board 15x15 --seed 1",
    "tournament easy medium hard --seed 1",
    "tournament random blocker easy medium hard --games 20 --board 15x15 --seed 1 --sgf out/all.sgf",
    "puzzle --win-in 2 --seed 1",
    "puzzle --win-in 4 --count 10 --board 15x15 --seed 1",
    "review 5.sgf --seed 1",
    "review 45.sgf --seed 1",
    "bench --depth 4",
    "bench --depth 10",
    "manual out",
    "exercise --seed 1",
    "exercise --depth 8 --branching 3 --seed 1",
    "worksheet --seed 1 -o out/sheets.pdf",
    "worksheet --count 300 --seed 1 -o out/sheets.pdf",
    "worksheet --names class.txt --depth 3 --branching 4 --lang ru --seed 1 -o out/sheets.pdf",
    "tree -o out/tree.svg",
    "tree --algorithm minimax --levels 9 -o out/tree.svg",
    "tree --algorithm minimax -o out/tree.dot",
    "tree --algorithm minimax -o out/tree.json",
    "tree --board 4x4k3 --levels 16 -o out/tree.svg",
    "convert 5.sgf out/game.gif",
    "convert 45.sgf out/game.gif --look paper",
    "convert 45.sgf out/game.gif --look stones",
    "convert 300.sgf out/game.gif --look paper",
    "convert 5.sgf out/game.png",
    "convert 300.sgf out/game.png --look paper",
    "convert 300.sgf out/game.png --look stones",
    "convert 45.sgf out/game.psq",
    "convert games.xml out/games.sgf",
    "show 5.sgf",
    "show games.sgf",
    "show games.sgf --json",
    "explore 5.sgf",
    "explore games.sgf --moves h8",
    "explore games.xml --moves h8",
    "explore games.txt --moves h8",
];

/// An unfinished game of random moves, as SGF.
fn game(board: &str, moves: usize) -> Result<String, Box<dyn Error>> {
    let (mut game, mut rng) = (Match::new(board.parse::<Rules>()?), fastrand::Rng::with_seed(1));
    for _ in 0..moves {
        let cells: Vec<_> = game.state().legal_cells().collect();
        game.play(rng.choice(cells).ok_or("the game is over")?.into())?;
    }
    Ok(game.to_text(RecordFormat::Sgf)?)
}

fn write_inputs(folder: &Path) -> Result<(), Box<dyn Error>> {
    for (board, moves) in [("3x3k3", 5), ("15x15k5", 45), ("22x22k8", 300)] {
        fs::write(folder.join(format!("{moves}.sgf")), game(board, moves)?)?;
    }
    for (kind, (_, text)) in ["xml", "sgf", "txt"].iter().zip(inputs::databases(150_000)?) {
        fs::write(folder.join(format!("games.{kind}")), text)?;
    }
    let letters: Vec<char> = ('а'..='я').collect();
    let name = |n: usize| format!("Анна Ли{}{}\n", letters[n / 32], letters[n % 32]);
    fs::write(folder.join("class.txt"), (0..1_000).map(name).collect::<String>())?;
    for board in ["3x3k3", "7x7k5"] {
        run(folder, &format!("solve --board {board} --certificate {OUT}/proof"))?;
        fs::rename(folder.join(OUT).join("proof"), folder.join(format!("{board}.proof")))?;
    }
    Ok(())
}

fn run(folder: &Path, line: &str) -> Result<Duration, Box<dyn Error>> {
    let _ = fs::remove_dir_all(folder.join(OUT));
    fs::create_dir(folder.join(OUT))?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_tictactree-cli"));
    let start = Instant::now();
    let ended = command.args(line.split(' ')).current_dir(folder).stdout(Stdio::null()).output()?;
    match ended.status.success() {
        true => Ok(start.elapsed()),
        false => Err(format!("{line}: {}", String::from_utf8_lossy(&ended.stderr)).into()),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let is_wanted =
        |line: &&&str| wanted.is_empty() || wanted.iter().any(|it| line.starts_with(it));
    // The inputs stay there, for a profiler.
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("commands");
    fs::create_dir_all(&folder)?;
    write_inputs(&folder)?;
    println!("{:>8} {:>8}  command", "seconds", "MB out");
    for line in COMMANDS.iter().filter(is_wanted) {
        let mut times = Vec::new();
        while times.len() < 5 && times.iter().sum::<Duration>() < PATIENCE {
            times.push(run(&folder, line)?);
        }
        times.sort();
        let files = fs::read_dir(folder.join(OUT))?.map(|file| Ok(file?.metadata()?.len()));
        let megabytes = files.sum::<std::io::Result<u64>>()? as f64 / 1e6;
        println!("{:>8.3} {megabytes:>8.2}  {line}", times[times.len() / 2].as_secs_f64());
    }
    Ok(())
}
