//! Gravity's own prover, for boards that fit in 128 bits. `docs/internals/other-games.md` says why its proofs hold.

mod board;
mod follow_up;
mod openings;
mod proof;
mod question;
mod reply;
mod shape;
#[cfg(feature = "tuning")]
mod tabulation;
#[cfg(test)]
mod tests;

pub(super) use openings::{affords_openings, stored_value};
pub(super) use question::{can_prove, test};
#[cfg(feature = "tuning")]
pub use tabulation::tabulate_gravity;
