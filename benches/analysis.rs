//! How quickly analysis answers, how whole its lines are, and how true its winning chances.
//!
//! `cargo bench --no-default-features --bench analysis -- [lines | tree | calibration [GAMES]]`

use std::time::{Duration, Instant};

use tictactree::analysis::Assessment;
use tictactree::formats::RecordFormat;
use tictactree::game::NodeId;
use tictactree::puzzles::Task;
use tictactree::rules::Outcome;
use tictactree::search::balanced_opening;
use tictactree::{
    Computer, Control, GameState, Level, Limits, Mark, Match, Puzzle, Rules, Searcher, Value,
    Variant,
};

const MASTER: Computer = Computer::Level(Level::Master);
const CALIBRATION_GAMES: usize = 300;
const CALIBRATION_NODES: u64 = 100_000;
const LIBRARY_NODES: usize = 300_000;

fn opened(seed: u64) -> GameState {
    let mut state = GameState::new(Rules::GOMOKU);
    for cell in balanced_opening(Rules::GOMOKU, seed) {
        state.apply(cell.into()).expect("a legal move");
    }
    state
}

/// The time until the first of five lines show, in each position of some games and with a new table for each game.
fn first_lines() {
    let mut times = Vec::new();
    for seed in 0..10 {
        let (mut state, mut searcher) = (opened(seed), Searcher::new());
        while state.result().is_none() && state.marks().count() < 60 {
            let (start, control) = (Instant::now(), Control::new());
            searcher.with_control(&control).analyse(&state, 5, Limits::new(), |_| {
                times.extend((!control.is_stopped()).then(|| start.elapsed()));
                control.stop();
            });
            let report =
                state.choose(MASTER, Some(seed), Limits::new().with_nodes(20_000), &Control::new());
            state.apply(report.best.expect("a move").into()).expect("a legal move");
        }
    }
    times.sort();
    println!(
        "first lines in {} positions: median {:.1?}, slowest {:.1?}",
        times.len(),
        times[times.len() / 2],
        times[times.len() - 1]
    );
}

/// The bundled puzzles know their exact lengths.
fn winning_lines() {
    let (mut tried, mut whole, mut exact, mut slowest) = (0, 0, 0, Duration::ZERO);
    for puzzle in Puzzle::bundled() {
        let Task::Win { moves } = puzzle.task() else { continue };
        let start = Instant::now();
        let win = Assessment::proven(puzzle.solutions()[0], Value::Win, None);
        let line =
            Searcher::new().winning_line(puzzle.start(), &win, Limits::new()).map(|it| it.line);
        slowest = slowest.max(start.elapsed());
        tried += 1;
        whole += usize::from(line.is_some());
        exact += usize::from(line.is_some_and(|line| line.len() == 2 * moves - 1));
    }
    println!(
        "{whole} of {tried} winning lines are whole, and {exact} of the exact length; the slowest took {slowest:.1?}"
    );
}

fn large_tree() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut game = Match::new(Rules::GOMOKU);
    for _ in 0..LIBRARY_NODES / 10 {
        game.seek(rng.usize(..=game.ply().min(20)));
        for _ in 0..10 {
            let cell = rng.choice(game.state().legal_cells().collect::<Vec<_>>());
            cell.inspect(|&cell| _ = game.play(cell.into()));
        }
    }
    let mut timed = |what: &str, change: fn(&mut Match)| {
        // As in the window, where the autosave holds a copy.
        let (_copy, start) = (game.clone(), Instant::now());
        change(&mut game);
        println!("{what} in a library of {LIBRARY_NODES} moves: {:.1?}", start.elapsed());
    };
    timed("a step", |game| game.seek(game.ply() - 1));
    timed("a comment", |game| game.notes_mut(NodeId::START).set_comment("text"));
    timed("a promotion", Match::promote_variation);
    timed("a deletion and its undo", |game| {
        let outline = game.outline();
        game.delete(game.line()[0]);
        game.restore(&outline);
    });
    timed("the text for a save", |game| _ = game.to_text(RecordFormat::Sgf));
}

/// Compares each estimate in games of self-play with the points that the side to move then scored.
fn calibration(games: usize) {
    // The estimates' sum, the points' sum, the positions and the games, for each tenth from a half.
    let mut bands = [(0.0, 0.0, 0, 0); 5];
    let mut rng = fastrand::Rng::with_seed(1);
    for seed in 0..games as u64 {
        let mut state = opened(seed);
        // One weaker move makes most games uneven.
        let mut player = Computer::Rated(tictactree::game::Rating::nearest(rng.f64() * 2000.0));
        let mut estimates: Vec<(Mark, f64)> = Vec::new();
        while state.result().is_none() {
            let report = state.choose(
                player,
                Some(seed),
                Limits::new().with_nodes(CALIBRATION_NODES),
                &Control::new(),
            );
            let is_searched = player == MASTER
                && report.value == Value::Unknown
                && report.nodes >= CALIBRATION_NODES / 2;
            let share = f64::from(report.estimate.share());
            estimates.extend(is_searched.then_some(if share < 0.5 {
                (state.turn().opponent(), 1.0 - share)
            } else {
                (state.turn(), share)
            }));
            state.apply(report.best.expect("a move").into()).expect("a legal move");
            player = MASTER;
        }
        let band_of = |share: f64| ((share - 0.5) * 10.0) as usize;
        for (index, (expected, scored, positions, games)) in bands.iter_mut().enumerate() {
            let before = *positions;
            for &(favourite, share) in
                estimates.iter().filter(|&&(_, share)| band_of(share) == index)
            {
                *expected += share;
                *scored += match state.result().map(|result| result.outcome) {
                    Some(Outcome::Win(winner)) => f64::from(winner == favourite),
                    _ => 0.5,
                };
                *positions += 1;
            }
            *games += usize::from(*positions > before);
        }
    }
    for (expected, scored, positions, games) in bands {
        let [expected, scored] = [expected, scored].map(|sum| 100.0 * sum / f64::from(positions));
        println!(
            "expected {expected:.1}%, scored {scored:.1}%: {positions} positions of {games} games"
        );
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    let is_wanted = |part| arguments.first().is_none_or(|asked| asked == part);
    if is_wanted("lines") {
        first_lines();
        winning_lines();
    }
    if is_wanted("tree") {
        large_tree();
    }
    if is_wanted("calibration") {
        calibration(arguments.get(1).map_or(CALIBRATION_GAMES, |it| it.parse().expect("a number")));
    }
}
