//! The score between each two players at each game.

use tictactree::Rules;
use tictactree::game::{Player, Standing};

/// The oldest pairings beyond these are forgotten.
const KEPT: usize = 64;

/// A game, with its host and its guest.
pub type Pairing = (Rules, [Player; 2]);

/// The host's results, those of the latest pairing last.
#[derive(Clone, Debug, Default)]
pub struct Scores(Vec<(Pairing, Standing)>);

impl Scores {
    pub fn get(&self, pairing: Pairing) -> Standing {
        self.0.iter().find(|(it, _)| *it == pairing).map(|&(_, score)| score).unwrap_or_default()
    }

    pub fn set(&mut self, pairing: Pairing, score: Standing) {
        self.0.retain(|(it, _)| *it != pairing);
        self.0.extend((score.games() > 0).then_some((pairing, score)));
        self.0.drain(..self.0.len().saturating_sub(KEPT));
    }

    pub fn all(&self) -> &[(Pairing, Standing)] {
        &self.0
    }
}
