use super::budget::table_bytes;
use crate::search::Limits;
use crate::search::engine::Engine;

/// Holds an engine, and so its table, from one move to the next. It starts empty.
#[derive(Default)]
pub(crate) struct EngineCache {
    engine: Option<Engine>,
    bytes: usize,
}

impl EngineCache {
    /// The size of the table that is held.
    pub(super) fn bytes(&self) -> usize {
        self.bytes
    }

    /// Drops a table that takes more than `bytes`.
    pub(super) fn limit_to(&mut self, bytes: usize) {
        if self.bytes > bytes {
            *self = Self::default();
        }
    }

    /// The engine that is held, or a new one if its table is much too small for `limits`.
    pub(super) fn engine_for(&mut self, limits: Limits) -> &mut Engine {
        let wanted = table_bytes(limits);
        if self.engine.is_none() || wanted / 2 > self.bytes {
            *self = Self { engine: None, bytes: wanted };
        }
        self.engine.get_or_insert_with(|| Engine::new(wanted))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::game::{Computer, Level};
    use crate::rules::{Game, Rules, parse_moves};
    use crate::search::Control;

    #[test]
    fn only_master_against_the_clock_keeps_a_table_and_it_saves_work() {
        let game = Game::from_moves(Rules::GOMOKU, &parse_moves("h8 i9 j8").unwrap()).unwrap();
        let mut cache = EngineCache::default();
        let mut search = |level, limits| {
            let computer = Computer::Level(level);
            let control = Control::new();
            let report =
                computer.choose_with(Some(&mut cache), game.position(), None, limits, &control);
            (report.nodes, cache.bytes())
        };
        let timed = Limits::new().with_time(Duration::from_secs(3600)).with_depth(8);
        assert_eq!(search(Level::Hard, timed).1, 0);
        assert_eq!(search(Level::Master, Limits::new().with_nodes(5_000)).1, 0);
        let (first, bytes) = search(Level::Master, timed);
        let (second, _) = search(Level::Master, timed);
        assert!(bytes > 0 && second < first, "{bytes} bytes, {first} then {second} nodes");
        assert!(search(Level::Master, timed.with_memory(1 << 20)).1 <= 1 << 20);
    }
}
