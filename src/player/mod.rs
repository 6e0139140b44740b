//! The opponents, and everything else that decides which search answers a question.

mod analysis;
mod analyst;
mod any_game;
mod budget;
mod cache;
mod checkpoint;
mod computer;
mod deliberation;
mod engine_name;
mod flaw;
mod ladder;
mod level;
mod master;
mod proof;
mod rating;
mod reason;
mod review;
mod winning_line;

pub use analysis::{Assessment, analyse};
pub use analyst::{Analysis, Analyst};
pub(crate) use cache::EngineCache;
pub use checkpoint::Checkpoint;
pub use computer::{Computer, Player};
pub use engine_name::EngineName;
pub use flaw::Flaw;
pub use level::Level;
pub use proof::{certify, solve};
pub use rating::Rating;
pub use review::{Grade, Review, ReviewedMove, review};
