//! Our solver beside the `minimax` crate: empty boards, one thread, whole processes.
//!
//! `cargo bench --no-default-features --features cli --bench solver -- [BOARD…]`

use std::process::Command;
use std::time::{Duration, Instant};

use minimax::{Evaluation, Evaluator, Game, IterativeOptions, IterativeSearch, Strategy, Winner};
use tictactree::Rules;

const BOARDS: [&str; 6] = ["5x4k4", "6x5k4", "5x5k4", "7x4k4", "7x7k5", "8x4k4"];
/// The rival needs over a minute for the others.
const RIVAL_BOARDS: [&str; 2] = ["5x4k4", "6x5k4"];
const RIVAL_FLAG: &str = "--rival";

/// Bitboards with an empty column after each row, so that shifts never wrap.
#[derive(Clone, Copy)]
struct Bitboard {
    mover: u64,
    waiter: u64,
    free: u64,
    stride: u32,
    k: u32,
    /// The cells from the middle outwards.
    order: &'static [u8],
}

struct KInARow;

impl Game for KInARow {
    type S = Bitboard;
    type M = u8;

    fn generate_moves(board: &Bitboard, moves: &mut Vec<u8>) -> Option<Winner> {
        let winner = Self::get_winner(board);
        if winner.is_none() {
            moves.extend(board.order.iter().filter(|&&cell| board.free >> cell & 1 == 1));
        }
        winner
    }

    fn apply(board: &mut Bitboard, cell: u8) -> Option<Bitboard> {
        Some(Bitboard {
            mover: board.waiter,
            waiter: board.mover | 1 << cell,
            free: board.free ^ 1 << cell,
            ..*board
        })
    }

    fn get_winner(board: &Bitboard) -> Option<Winner> {
        let has_line = |step: u32| {
            (1..board.k).fold(board.waiter, |run, steps| run & board.waiter >> (steps * step)) != 0
        };
        if [1, board.stride - 1, board.stride, board.stride + 1].into_iter().any(has_line) {
            Some(Winner::PlayerJustMoved)
        } else {
            (board.free == 0).then_some(Winner::Draw)
        }
    }

    fn zobrist_hash(board: &Bitboard) -> u64 {
        let fold = |word: u64, factor: u128| {
            ((u128::from(word) * factor) >> 64) as u64 ^ word.wrapping_mul(factor as u64)
        };
        fold(fold(board.mover, 0x9e37_79b9_7f4a_7c15) ^ board.waiter, 0xbf58_476d_1ce4_e5b9)
    }

    fn table_index(cell: u8) -> u16 {
        cell.into()
    }

    fn max_table_index() -> u16 {
        63
    }
}

/// Any guess would only cost time: the search runs to the end of the game.
struct NoGuess;

impl Evaluator for NoGuess {
    type G = KInARow;

    fn evaluate(&self, _: &Bitboard) -> Evaluation {
        0
    }
}

fn solve_with_rival(rules: Rules) -> &'static str {
    let (stride, mut cells) = (rules.width() + 1, rules.cells().collect::<Vec<_>>());
    cells.sort_by_key(|cell| {
        (2 * cell.column() + 1).abs_diff(rules.width()).pow(2)
            + (2 * cell.row() + 1).abs_diff(rules.height()).pow(2)
    });
    let order = cells
        .iter()
        .map(|cell| (cell.row() * stride + cell.column()) as u8)
        .collect::<Vec<_>>()
        .leak();
    let free = order.iter().fold(0, |free, cell| free | 1 << cell);
    let board =
        Bitboard { mover: 0, waiter: 0, free, stride: stride as u32, k: rules.k() as u32, order };
    let mut search =
        IterativeSearch::new(NoGuess, IterativeOptions::new().with_table_byte_size(256 << 20));
    search.set_max_depth(rules.area() as u8);
    search.choose_move(&board);
    if search.root_value() > 0 { "win" } else { "draw" }
}

/// The median time of runs that take about a second together, and the last run's output.
fn time(command: &mut Command) -> (f64, String) {
    let (start, mut times, mut output) = (Instant::now(), Vec::new(), Vec::new());
    while times.len() < 3 || start.elapsed() < Duration::from_secs(1) {
        let run = Instant::now();
        output = command.output().expect("the program runs").stdout;
        times.push(run.elapsed());
    }
    times.sort();
    (times[times.len() / 2].as_secs_f64(), String::from_utf8_lossy(&output).into_owned())
}

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if let [flag, board] = &arguments[..]
        && flag == RIVAL_FLAG
    {
        return print!("{}", solve_with_rival(board.parse().expect("a board")));
    }
    println!("board    value     nodes   ours (s)  minimax crate (s)  ratio");
    for board in if arguments.is_empty() { BOARDS.map(String::from).to_vec() } else { arguments } {
        let (ours, output) = time(
            Command::new(env!("CARGO_BIN_EXE_tictactree-cli"))
                .args(["solve", "--json", "--board", &board]),
        );
        let answer: serde_json::Value = serde_json::from_str(&output).expect("a valid board");
        let value = answer["value"].as_str().unwrap_or_default();
        print!("{board:<8} {value:<5} {:>9} {ours:>10.4}", answer["nodes"].to_string());
        if RIVAL_BOARDS.contains(&board.as_str()) {
            let (theirs, their_value) = time(
                Command::new(std::env::current_exe().expect("own path")).args([RIVAL_FLAG, &board]),
            );
            assert_eq!(their_value, value);
            print!(" {theirs:>18.3} {:>6.0}", theirs / ours);
        }
        println!();
    }
}
