//! The person's rating, by Glicko-2.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

/// How unsure the rating of a computer or a puzzle is.
const OPPONENT_DEVIATION: f64 = 60.0;
/// With the usual 350, a first loss while learning the rules would cost over 300 points.
const FIRST_DEVIATION: f64 = 200.0;
/// The rating is a guess while its own deviation is larger than this.
const SETTLED_DEVIATION: f64 = 110.0;
const LOWEST: f64 = 100.0;

/// How it went for the person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Score {
    Win,
    Draw,
    Loss,
}

#[derive(Clone, Debug)]
pub struct Skill {
    now: Glicko2Rating,
    /// The first rating, and the one after each result.
    pub history: Vec<f64>,
}

impl Skill {
    /// Each result is an opponent's rating and the score against it.
    pub fn after(first: f64, results: impl Iterator<Item = (u16, Score)>) -> Self {
        let mut now =
            Glicko2Rating { rating: first, deviation: FIRST_DEVIATION, ..Glicko2Rating::new() };
        let mut history = vec![first];
        for (rating, score) in results {
            let opponent =
                Glicko2Rating { rating: rating.into(), deviation: OPPONENT_DEVIATION, ..now };
            let outcome = match score {
                Score::Win => Outcomes::WIN,
                Score::Draw => Outcomes::DRAW,
                Score::Loss => Outcomes::LOSS,
            };
            now = glicko2(&now, &opponent, &outcome, &Glicko2Config::new()).0;
            now.rating = now.rating.max(LOWEST);
            history.push(now.rating);
        }
        Self { now, history }
    }

    pub fn rating(&self) -> f64 {
        self.now.rating
    }

    /// Whether enough results are in for the rating to be more than a guess.
    pub fn is_settled(&self) -> bool {
        self.now.deviation <= SETTLED_DEVIATION
    }

    /// What the last result did to the rating as it is shown.
    pub fn last_change(&self) -> Option<i32> {
        let [before, after] = self.history.last_chunk()?;
        Some((after.round() - before.round()) as i32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_settles_where_the_results_put_it() {
        use Score::*;
        let skill = |scores: &[Score], games| {
            Skill::after(800.0, scores.iter().cycle().take(games).map(|&score| (1400, score)))
        };
        let first = skill(&[Win], 0);
        assert_eq!((first.rating(), first.is_settled(), first.last_change()), (800.0, false, None));
        assert!(
            skill(&[Draw], 1).last_change() > Some(0) && skill(&[Loss], 1).last_change() < Some(0)
        );
        // Three quarters of the points are worth 191 by Elo's formula.
        let settled = skill(&[Win, Win, Loss, Win], 200);
        assert!((settled.rating() - 1591.0).abs() < 25.0 && settled.is_settled(), "{settled:?}");
    }
}
