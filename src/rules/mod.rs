//! The rules of every game, and the notation for boards, cells, moves and positions.

mod board;
mod cell;
mod error;
mod mark;
mod notation;
mod position;
mod referee;
mod renju;
mod rule;
mod symmetry;
mod variants;

pub use board::Rules;
pub use cell::Cell;
pub(crate) use cell::Direction;
pub use error::{MoveError, NotationError, PositionError, RulesError};
pub use mark::{Mark, Outcome};
pub use notation::{format_moves, parse_moves};
pub(crate) use notation::{parse_marks, write_rows};
pub(crate) use position::{Position, turn_by_counts};
pub use renju::Foul;
pub(crate) use renju::{Window, foul_at};
pub use rule::Rule;
pub use symmetry::Symmetry;
pub(crate) use variants::bits::Bits;
pub use variants::{Choice, Ending, GameResult, GameState, IllegalMove, Move, Ultimate, Variant};
pub(crate) use variants::{Forced, Kind, Searchable, with_game};
