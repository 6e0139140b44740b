//! `match` and `tournament`: games between any players.

mod driver;
pub mod duel;
mod files;
mod report;
pub mod tournament;
