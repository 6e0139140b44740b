//! The five levels. Those below Master are limited by what they see, never by the clock.

use std::time::Duration;

use super::budget::engine_for;
use super::cache::EngineCache;
use super::master;
use crate::board::Position;
use crate::engine::{Lookahead, RootOptions, shallow_search};
use crate::named::named_enum;
use crate::search::{Control, Limits, Report};

named_enum! {
    /// How strongly the computer plays.
    pub enum Level("a level") {
        /// Minds its own lines, and often overlooks the opponent's.
        Beginner = "beginner",
        /// Blocks every immediate threat, and sees some forks coming.
        Easy = "easy",
        /// Sets and stops forks, and sometimes sees double threats.
        Medium = "medium",
        /// Searches a few moves ahead, with the odd lapse.
        Hard = "hard",
        /// The solver where it finishes in time, and otherwise the whole engine.
        Master = "master",
    }
}

/// How long Master thinks, unless it is given other limits.
const MASTER_TIME: Duration = Duration::from_millis(900);
/// Hard's limits on the moves for which it uses the engine.
const HARD_DEPTH: usize = 2;
const HARD_NODES: u64 = 1_000;

impl Level {
    /// The nodes that stand in for Master's time where a seed must repeat a game.
    pub const MASTER_NODES: u64 = 2_000_000;

    /// The lookahead for one move, chosen by the random percentile `roll`. `None` means the engine.
    fn lookahead(self, roll: u32) -> Option<Lookahead> {
        let (plies, noise) = match (self, roll) {
            (Self::Beginner, ..48) => (1, 0.8),
            (Self::Beginner, ..85) => (2, 0.8),
            (Self::Beginner, _) => (4, 0.8),
            (Self::Easy, ..42) => (2, 0.7),
            (Self::Easy, _) => (4, 0.7),
            (Self::Medium, ..16) => (3, 0.5),
            (Self::Medium, ..65) => (5, 0.5),
            (Self::Medium, _) => (6, 0.5),
            (Self::Hard, ..3) => (3, 0.5),
            (Self::Hard, ..12) => (5, 0.5),
            (Self::Hard, ..50) => (6, 0.5),
            (Self::Hard | Self::Master, _) => return None,
        };
        Some(Lookahead { plies, noise })
    }

    pub(super) fn choose(
        self,
        cache: Option<&mut EngineCache>,
        position: &Position,
        seed: u64,
        limits: Limits,
        control: &Control,
    ) -> Report {
        let mut rng = fastrand::Rng::with_seed(seed);
        match self.lookahead(rng.u32(..100)) {
            Some(lookahead) => shallow_search(position, lookahead, &mut rng),
            None if self == Self::Hard => {
                let limits = Limits::new().with_depth(HARD_DEPTH).with_nodes(HARD_NODES);
                engine_for(limits).search_for(
                    RootOptions { seed, ..RootOptions::default() },
                    position,
                    limits,
                    control,
                )
            }
            None => master::choose(cache, position, seed, limits.or_time(MASTER_TIME), control),
        }
    }
}
