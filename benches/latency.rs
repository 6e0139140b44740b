//! How long answers take, and how soon searches stop.
//!
//! `cargo bench --no-default-features --bench latency -- [PUZZLES.tsv]`
//!
//! The optional file has a header, then 15×15 positions whose second column is the moves and in
//! which the side to move wins.

use std::hint::black_box;
use std::time::{Duration, Instant};

use tictactree::formats::Collection;
use tictactree::textbook::{self, Algorithm, Options};
use tictactree::{
    Computer, Control, GameState, Level, Limits, Match, Move, Rules, Searcher, Value, Variant,
};

const MASTER: Computer = Computer::Level(Level::Master);

fn timed<Output>(work: impl FnOnce() -> Output) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

fn boards() -> impl Iterator<Item = Rules> {
    let others = ["6x5k4", "6x6k5", "8x8k5", "22x22k3", "22x22k8"]
        .map(|board| board.parse().expect("a board"));
    Rules::PRESETS.iter().copied().chain(others)
}

/// A game of at most `plies` moves by `computer` against itself, and its slowest move.
fn self_play(computer: Computer, rules: Rules, plies: usize, seed: u64) -> (Match, Duration) {
    let (mut game, mut slowest) = (Match::new(rules), Duration::ZERO);
    while game.ply() < plies && game.result().is_none() {
        let report = game.state().choose(computer, Some(seed), Limits::new(), &Control::new());
        let Some(best) = report.best else { break };
        slowest = slowest.max(report.elapsed);
        game.play(best.into()).expect("a legal move");
    }
    (game, slowest)
}

fn stopping_time(computer: Computer, position: &GameState, after: Duration) -> Duration {
    let control = Control::new();
    std::thread::scope(|scope| {
        let search = scope.spawn(|| position.choose(computer, None, Limits::new(), &control));
        std::thread::sleep(after);
        control.stop();
        timed(|| search.join())
    })
}

fn puzzles(path: &str) {
    let text = std::fs::read_to_string(path).expect("a readable file");
    let (mut proven, mut slowest, limits) =
        (0, Duration::ZERO, Limits::new().with_time(Duration::from_millis(95)));
    let rows: Vec<&str> = text.lines().skip(1).filter_map(|row| row.split('\t').nth(1)).collect();
    for moves in &rows {
        let game = Match::from_moves(
            GameState::new(Rules::GOMOKU),
            &Move::parse_list(moves).expect("moves"),
        )
        .expect("legal moves");
        let report = game.state().choose(MASTER, None, limits, &Control::new());
        proven += usize::from(report.value == Value::Win);
        slowest = slowest.max(report.elapsed);
    }
    println!("puzzles: {proven} of {} proven, the slowest answer in {slowest:.1?}", rows.len());
}

fn main() {
    let minimax = (0..21).map(|_| {
        textbook::run(
            Algorithm::Minimax,
            &GameState::new(Rules::CLASSIC),
            Options::new(),
            Limits::new(),
            &Control::new(),
        )
        .elapsed
    });
    let mut times: Vec<Duration> = minimax.collect();
    times.sort();
    println!("minimax on the empty 3×3, median: {:.1?}", times[times.len() / 2]);

    for &level in Level::ALL {
        let plies = if level == Level::Master { 4 } else { 200 };
        let slowest = boards()
            .map(|rules| (self_play(Computer::Level(level), rules, plies, 1).1, rules))
            .max()
            .expect("boards");
        println!("{level}, slowest move: {:.1?} on {}", slowest.0, slowest.1);
    }

    let computers = [
        MASTER,
        Computer::Textbook(Algorithm::Minimax, None),
        Computer::Textbook(Algorithm::AlphaBeta, Some(6)),
    ];
    let cases =
        boards().flat_map(|rules| computers.map(|computer| (computer, GameState::new(rules))));
    let stops = cases.flat_map(|(computer, position)| {
        [1, 60, 250].map(|after| {
            (stopping_time(computer, &position, Duration::from_millis(after)), position.rules())
        })
    });
    let (stop, rules) = stops.max().expect("cases");
    println!("slowest stop: {stop:.1?} on {rules}");

    let review = |game: &Match| {
        let cells: Vec<_> =
            game.turns_to(game.cursor()).filter_map(|it| it.played.cell()).collect();
        timed(|| Searcher::new().review(game.start(), &cells, Limits::new()))
    };
    let (hard, easy) = (Computer::Level(Level::Hard), Computer::Level(Level::Easy));
    let solved = ["5x5k4", "6x5k4", "6x6k5"]
        .map(|board| review(&self_play(easy, board.parse().expect("a board"), 99, 1).0));
    println!("review on 5x5k4, 6x5k4 and 6x6k5: {solved:.1?}");
    let long = (0..)
        .map(|seed| self_play(hard, Rules::GOMOKU, 60, seed).0)
        .find(|game| game.ply() == 60)
        .expect("a long game");
    println!("review of 60 moves on 15x15k5: {:.1?}", review(&long));

    for nodes in [32_000, 320_000] {
        let library = format!(
            "(;B[hh]{})",
            "(;W[aa]C[a comment];B[bb](;W[cc])(;W[dd]LB[ee:A]))".repeat(nodes / 4)
        );
        println!(
            "an SGF of {nodes} nodes: {:.1?}",
            timed(|| Collection::parse(library.as_bytes()).and_then(|file| file.game(0)))
        );
    }
    std::env::args()
        .skip(1)
        .filter(|argument| argument != "--bench")
        .for_each(|path| puzzles(&path));
}
