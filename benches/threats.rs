//! `solve` on problems of Renju, beside renju-note/quintet: whole processes, five seconds each.
//!
//! `cargo bench --no-default-features --features cli --bench threats -- PROBLEMS.tsv [QUINTET]`
//!
//! The file has a header, then a name, the rows from the top and the side to move, which wins.
//! QUINTET is that project's example `solve`.

use std::io::Read;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};

const LIMIT: Duration = Duration::from_secs(5);
/// A quick run is timed this often, and the best counts.
const RUNS: usize = 3;

/// The seconds in which `command` prints `success` and ends, if it does within the limit.
fn run(command: &mut Command, success: &str) -> Option<f64> {
    let start = Instant::now();
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("it runs");
    let (mut stdout, (send, receive)) = (child.stdout.take().expect("a pipe"), mpsc::channel());
    std::thread::spawn(move || {
        let mut text = String::new();
        _ = stdout.read_to_string(&mut text).map(|_| send.send(text));
    });
    let (text, seconds) = (receive.recv_timeout(LIMIT), start.elapsed().as_secs_f64());
    _ = (child.kill(), child.wait());
    text.ok()?.contains(success).then_some(seconds)
}

fn best_time(command: &mut Command, success: &str) -> Option<f64> {
    let first = run(command, success)?;
    let more = (1..RUNS).filter(|_| first < 0.1).filter_map(|_| run(command, success));
    Some(more.fold(first, f64::min))
}

fn ours(rows: &str, turn: &str) -> Option<f64> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tictactree-cli"));
    command.args([
        "solve",
        "--rule",
        "renju",
        "--position",
        rows,
        "--turn",
        turn,
        "--time",
        "5",
        "--json",
    ]);
    best_time(&mut command, r#""value":"win""#)
}

fn quintet(path: &str, rows: &str, turn: &str) -> Option<f64> {
    let stones = |mark| {
        let of_row = |(row, number): (&str, usize)| {
            let columns = row.chars().zip('A'..).filter(|&(symbol, _)| symbol == mark);
            Vec::from_iter(columns.map(|(_, column)| format!("{column}{number}")))
        };
        Vec::from_iter(rows.rsplit('/').zip(1..).flat_map(of_row)).join(",")
    };
    // It calls Black `o`.
    let (attacker, board) =
        (if turn == "x" { "o" } else { "x" }, [stones('x'), stones('o')].join("/"));
    best_time(Command::new(path).args(["vct_dfpns", "255", "3", attacker, &board]), "Moves:")
}

fn main() {
    let arguments = Vec::from_iter(std::env::args().skip(1).filter(|it| it != "--bench"));
    let Some(file) = arguments.first() else {
        return println!("threats: no file of problems is given");
    };
    let mut times = Vec::new();
    for line in std::fs::read_to_string(file).expect("a readable file").lines().skip(1) {
        let [name, rows, turn, ..] = line.split('\t').collect::<Vec<_>>()[..] else { continue };
        let pair = [ours(rows, turn), arguments.get(1).and_then(|path| quintet(path, rows, turn))];
        println!("{name}: {:.4?}, the rival {:.4?}", pair[0], pair[1]);
        times.push(pair);
    }
    let [own, other] = [0, 1].map(|side| times.iter().filter(|pair| pair[side].is_some()).count());
    println!("Of {}, we prove {own} and the rival {other}", times.len());
    let both = Vec::from_iter(times.iter().filter_map(|[own, other]| own.zip(*other)));
    let mut ratios = Vec::from_iter(both.iter().map(|(own, other)| own / other));
    ratios.sort_by(f64::total_cmp);
    if let Some(median) = ratios.get(ratios.len() / 2) {
        let (own, other) = both.iter().fold((0.0, 0.0), |sums, it| (sums.0 + it.0, sums.1 + it.1));
        println!(
            "On the {} that both prove: {own:.2} s against {other:.2} s, and a median ratio of {median:.2}",
            both.len()
        );
    }
}
