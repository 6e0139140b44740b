//! The searches, and what they share: limits and the form of an answer.

mod budget;
pub(crate) mod checker;
mod cpu;
pub(crate) mod engine;
mod limits;
mod memory;
mod meter;
pub(crate) mod negamax;
mod report;
pub(crate) mod solver;
pub mod textbook;

pub use crate::game::Reason;
pub(crate) use crate::support::Control;
pub(crate) use budget::Budget;
pub use checker::{Claim, Refusal, verify};
pub(crate) use cpu::accelerated;
#[cfg(any(test, feature = "tuning"))]
pub use engine::tuning;
pub use engine::{Engine, balanced_opening};
pub use limits::Limits;
pub(crate) use memory::Buckets;
pub(crate) use meter::{Interrupted, Meter};
#[cfg(feature = "tuning")]
pub use negamax::tabulate_gravity;
pub use report::Report;
pub use solver::{CertifyError, CheckpointError, Goal, MoveValue, Solution};
