//! What all searches share: limits, the stop signal, and the form of an answer.

mod control;
mod cpu;
mod limits;
mod memory;
mod meter;
mod report;

pub use control::Control;
pub(crate) use cpu::accelerated;
pub use limits::Limits;
pub(crate) use memory::Buckets;
pub(crate) use meter::{Interrupted, Meter};
pub use report::{Estimate, Report, Value};
