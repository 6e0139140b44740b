//! The opponents, and everything else that decides which search answers a question.

mod analysis;
mod any_game;
mod budget;
mod cache;
mod computer;
mod ladder;
mod level;
mod master;
mod proof;
mod rating;
mod reason;
mod review;

pub use analysis::{Assessment, analyse};
pub(crate) use cache::EngineCache;
pub use computer::{Computer, Player};
pub use level::Level;
pub use proof::solve;
pub use rating::Rating;
pub use review::{Grade, Review, ReviewedMove, review};
