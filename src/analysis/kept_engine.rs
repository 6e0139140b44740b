//! How large the engine's table is, and how long it is kept.
//!
//! A table's pages are faulted in as a search first touches them, between two looks at the clock.
//! A large new table can cost a short move many times its budget, so the size follows the limits.

use std::time::Duration;

use crate::search::engine::Engine;
use crate::search::{Budget, Limits};

const BYTES_PER_NODE: u64 = 8;
const LEAST_BYTES: u64 = 1 << 16;
/// A timed search's table has room for a few moves.
const BYTES_PER_MILLISECOND: u64 = 32 << 10;
const LEAST_TIMED_BYTES: u64 = 2 << 20;
/// A search about doubles with each ply of depth.
const BYTES_AT_DEPTH_ZERO: u64 = 32 << 10;

/// The size of the largest table that searches within `limits` can use.
fn table_bytes(limits: Limits) -> usize {
    let timed = limits.at_soft_limit().time.map(|time| {
        let each = (time.as_millis() as u64).saturating_mul(BYTES_PER_MILLISECOND);
        each.saturating_mul(limits.threads as u64).saturating_add(LEAST_TIMED_BYTES)
    });
    let counted = limits.nodes.map(|nodes| nodes.saturating_mul(BYTES_PER_NODE).max(LEAST_BYTES));
    let deep = limits.depth.map(|depth| BYTES_AT_DEPTH_ZERO << depth.min(32));
    let most = Engine::table_share(limits.memory) as u64;
    [timed, counted, deep].into_iter().flatten().fold(most, u64::min) as usize
}

/// An engine for searches within `limits` that no earlier one may influence.
pub(super) fn fresh_engine(limits: Limits) -> Engine {
    Engine::new(table_bytes(limits))
}

/// An engine that lasts from question to question, for as long as its table suits their limits.
#[derive(Default)]
pub(super) struct KeptEngine {
    engine: Option<Engine>,
    bytes: usize,
    /// How long the table has been searched with, which tells how much of it is faulted in.
    searched: Duration,
}

impl KeptEngine {
    /// Another engine with the kept table, if there is one.
    pub fn fork(&self) -> Option<Engine> {
        self.engine.as_ref().map(Engine::fork)
    }

    /// Lends the engine for a search within `limits`, which are part of `budget`.
    pub fn lend<Output>(
        &mut self,
        limits: Limits,
        budget: Budget,
        search: impl FnOnce(&mut Engine) -> Output,
    ) -> Output {
        let wanted = table_bytes(limits);
        let time = limits.at_soft_limit().time.map(|time| time + self.searched);
        let affordable =
            table_bytes(Limits { time, soft_time: None, nodes: None, depth: None, ..limits });
        // The factor of two keeps a table through small changes of the limits.
        if self.bytes < wanted / 2
            || self.bytes > affordable.saturating_mul(2).min(Engine::table_share(limits.memory))
        {
            *self = Self::default();
        }
        if self.engine.is_none() {
            self.bytes = wanted;
        }
        let output = search(self.engine.get_or_insert_with(|| Engine::new(wanted)));
        self.searched += budget.elapsed();
        output
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Control;

    fn mebibytes(kept: &mut KeptEngine, milliseconds: u64, memory: usize) -> usize {
        let time = Duration::from_millis(milliseconds);
        let limits = Limits::new().with_time(time).with_memory(memory << 20);
        kept.lend(limits, Budget::new(limits, &Control::new()), |_| {});
        kept.bytes >> 20
    }

    #[test]
    fn a_shallow_search_gets_a_small_table() {
        let sizes = [8, 12, 999].map(|depth| table_bytes(Limits::new().with_depth(depth)) >> 20);
        assert_eq!(sizes, [8, 128, 224]);
    }

    #[test]
    fn a_short_move_gets_a_large_table_only_if_that_is_faulted_in_already() {
        let mut kept = KeptEngine::default();
        let sizes = [64, 96, 9_000, 64, 9_000].map(|time| mebibytes(&mut kept, time, 256));
        assert_eq!(sizes, [4, 4, 224, 4, 224]);
        kept.searched = Duration::from_secs(8);
        assert_eq!(mebibytes(&mut kept, 64, 256), 224);
        assert_eq!(mebibytes(&mut kept, 9_000, 16), 14);
    }
}
