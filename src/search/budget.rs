use std::time::Duration;

use web_time::Instant;

use super::limits::Limits;
use super::meter::Interrupted;
use crate::support::Control;

/// Limits that are being spent, by all the searches that one question takes.
#[derive(Clone, Copy)]
pub(crate) struct Budget<'a> {
    pub limits: Limits,
    pub control: &'a Control,
    pub start: Instant,
    first_node: u64,
}

impl<'a> Budget<'a> {
    /// Starts the clock. Every node in the tally of `control` counts from now on.
    pub fn new(limits: Limits, control: &'a Control) -> Self {
        Self { limits, control, start: Instant::now(), first_node: control.tally() }
    }

    /// A budget for one stage, which starts now and cannot outlast this one.
    pub fn stage(self, nodes: u64) -> Self {
        Self::new(self.left().at_most(nodes), self.control)
    }

    /// Other limits, counted from the same start.
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    pub fn nodes(&self) -> u64 {
        self.control.tally() - self.first_node
    }

    pub fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    pub fn left(&self) -> Limits {
        self.limits.less(self.elapsed(), self.nodes())
    }

    /// Whether nothing is left, or the search has been stopped.
    pub fn is_spent(&self) -> bool {
        self.control.is_stopped() || self.left().is_spent()
    }

    /// What is left, or an interruption if it [is spent](Self::is_spent).
    pub fn check(&self) -> Result<Limits, Interrupted> {
        if self.is_spent() { Err(Interrupted) } else { Ok(self.left()) }
    }
}
