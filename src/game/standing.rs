use std::fmt;

use crate::rules::{Mark, Outcome};

/// One player's results over several games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Standing {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Standing {
    /// Counts a game in which the player had `mark`.
    pub fn add(&mut self, outcome: Outcome, mark: Mark) {
        match outcome {
            Outcome::Win(winner) if winner == mark => self.wins += 1,
            Outcome::Win(_) => self.losses += 1,
            Outcome::Draw => self.draws += 1,
        }
    }

    /// The same results, as the other player counts them.
    pub const fn reversed(self) -> Self {
        Self { wins: self.losses, losses: self.wins, ..self }
    }

    /// The number of games.
    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// One for each win, and a half for each draw.
    pub fn points(self) -> f64 {
        f64::from(self.wins) + f64::from(self.draws) / 2.0
    }

    /// The share of the points, from 0 to 1.
    pub fn score(self) -> f64 {
        self.points() / f64::from(self.games().max(1))
    }

    /// Half the width of the score's 95% confidence interval.
    ///
    /// Two wins and two losses are added (Agresti and Coull), so a clean sweep still has an error.
    pub fn error(self) -> f64 {
        let padded = Self { wins: self.wins + 2, losses: self.losses + 2, ..self };
        let games = f64::from(padded.games());
        let square = (f64::from(padded.wins) + f64::from(padded.draws) / 4.0) / games;
        1.96 * ((square - padded.score().powi(2)) / games).sqrt()
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { wins, draws, losses } = self;
        let (score, error) = (100.0 * self.score(), 100.0 * self.error());
        write!(f, "{score:.1}% ± {error:.1} ({wins} won, {draws} drawn, {losses} lost)")
    }
}
