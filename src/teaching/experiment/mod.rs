//! The paper's experiment: how long each algorithm takes to find the best move.

mod duel;
mod measuring;
mod method;
mod row;
mod summary;
mod sweep;

pub use duel::duel;
pub use measuring::compare;
pub use method::Method;
pub use row::{Row, write_csv, write_json};
pub use summary::{Spread, Summary, summarise};
pub use sweep::Sweep;
