use std::time::Duration;

/// What a search may spend on all of its work. The default is one thread, 256 MiB, and no other limit.
///
/// ```
/// use std::time::Duration;
///
/// let limits = tictactree::Limits::new().with_time(Duration::from_secs(2)).with_threads(2);
/// # let _ = limits;
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[must_use]
pub struct Limits {
    pub(crate) time: Option<Duration>,
    pub(crate) soft_time: Option<Duration>,
    pub(crate) nodes: Option<u64>,
    pub(crate) depth: Option<usize>,
    pub(crate) threads: usize,
    pub(crate) memory: usize,
}

impl Limits {
    /// The most threads that a search uses.
    pub const MAX_THREADS: usize = 256;

    /// The default limits.
    pub const fn new() -> Self {
        Self {
            time: None,
            soft_time: None,
            nodes: None,
            depth: None,
            threads: 1,
            memory: 256 << 20,
        }
    }

    /// Stops the search after this long.
    pub const fn with_time(self, time: Duration) -> Self {
        // A century is as good as no limit, and is safe to compute with.
        const CENTURY: Duration = Duration::from_secs(100 * 365 * 24 * 3600);
        Self { time: Some(if time.as_secs() < CENTURY.as_secs() { time } else { CENTURY }), ..self }
    }

    /// The soft limit, for a move against a game's clock. The engine takes less than this where the choice is clear,
    /// and more where it is hard, but never more than [`with_time`](Self::with_time) allows.
    pub const fn with_usual_time(self, time: Duration) -> Self {
        Self { soft_time: Some(time), ..self }
    }

    /// For a search that cannot tell a hard choice: it stops at the soft limit.
    pub(crate) fn at_soft_limit(self) -> Self {
        let time = [self.time, self.soft_time].into_iter().flatten().min();
        Self { soft_time: None, ..time.map_or(self, |time| self.with_time(time)) }
    }

    /// Stops the search after about this many nodes. On one thread the result is repeatable.
    pub const fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Stops the engine after the iteration of this depth. Other searches ignore it.
    pub const fn with_depth(self, depth: usize) -> Self {
        Self { depth: Some(depth), ..self }
    }

    /// Searches on this many threads, at least one.
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, Self::MAX_THREADS), ..self }
    }

    /// Keeps the search's tables within this many bytes. An [`Engine`](crate::search::Engine) that is
    /// used directly has its own table instead.
    pub const fn with_memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Deserialised limits may hold numbers that no method here would set.
    pub(crate) fn sanitised(self) -> Self {
        self.time.map_or(self, |time| self.with_time(time)).with_threads(self.threads)
    }

    /// Whether neither time nor nodes are limited.
    pub(crate) const fn is_unbounded(self) -> bool {
        self.time.is_none() && self.nodes.is_none()
    }

    /// These limits, with `time` if they are unbounded.
    pub(crate) fn or_time(self, time: Duration) -> Self {
        if self.is_unbounded() { self.with_time(time) } else { self }
    }

    /// These limits, with no more than `nodes`.
    pub(crate) fn at_most(self, nodes: u64) -> Self {
        self.with_nodes(self.nodes.map_or(nodes, |limit| limit.min(nodes)))
    }

    /// These limits, with no more time and nodes than `outer` has.
    pub(crate) fn within(self, outer: Self) -> Self {
        let time = self.time.into_iter().chain(outer.time).min();
        Self { time, ..outer.nodes.map_or(self, |nodes| self.at_most(nodes)) }
    }

    /// A part of the time and nodes, for one stage of a longer job.
    pub(crate) fn share(self, fraction: f64) -> Self {
        Self {
            time: self.time.map(|time| time.mul_f64(fraction)),
            nodes: self.nodes.map(|nodes| (nodes as f64 * fraction) as u64),
            ..self
        }
    }

    /// Whether no time or no nodes are left.
    pub(crate) fn is_spent(self) -> bool {
        self.time == Some(Duration::ZERO) || self.nodes == Some(0)
    }

    /// The part that a search may still use once it has a proof. The rest is for the winning line.
    pub(crate) fn before_line(self) -> Self {
        self.share(0.8)
    }

    /// What is left after `time` and `nodes` have been spent.
    pub fn less(self, time: Duration, nodes: u64) -> Self {
        Self {
            time: self.time.map(|limit| limit.saturating_sub(time)),
            soft_time: self.soft_time.map(|limit| limit.saturating_sub(time)),
            nodes: self.nodes.map(|limit| limit.saturating_sub(nodes)),
            ..self
        }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::new()
    }
}
