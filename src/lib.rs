//! Tic-tac-toe up to gomoku, and four games that grow from it: their rules, their files, the textbook
//! searches, a solver and an engine.
//!
//! # Play a game
//!
//! A [`GameState`] is a position under any [`Rules`], and a [`Match`] is a whole game with its
//! variations. A [`Searcher`] answers questions about a position.
//!
//! ```
//! use tictactree::{Level, Limits, Match, Rules, Searcher};
//!
//! let mut game = Match::new(Rules::CLASSIC);
//! let mut searcher = Searcher::new();
//! game.play("b2".parse()?)?;
//! while game.result().is_none() {
//!     let report = searcher.best_move(game.state(), Level::Master, Limits::new());
//!     game.play(report.best.unwrap().into())?;
//! }
//! assert_eq!(game.result().unwrap().winner(), None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Analyse a position
//!
//! [`Limits`] bound a search, and a [`Control`] stops it from another thread. A [`Value`] other
//! than `Unknown` is always proven.
//!
//! ```
//! use tictactree::{GameState, Limits, Match, Move, Rules, Searcher};
//!
//! let game = Match::from_moves(GameState::new(Rules::RENJU), &Move::parse_list("h8 h9 j10")?)?;
//! let limits = Limits::new().with_nodes(20_000);
//! let analysis = Searcher::new().analyse(game.state(), 3, limits, |update| {
//!     println!("depth {}: {}", update.depth, update.lines[0].cell);
//! });
//! assert_eq!(analysis.lines.len(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Prove it
//!
//! [`solve`] proves a value, and a [`Checkpoint`] lets a long proof go on after a stop. [`certify`]
//! also writes the proof, which [`verify`] checks without searching.
//!
//! ```
//! use tictactree::{Control, GameState, Goal, Limits, Value, certify, verify};
//!
//! let (state, mut proof) = (GameState::new("5x5k4".parse()?), Vec::new());
//! certify(&state, Goal::VALUE, Limits::new(), &Control::new(), &mut proof).1?;
//! assert_eq!(verify(&proof[..])?.value, Value::Draw);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Read and write files
//!
//! ```
//! use tictactree::formats::{Collection, RecordFormat};
//!
//! let game = Collection::parse(b"1. h8 i9 2. j10")?.game(0)?;
//! assert!(game.to_text(RecordFormat::Sgf)?.contains("B[hh]"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Compare the paper's algorithms
//!
//! ```
//! use tictactree::textbook::{Options, alpha_beta, minimax};
//!
//! let state = "o.x/x../xoo".parse()?;
//! assert_eq!([minimax, alpha_beta].map(|search| search(&state, Options::new()).nodes), [10, 9]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! With `default-features = false` there are only the rules, the files and the searches. `render`
//! adds pictures and printed sheets, `cli` the command line, `gui` the window, and `network` its
//! live games with a friend.

// Files and pipes are stubs there.
#![cfg_attr(target_family = "wasm", allow(clippy::drop_non_drop))]

pub mod analysis;
pub mod book;
#[cfg(feature = "cli")]
pub mod flags;
pub mod formats;
#[doc(hidden)]
#[allow(missing_docs, reason = "it is no part of the stable interface")]
pub mod friend;
pub mod game;
pub mod players;
pub mod puzzles;
#[cfg(feature = "render")]
pub mod render;
pub mod rules;
pub mod search;
pub mod support;
#[cfg(feature = "tasks")]
#[doc(hidden)]
pub mod tasks;
pub mod teaching;
#[cfg(test)]
mod testing;

pub use analysis::{Checkpoint, Searcher, certify, solve};
pub use game::{Computer, Level, Match, Review, Value};
pub use puzzles::{Miss, Puzzle, Verdict};
pub use rules::{Cell, GameState, Mark, Move, Rule, Rules, Variant};
pub use search::{Goal, Limits, Report, textbook, verify};
pub use support::Control;
