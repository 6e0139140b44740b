//! The one interface that every rule of play sits behind, and a file for each game.

mod in_a_row;
mod moves;
mod result;
mod state;
mod variant;

pub use moves::{Choice, Move};
pub use result::{Ending, GameResult};
pub use state::GameState;
pub use variant::{IllegalMove, Variant};
