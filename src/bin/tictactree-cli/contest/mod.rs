//! `match` and `tournament`: games between any players.

mod driver;
mod duel;
mod files;
mod report;
mod tournament;

pub use duel::Args as MatchArgs;
pub use tournament::Args as TournamentArgs;
