//! Looks for disjoint pairs of cells such that every line contains a pair.
//!
//! Answering each cell with its partner then blocks every line. Only neighbours on one track can
//! share a pair, so lines are cut into groups, and each group is matched with two cells that all
//! its lines have. The search for cuts is limited: it may miss a pairing, but never invents one.

mod bundles;
mod matching;
mod recutting;
mod replies;
#[cfg(test)]
mod tests;

pub(super) use matching::Matching;
pub(super) use replies::Pairer;
