//! `match` and `tournament`: games between any players.

mod contestant;
mod duel;
mod files;
mod game;
mod mistakes;
mod opening;
mod ratings;
mod report;
mod standings;
mod tournament;

pub use duel::Args as MatchArgs;
pub use tournament::Args as TournamentArgs;
