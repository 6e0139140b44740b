//! How well Master does at gravity and at ultimate.
//!
//! `cargo bench --no-default-features --bench games [gravity | ultimate [GAMES [NODES]]]`
//!
//! With NODES, Master has that many a move at ultimate instead of 100 ms.

use std::time::{Duration, Instant};

use tictactree::game::Standing;
use tictactree::rules::Outcome;
use tictactree::search::Reason;
use tictactree::{Cell, Computer, Control, GameState, Level, Limits, Mark, Rules, Value, Variant};

mod monte_carlo;

const MASTER: Computer = Computer::Level(Level::Master);
const GRAVITY_POSITIONS: usize = 400;
const GRAVITY_MARKS: usize = 16;
const ULTIMATE_GAMES: usize = 200;
const PLAYOUTS: usize = 10_000;

/// Random moves, if they leave a game in which the side to move neither wins nor has to block at once.
fn undecided(rng: &mut fastrand::Rng) -> Option<GameState> {
    let mut state = GameState::new(Rules::GRAVITY);
    for _ in 0..GRAVITY_MARKS {
        let cell = rng.choice(state.legal_cells().collect::<Vec<Cell>>())?;
        state.apply(cell.into()).ok()?;
    }
    let is_urgent = |cell| matches!(state.reason(cell), Some(Reason::Wins | Reason::Blocks));
    let is_quiet = state.result().is_none() && !state.legal_cells().any(is_urgent);
    is_quiet.then_some(state)
}

fn gravity() {
    let mut rng = fastrand::Rng::with_seed(1);
    let positions = std::iter::repeat_with(|| undecided(&mut rng)).flatten();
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
        "gravity: {proven} of {GRAVITY_POSITIONS} proven; the median answer in {:.1?}, the slowest in {:.1?} and {} nodes",
        median.0, slowest.0, slowest.1
    );
}

/// The outcome. Each player's times for its moves are added to `times`.
fn ultimate_game(
    master_has: Mark,
    limits: Limits,
    rng: &mut fastrand::Rng,
    times: &mut [Vec<Duration>; 2],
) -> Outcome {
    let mut state = GameState::new(Rules::ULTIMATE);
    let mut board = monte_carlo::Board::default();
    loop {
        if let Some(result) = state.result() {
            return result.outcome;
        }
        let start = Instant::now();
        let cell = if state.turn() == master_has {
            state.choose(MASTER, Some(rng.u64(..)), limits, &Control::new()).best.expect("a move")
        } else {
            monte_carlo::choose(board, PLAYOUTS, rng)
        };
        times[usize::from(state.turn() != master_has)].push(start.elapsed());
        state.apply(cell.into()).expect("a legal move");
        board.play_cell(cell);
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
        gravity();
    }
    if is_wanted("ultimate") {
        ultimate(number(1).unwrap_or(ULTIMATE_GAMES), number(2));
    }
}
