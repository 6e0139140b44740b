//! Proves win, draw or loss. `docs/internals/solver.md` gives the argument for each shortcut.

mod bit_set;
mod certificate;
mod goal;
mod lines;
mod lookahead;
mod maker_breaker;
mod maker_maker;
mod numbering;
mod pairing;
mod proof;
mod prover;
mod pruning;
mod refereed;
mod saver;
mod snapshot;
mod solution;
mod table;
#[cfg(test)]
mod tests;
mod value;
mod worker;

pub use certificate::CertifyError;
pub(crate) use certificate::write_heading;
pub use goal::{Goal, MoveValue, Solution};
pub(crate) use prover::Prover;
#[cfg(test)]
pub(crate) use prover::Query;
pub(crate) use saver::Store;
pub use snapshot::CheckpointError;
pub(crate) use snapshot::Snapshot;
pub(crate) use value::ProvenValue;
