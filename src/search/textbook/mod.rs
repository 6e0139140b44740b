//! The paper's two algorithms, expectimax and Monte Carlo tree search, written to be read.
//!
//! ```
//! use tictactree::textbook::{self, Options};
//!
//! let position = "o.x/x../xoo".parse()?;
//! let answer = textbook::minimax(&position, Options::new());
//! assert_eq!((answer.nodes, answer.best), (10, Some("b2".parse()?)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod abstract_tree;
mod alpha_beta;
mod boards;
mod computer;
mod edge;
mod expectimax;
mod game_tree;
mod heuristic;
mod mcts;
mod minimax;
mod notation;
mod observer;
mod odds;
mod options;
mod problem;
mod run;
mod score;
mod search;
pub mod tree;
mod with_table;

pub use crate::game::{Algorithm, Feature, Weights};
pub(crate) use abstract_tree::Nested;
pub use abstract_tree::{AbstractTree, Edit, TreeError, TreeFault, Vertex};
pub(crate) use computer::choose;
pub use edge::Edge;
pub(crate) use heuristic::heuristic_move;
pub use heuristic::{Guess, OpenLine};
pub use mcts::Tally;
pub use notation::ScoreNotation;
pub use odds::Odds;
pub use options::{MoveOrder, Options, Scoring, Ties};
pub use problem::Problem;
pub use run::{Answer, alpha_beta, minimax, run};
pub use score::{Bound, Score, Window};
