//! Exact answers to "does the side to move win within n of its moves?".
//!
//! `docs/puzzles.md` gives the argument for each move that is left out.

mod board;
mod forks;
mod lines;
mod moves;
mod prover;
mod search;
mod table;
#[cfg(test)]
mod tests;

pub(super) use board::supports;
pub(super) use prover::Prover;
