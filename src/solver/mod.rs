//! Proves win, draw or loss. `docs/solver.md` gives the argument for each shortcut.

mod bits;
mod blocking;
mod duel;
mod goal;
mod lines;
mod numbering;
mod pairing;
mod prover;
mod pruning;
mod solution;
mod table;
#[cfg(test)]
mod tests;
mod verdict;
mod worker;

pub use goal::{Goal, MoveValue, Solution};
pub(crate) use prover::Prover;
