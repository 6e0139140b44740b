use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};

use crossbeam_utils::CachePadded;

/// A handle on a running search: stops it, and shows how far it has come.
///
/// Clones share their state, so keep one and give one to the searching thread.
#[derive(Clone, Debug, Default)]
pub struct Control {
    shared: Arc<Shared>,
    own: Arc<Own>,
    /// The nodes of one question, where several share the handle.
    tally: Arc<CachePadded<AtomicU64>>,
}

#[derive(Debug, Default)]
struct Own {
    depth: AtomicUsize,
    done: AtomicUsize,
}

#[derive(Debug, Default)]
struct Shared {
    stopped: AtomicBool,
    nodes: CachePadded<AtomicU64>,
}

impl Control {
    /// A handle that has not been stopped.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks the search to return what it has. It does so within a few milliseconds.
    pub fn stop(&self) {
        self.shared.stopped.store(true, Relaxed);
    }

    /// Whether [`stop`](Self::stop) has been called.
    pub fn is_stopped(&self) -> bool {
        self.shared.stopped.load(Relaxed)
    }

    /// The nodes visited so far by all searches under this handle.
    pub fn nodes(&self) -> u64 {
        self.shared.nodes.load(Relaxed)
    }

    /// The depth that the engine has completed.
    pub fn depth(&self) -> usize {
        self.own.depth.load(Relaxed)
    }

    /// The positions that a review or a sweep has done.
    pub fn done(&self) -> usize {
        self.own.done.load(Relaxed)
    }

    /// A handle that shares this one's stop signal and node count, but has progress of its own.
    pub(crate) fn subtask(&self) -> Self {
        Self { own: Arc::default(), ..self.clone() }
    }

    /// The same handle, with a [`tally`](Self::tally) that starts at zero.
    pub(crate) fn with_new_tally(&self) -> Self {
        Self { tally: Arc::default(), ..self.clone() }
    }

    pub(crate) fn tally(&self) -> u64 {
        self.tally.load(Relaxed)
    }

    pub(crate) fn add_nodes(&self, nodes: u64) {
        self.shared.nodes.fetch_add(nodes, Relaxed);
        self.tally.fetch_add(nodes, Relaxed);
    }

    pub(crate) fn set_depth(&self, depth: usize) {
        self.own.depth.store(depth, Relaxed);
    }

    pub(crate) fn set_done(&self, positions: usize) {
        self.own.done.store(positions, Relaxed);
    }
}
