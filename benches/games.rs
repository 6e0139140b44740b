//! How well Master does at gravity and at ultimate.
//!
//! `cargo bench --no-default-features --bench games -- [gravity | ultimate [GAMES [NODES]] | pons FILE [THREADS]]`
//!
//! With NODES, Master has that many a move at ultimate instead of 100 ms. FILE is one of Pascal Pons's
//! test sets, whose lines are the columns played and the score. `- 1` stands for the empty board.

use std::time::{Duration, Instant};

use tictactree::game::{Algorithm, Standing};
use tictactree::rules::Outcome;
use tictactree::search::Reason;
use tictactree::{
    Cell, Computer, Control, GameState, Goal, Level, Limits, Mark, Move, Rules, Value, Variant,
};

const MASTER: Computer = Computer::Level(Level::Master);
const GRAVITY_POSITIONS: usize = 400;
const GRAVITY_MARKS: [usize; 6] = [4, 8, 9, 10, 12, 16];
const ULTIMATE_GAMES: usize = 200;
const PLAYOUTS: usize = 10_000;

/// Random moves, if they leave a game in which the side to move neither wins nor has to block at once.
fn undecided(marks: usize, rng: &mut fastrand::Rng) -> Option<GameState> {
    let mut state = GameState::new(Rules::GRAVITY);
    for _ in 0..marks {
        let cell = rng.choice(state.legal_cells().collect::<Vec<Cell>>())?;
        state.apply(cell.into()).ok()?;
    }
    let is_urgent = |cell| matches!(state.reason(cell), Some(Reason::Wins | Reason::Blocks));
    let is_quiet = state.result().is_none() && !state.legal_cells().any(is_urgent);
    is_quiet.then_some(state)
}

fn gravity(marks: usize) {
    let mut rng = fastrand::Rng::with_seed(1);
    let positions = std::iter::repeat_with(|| undecided(marks, &mut rng)).flatten();
    let mut proven = 0;
    let mut answers = Vec::new();
    for state in positions.take(GRAVITY_POSITIONS) {
        let report = state.choose(MASTER, None, Limits::new(), &Control::new());
        proven += usize::from(report.value != Value::Unknown);
        answers.push((report.elapsed, report.nodes));
    }
    answers.sort();
    let [median, slowest] = [answers.len() / 2, answers.len() - 1].map(|rank| answers[rank]);
    println!(
        "gravity, {marks} marks: {proven} of {GRAVITY_POSITIONS} proven; the median answer in {:.1?}, the slowest in {:.1?} and {} nodes",
        median.0, slowest.0, slowest.1
    );
}

/// Solves each position with its distance and an empty table.
fn pons(file: &str, threads: usize) {
    let text = std::fs::read_to_string(file).expect("a test set");
    let (mut time, mut nodes) = (Duration::ZERO, 0);
    for line in text.lines() {
        let (columns, score) = line.split_once(' ').expect("columns and a score");
        let mut state = GameState::new(Rules::GRAVITY);
        let moves = Move::parse_list_at(columns.trim_matches('-'), &state).expect("columns");
        moves.into_iter().for_each(|played| state.apply(played).expect("a legal move"));
        let (goal, limits) = (Goal::VALUE.with_distance(true), Limits::new().with_threads(threads));
        let start = Instant::now();
        let found = tictactree::solve(&state, goal, limits, &Control::new());
        (time, nodes) = (time + start.elapsed(), nodes + found.nodes);
        // One more than the marks that the winner has left.
        let size = found.plies.map_or(0, |plies| (state.free_count() + 2 - plies) as i32 / 2);
        let own = if found.value == Value::Loss { -size } else { size };
        assert_eq!(Ok(own), score.trim().parse(), "{line}");
    }
    println!("{} positions: {time:.2?}, {nodes} nodes", text.lines().count());
}

/// The outcome. Each player's times for its moves are added to `times`.
fn ultimate_game(
    master_has: Mark,
    limits: Limits,
    rng: &mut fastrand::Rng,
    times: &mut [Vec<Duration>; 2],
) -> Outcome {
    let mut state = GameState::new(Rules::ULTIMATE);
    loop {
        if let Some(result) = state.result() {
            return result.outcome;
        }
        let start = Instant::now();
        let (player, limits) = match state.turn() == master_has {
            true => (MASTER, limits),
            false => (Computer::Textbook(Algorithm::Mcts, Some(PLAYOUTS)), Limits::new()),
        };
        let cell =
            state.choose(player, Some(rng.u64(..)), limits, &Control::new()).best.expect("a move");
        times[usize::from(state.turn() != master_has)].push(start.elapsed());
        state.apply(cell.into()).expect("a legal move");
    }
}

fn ultimate(games: usize, nodes: Option<usize>) {
    let limits = match nodes {
        Some(nodes) => Limits::new().with_nodes(nodes as u64),
        None => Limits::new().with_time(Duration::from_millis(100)),
    };
    let mut rng = fastrand::Rng::with_seed(1);
    let mut standing = Standing::default();
    let mut times = [Vec::new(), Vec::new()];
    for mark in Mark::BOTH.into_iter().cycle().take(games) {
        standing.add(ultimate_game(mark, limits, &mut rng, &mut times), mark);
    }
    let [ours, theirs] = times.map(|all| all.iter().sum::<Duration>() / all.len() as u32);
    println!(
        "ultimate against {PLAYOUTS} playouts: {standing}; {ours:.1?} and {theirs:.1?} a move"
    );
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    let is_wanted = |game| arguments.first().is_none_or(|asked| asked == game);
    let number = |place: usize| arguments.get(place).map(|it| it.parse().expect("a number"));
    if is_wanted("gravity") {
        GRAVITY_MARKS.into_iter().for_each(gravity);
    }
    if let [name, file, ..] = &arguments[..]
        && name == "pons"
    {
        pons(file, number(2).unwrap_or(1));
    }
    if is_wanted("ultimate") {
        ultimate(number(1).unwrap_or(ULTIMATE_GAMES), number(2));
    }
}
