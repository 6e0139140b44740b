//! The network that values positions and moves. `docs/internals/engine.md` describes its layers.

pub(super) mod accumulator;
pub(super) mod features;
pub(super) mod inference;
pub(super) mod lanes;
#[cfg(test)]
mod tests;
pub(super) mod weights;
