//! Tunes the search's constants by simultaneous perturbation (SPSA).

use std::io::{self, Write};

use super::self_play::{Contestant, play_pair};
use crate::Standing;
use crate::board::Rules;
use crate::engine::tunables::ALL;
use crate::engine::weights::Weights;

/// The part of a step by which one won pair of games moves a constant, at the start.
const RATE: f64 = 0.06;

/// Plays `pairs` pairs of games between opposite perturbations, and prints the constants as they move.
///
/// # Errors
/// Writing to `out` fails.
pub fn tune_constants(pairs: u64, nodes: u64, seed: u64, out: &mut dyn Write) -> io::Result<()> {
    let weights = Weights::of(Rules::GOMOKU);
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut shifts = vec![0.0; ALL.len()];
    for pair in 1..=pairs {
        let steps: Vec<f64> = ALL
            .iter()
            .map(|&(_, _, step)| f64::from(if rng.bool() { step } else { -step }))
            .collect();
        let moved = |sign: f64| -> Vec<i32> {
            shifts
                .iter()
                .zip(&steps)
                .map(|(shift, step)| (shift + sign * step).round() as i32)
                .collect()
        };
        let up = moved(1.0);
        let down = moved(-1.0);
        let mut standing = Standing::default();
        let [up, down] = [&up, &down].map(|shifts| Contestant { weights, shifts, nodes });
        play_pair(&up, &down, rng.u64(..), &mut standing);
        let rate = RATE * (1.0 - 0.7 * pair as f64 / pairs as f64);
        for ((shift, step), &(_, value, _)) in shifts.iter_mut().zip(&steps).zip(ALL) {
            *shift += rate * step * (2.0 * standing.score() - 1.0);
            *shift = shift.max(step.abs() - f64::from(value));
        }
        if pair % 100 == 0 || pair == pairs {
            let values = ALL.iter().zip(&shifts);
            let values = values.map(|((name, value, _), shift)| {
                format!("{name}={:.0}", f64::from(*value) + shift)
            });
            writeln!(out, "{pair}: {}", values.collect::<Vec<_>>().join(" "))?;
        }
    }
    Ok(())
}
