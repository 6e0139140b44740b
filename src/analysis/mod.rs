//! The opponents, and everything else that decides which search answers a question.

mod analyst;
mod any_game;
mod assessment;
mod budget;
mod cache;
mod checkpoint;
mod computer;
mod deliberation;
mod flaw;
mod ladder;
mod master;
mod proof;
mod reason;
mod review;
mod winning_line;

pub use analyst::{Analysis, Analyst};
pub use assessment::{Assessment, analyse};
pub(crate) use cache::EngineCache;
pub use checkpoint::Checkpoint;
pub use proof::{certify, solve};
pub use review::review;
