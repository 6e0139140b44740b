use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use web_time::Instant;

use super::budget::Budget;
use super::limits::Limits;
use crate::support::Control;

/// A search hit a limit or was stopped. `?` unwinds it, so no half-searched score is ever used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Interrupted;

/// Counts one thread's nodes, and every so often checks the limits and publishes progress.
pub(crate) struct Meter<'a> {
    control: &'a Control,
    /// Raised when another thread has finished the same job.
    done: Option<&'a AtomicBool>,
    deadline: Option<Instant>,
    node_limit: u64,
    /// The tally at which all threads together have used up the nodes.
    last_node: u64,
    interval: u64,
    nodes: u64,
    published: u64,
    next_check: u64,
}

impl<'a> Meter<'a> {
    /// Starts the clock. `interval` is the number of nodes between checks.
    pub fn new(limits: Limits, control: &'a Control, interval: u64) -> Self {
        Self {
            control,
            done: None,
            deadline: limits.time.and_then(|time| Instant::now().checked_add(time)),
            node_limit: limits.nodes.unwrap_or(u64::MAX),
            last_node: u64::MAX,
            interval,
            nodes: 0,
            published: 0,
            next_check: interval,
        }
    }

    /// A meter for one of the threads that share `budget`.
    pub fn sharing(budget: Budget<'a>, interval: u64) -> Self {
        let mut meter = Self::new(budget.left(), budget.control, interval);
        meter.last_node = budget.control.tally().saturating_add(meter.node_limit);
        meter
    }

    pub fn stop_by(&mut self, deadline: Instant) {
        self.deadline = Some(self.deadline.map_or(deadline, |earlier| earlier.min(deadline)));
    }

    pub fn until(mut self, done: &'a AtomicBool) -> Self {
        self.done = Some(done);
        self
    }

    #[inline]
    pub fn count_node(&mut self) -> Result<(), Interrupted> {
        self.nodes += 1;
        if self.nodes < self.next_check { Ok(()) } else { self.check() }
    }

    /// Counts work that could not be interrupted. The next node checks the limits, if that is due.
    pub fn count_nodes(&mut self, nodes: u64) {
        self.nodes += nodes;
    }

    #[cold]
    pub fn check(&mut self) -> Result<(), Interrupted> {
        self.publish();
        if self.nodes >= self.node_limit
            || self.control.tally() >= self.last_node
            || self.control.is_stopped()
            || self.done.is_some_and(|done| done.load(Relaxed))
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
        {
            return Err(Interrupted);
        }
        self.next_check = self.nodes + self.interval;
        Ok(())
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Adds the nodes since the last check to the control's count.
    pub fn publish(&mut self) {
        self.control.add_nodes(self.nodes - self.published);
        self.published = self.nodes;
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.publish();
    }
}
