//! Players that do not search, to measure others against.

use super::interface::{Decision, Opponent, OpponentError};
use crate::game::Match;
use crate::rules::Variant;
use crate::search::{Control, Limits, Reason};
use crate::support::named::named_enum;

named_enum! {
    /// A player that does not search.
    pub enum Baseline("a baseline") {
        /// Plays any legal move.
        Random = "random",
        /// Takes a win, blocks a threat, avoids its own line in misère, and otherwise moves at random.
        Blocker = "blocker",
    }
}

struct Seeded(Baseline, fastrand::Rng);

impl Baseline {
    /// This player as an opponent for one game without an opening rule.
    pub fn opponent(self, seed: u64) -> Box<dyn Opponent> {
        Box::new(Seeded(self, fastrand::Rng::with_seed(seed)))
    }
}

impl Opponent for Seeded {
    fn choose(&mut self, game: &Match, _: Limits, _: &Control) -> Result<Decision, OpponentError> {
        if game.opening_step().is_some() {
            return Err(OpponentError::UnsupportedGame);
        }
        let (Self(baseline, rng), state) = (self, game.state());
        let mut cells: Vec<_> = state.legal_cells().collect();
        rng.shuffle(&mut cells);
        let cell = match (baseline, state.position()) {
            (Baseline::Random, _) => None,
            (_, Some(position)) => [state.turn(), state.turn().opponent()]
                .into_iter()
                .find_map(|mark| position.winning_cells(mark).find(|it| cells.contains(it))),
            _ => cells.iter().copied().min_by_key(|&cell| match state.reason(cell) {
                Some(Reason::Wins) => 0,
                Some(Reason::Blocks) => 1,
                Some(Reason::Loses) => 3,
                _ => 2,
            }),
        };
        Ok(Decision::new(cell.or(cells.pop()).ok_or(OpponentError::GameOver)?.into()))
    }
}
