use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};

use crossbeam_utils::CachePadded;

/// A handle on a running search: stops it, and shows how far it has come.
///
/// Clones share their state, so keep one and give one to the searching thread.
#[derive(Clone, Debug, Default)]
pub struct Control {
    stopped: Arc<AtomicBool>,
    progress: Arc<Progress>,
    tally: Arc<Tally>,
    poll: Option<fn() -> bool>,
}

#[derive(Debug, Default)]
struct Progress {
    depth: AtomicUsize,
    done: AtomicUsize,
}

/// The nodes of one question. They also count for the `outer` question that it is a part of.
#[derive(Debug, Default)]
struct Tally {
    nodes: CachePadded<AtomicU64>,
    outer: Option<Arc<Tally>>,
}

impl Control {
    /// A handle that has not been stopped.
    pub fn new() -> Self {
        Self::default()
    }

    /// A handle for a search that nothing else can run beside. The search calls `should_stop` every
    /// few milliseconds or more often.
    #[doc(hidden)]
    pub fn polling(should_stop: fn() -> bool) -> Self {
        Self { poll: Some(should_stop), ..Self::default() }
    }

    /// Shows the nodes, the depth and the positions done of a search that runs elsewhere.
    #[doc(hidden)]
    pub fn mirror(&self, nodes: u64, depth: usize, done: usize) {
        self.tally.nodes.store(nodes, Relaxed);
        self.set_depth(depth);
        self.set_done(done);
    }

    /// Asks the search to return what it has. It does so within a few milliseconds.
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    /// Whether [`stop`](Self::stop) has been called.
    pub fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed) || self.poll.is_some_and(|should_stop| should_stop())
    }

    /// The nodes visited so far by all searches under this handle.
    pub fn nodes(&self) -> u64 {
        self.tallies().last().map_or(0, |outermost| outermost.nodes.load(Relaxed))
    }

    /// The depth that the engine has completed.
    pub fn depth(&self) -> usize {
        self.progress.depth.load(Relaxed)
    }

    /// The positions that a review or a sweep has done.
    pub fn done(&self) -> usize {
        self.progress.done.load(Relaxed)
    }

    /// A handle that shares this one's stop signal and node count, but has progress of its own.
    pub(crate) fn subtask(&self) -> Self {
        Self { progress: Arc::default(), ..self.clone() }
    }

    /// The same handle, with a [`tally`](Self::tally) that starts at zero and adds to this one's.
    pub(crate) fn with_new_tally(&self) -> Self {
        let tally = Tally { outer: Some(Arc::clone(&self.tally)), ..Tally::default() };
        Self { tally: Arc::new(tally), ..self.clone() }
    }

    pub(crate) fn tally(&self) -> u64 {
        self.tally.nodes.load(Relaxed)
    }

    pub(crate) fn add_nodes(&self, nodes: u64) {
        self.tallies().for_each(|tally| _ = tally.nodes.fetch_add(nodes, Relaxed));
    }

    fn tallies(&self) -> impl Iterator<Item = &Tally> {
        std::iter::successors(Some(&*self.tally), |tally| tally.outer.as_deref())
    }

    pub(crate) fn set_depth(&self, depth: usize) {
        self.progress.depth.store(depth, Relaxed);
    }

    pub(crate) fn set_done(&self, positions: usize) {
        self.progress.done.store(positions, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nodes_count_in_every_outer_tally_and_in_no_other() {
        let root = Control::new();
        let (outer, other) = (root.with_new_tally(), root.with_new_tally());
        let inner = outer.with_new_tally();
        inner.add_nodes(1);
        outer.add_nodes(10);
        other.add_nodes(100);
        assert_eq!([inner.tally(), outer.tally(), other.tally(), inner.nodes()], [1, 11, 100, 111]);
    }
}
