//! One search for every game that is not k in a row. `docs/internals/other-games.md` says why its proofs hold.

mod analysis;
mod deepening;
mod gravity;
mod line;
mod master;
mod proof;
mod retrograde;
mod root;
mod score;
mod search;
mod skill;
mod table;

pub(crate) use analysis::{analyse, solve};
#[cfg(feature = "tuning")]
pub use gravity::tabulate_gravity;
pub(crate) use master::{judge, master_move};
pub(crate) use proof::wins_within;
pub(crate) use skill::skilled_move;
pub(crate) use table::TranspositionTable as Table;
