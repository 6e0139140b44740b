//! How large the engine's table is.
//!
//! A table's pages are faulted in as a search first touches them, between two looks at the clock.
//! A large new table can cost a short move many times its budget, so the size follows the time.

use std::time::Duration;

use tictactree::search::Engine;

/// The largest table that a manager can ask for is 2 to this power, in KiB.
pub const MAX_KIBIBYTES_LOG: u32 = 20;
const USUAL_MAX_BYTES: usize = 256 << 20;
const MIN_BYTES: usize = 2 << 20;
const BYTES_PER_MILLISECOND: u128 = 128 << 10;
/// What the program needs besides its table.
const OTHER_MEMORY: usize = 14 << 20;

/// An engine that lasts from move to move, for as long as its table suits the moves' time.
#[derive(Default)]
pub struct KeptEngine {
    engine: Option<Engine>,
    bytes: usize,
    /// How long the table has been searched with, which tells how much of it is faulted in.
    searched: Duration,
    /// The manager's limit for the whole program.
    memory: Option<usize>,
    /// The manager's limit for the table.
    table: Option<usize>,
}

impl KeptEngine {
    pub fn set_memory(&mut self, memory: Option<usize>) {
        if memory != self.memory {
            self.memory = memory;
            self.clear();
        }
    }

    pub fn set_table(&mut self, bytes: Option<usize>) {
        let table = bytes.map(|bytes| bytes.min(1024 << MAX_KIBIBYTES_LOG));
        if table != self.table {
            self.table = table;
            self.clear();
        }
    }

    pub fn clear(&mut self) {
        *self = Self { memory: self.memory, table: self.table, ..Self::default() };
    }

    /// The engine for a move that must be answered within `budget`.
    pub fn for_move(&mut self, budget: Duration) -> &mut Engine {
        let wanted = self.bytes_for(budget);
        let affordable = self.bytes_for(self.searched.saturating_add(budget));
        // The factor of two keeps a table through small changes of the budget.
        if self.engine.is_none() || self.bytes < wanted / 2 || self.bytes > 2 * affordable {
            self.clear();
            self.bytes = wanted;
        }
        self.engine.get_or_insert_with(|| Engine::new(wanted))
    }

    pub fn note_search(&mut self, time: Duration) {
        self.searched += time;
    }

    /// The size of table that searches of this length can use, within the limit on memory.
    pub fn bytes_for(&self, time: Duration) -> usize {
        let usable = MIN_BYTES as u128 + time.as_millis() * BYTES_PER_MILLISECOND;
        let usable = usable.min(self.table.unwrap_or(USUAL_MAX_BYTES) as u128) as usize;
        let allowed = |memory: usize| memory.saturating_sub(OTHER_MEMORY).max(memory / 16);
        self.memory.map_or(usable, |memory| usable.min(allowed(memory)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mebibytes(kept: &mut KeptEngine, milliseconds: u64) -> usize {
        kept.for_move(Duration::from_millis(milliseconds));
        kept.bytes >> 20
    }

    #[test]
    fn a_short_move_gets_a_large_table_only_if_that_is_faulted_in_already() {
        let mut kept = KeptEngine::default();
        assert_eq!(mebibytes(&mut kept, 16), 4);
        assert_eq!(mebibytes(&mut kept, 24), 4);
        assert_eq!(mebibytes(&mut kept, 5_000), 256);
        assert_eq!(mebibytes(&mut kept, 16), 4);
        assert_eq!(mebibytes(&mut kept, 5_000), 256);
        kept.note_search(Duration::from_secs(4));
        assert_eq!(mebibytes(&mut kept, 16), 256);
        kept.set_memory(Some(30 << 20));
        assert_eq!(mebibytes(&mut kept, 5_000), 16);
    }
}
