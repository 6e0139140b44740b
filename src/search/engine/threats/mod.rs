//! Proves wins by threats. `docs/internals/engine.md` argues for each move that is left out.

mod certificate;
mod exact;
mod expansion;
mod fours;
mod graph;
mod prior;
mod proof;
mod search;
#[cfg(test)]
mod tests;

pub(crate) use exact::ExactSearch;
pub(crate) use search::ThreatProver;
