//! Tunes the search's constants by simultaneous perturbation (SPSA).

use std::io::{self, Write};

use super::contestant::Contestant;
use super::self_play::{Games, play_pair};

/// The part of a step by which one won pair of games moves a constant, at the start.
const RATE: f64 = 0.06;

/// Plays pairs of games between opposite perturbations and writes them to `out`. It tells `log` of
/// the constants as they move.
///
/// # Errors
/// Writing fails.
pub fn tune_constants(
    start: &Contestant,
    games: Games,
    out: &mut dyn Write,
    log: &mut dyn Write,
) -> io::Result<()> {
    let mut rng = fastrand::Rng::with_seed(games.seed);
    let mut constants = start.constants;
    let mut values: Vec<f64> = constants.each().map(|(_, value, _)| f64::from(*value)).collect();
    let pairs = games.count / 2;
    // The values wander round the best ones, so the result is their mean over the second half.
    let mut means = values.clone();
    for (pair, rules) in (1..=pairs).zip(games.rules()) {
        let steps =
            constants.each().map(|(.., step)| f64::from(if rng.bool() { step } else { -step }));
        let steps: Vec<f64> = steps.collect();
        let [up, down] = [1.0, -1.0].map(|sign| {
            let mut moved = start.clone();
            for (((_, constant, _), value), step) in moved.constants.each().zip(&values).zip(&steps)
            {
                *constant = (value + sign * step).round() as i32;
            }
            moved
        });
        let standing = play_pair([&up, &down], rules, &mut rng, out)?;
        let rate = RATE * (1.0 - 0.6 * pair as f64 / pairs as f64);
        for (value, step) in values.iter_mut().zip(&steps) {
            *value += rate * step * (2.0 * standing.score() - 1.0);
        }
        let count = pair.saturating_sub(pairs / 2).max(1) as f64;
        means.iter_mut().zip(&values).for_each(|(mean, value)| *mean += (value - *mean) / count);
        if pair % 100 == 0 || pair == pairs {
            let names = constants.each().map(|(name, ..)| name);
            let named = names.zip(&means).map(|(name, value)| format!("{name}={value:.0}"));
            writeln!(log, "{pair}: {}", named.collect::<Vec<_>>().join(","))?;
        }
    }
    Ok(())
}
