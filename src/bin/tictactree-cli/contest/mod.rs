//! `match`, `tournament` and `grade-bots`: trials of any players.

mod driver;
pub mod duel;
mod files;
mod folder;
pub mod grade;
mod report;
pub mod tournament;
