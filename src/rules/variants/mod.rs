//! The one interface that every rule of play sits behind, and a file for each game.

pub(super) mod bits;
mod gravity;
mod grid;
mod in_a_row;
mod misere;
mod moves;
mod playable;
mod result;
mod searchable;
mod serialised;
mod set_up;
mod state;
mod three;
mod ultimate;
mod ultimate_guess;
mod vanishing;
mod variant;

pub use moves::{Choice, Move};
pub use result::{Ending, GameResult};
pub(crate) use searchable::{Forced, Searchable};
pub use state::GameState;
pub(crate) use state::{Kind, with_game};
pub use ultimate::Ultimate;
pub use variant::{IllegalMove, Variant};
