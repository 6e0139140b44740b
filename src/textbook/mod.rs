//! The paper's two algorithms, written to be read.
//!
//! ```
//! use tictactree::textbook::{self, Options};
//!
//! let position = "o.x/x../xoo".parse()?;
//! let answer = textbook::minimax(&position, Options::new());
//! assert_eq!((answer.nodes, answer.best), (10, Some("b2".parse()?)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alpha_beta;
mod boards;
mod choice;
mod game_tree;
mod heuristic;
mod minimax;
mod observer;
mod options;
mod run;
mod score;
mod search;
pub mod tree;
mod with_table;

pub(crate) use boards::OtherGame;
pub(crate) use heuristic::heuristic_move;
pub use options::{Algorithm, MoveOrder, Options, Scoring};
pub use run::{Answer, alpha_beta, minimax, run, run_state};
pub(crate) use run::{run_on, run_with_table};
pub use score::{Bound, Score, Window};
