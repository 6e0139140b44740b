//! A match that ends as soon as a sequential probability ratio test (SPRT) decides it.

use std::fmt;
use std::io::{self, Write};

use super::contestant::Contestant;
use super::self_play::{Games, play_pair};
use crate::game::Standing;

/// The log-likelihood ratio at which each kind of error has a chance of 5%.
const BOUND: f64 = 2.944;
/// Before this many pairs, their variance is too uncertain to stop on.
const LEAST_PAIRS: u32 = 40;

/// Tests whether the first side is better by `gain` Elo, or no better.
pub struct Sprt {
    gain: f64,
    standing: Standing,
    /// The pairs of games in which it took 0 to 4 half points. A pair shares its opening's bias.
    pairs: [u32; 5],
}

impl Sprt {
    fn add(&mut self, pair: Standing) {
        self.pairs[(2 * pair.wins + pair.draws) as usize] += 1;
        self.standing.wins += pair.wins;
        self.standing.draws += pair.draws;
        self.standing.losses += pair.losses;
    }

    /// By the normal approximation.
    fn log_likelihood_ratio(&self) -> f64 {
        let mean = self.standing.score();
        let count = f64::from(self.pairs.iter().sum::<u32>());
        let squares = (0..)
            .zip(self.pairs)
            .map(|(halves, pairs)| f64::from(pairs) * (f64::from(halves) / 4.0 - mean).powi(2));
        let variance = (squares.sum::<f64>() / count).max(1e-3);
        let hoped = 1.0 / (1.0 + 10f64.powf(-self.gain / 400.0));
        count * (hoped - 0.5) * (2.0 * mean - 0.5 - hoped) / (2.0 * variance)
    }

    fn is_decided(&self) -> bool {
        self.standing.games() >= 2 * LEAST_PAIRS && self.log_likelihood_ratio().abs() >= BOUND
    }
}

impl fmt::Display for Sprt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (score, ratio) = (self.standing.score(), self.log_likelihood_ratio());
        let verdict = match self.is_decided() {
            true if ratio > 0.0 => "accepted",
            true => "rejected",
            false => "undecided",
        };
        let elo = 400.0 * (score / (1.0 - score)).log10();
        write!(f, "{}, {elo:+.0} Elo, log-likelihood ratio {ratio:.2}: {verdict}", self.standing)
    }
}

/// Plays pairs of games and writes them to `out`, until the test for a `gain` in Elo is decided.
///
/// # Errors
/// Writing fails.
pub fn duel(
    sides: [&Contestant; 2],
    games: Games,
    gain: f64,
    out: &mut dyn Write,
) -> io::Result<Sprt> {
    let mut test = Sprt { gain, standing: Standing::default(), pairs: [0; 5] };
    let mut rng = fastrand::Rng::with_seed(games.seed);
    for rules in games.rules().take(games.count / 2) {
        test.add(play_pair(sides, rules, &mut rng, out)?);
        if test.is_decided() {
            break;
        }
    }
    Ok(test)
}
