//! Tunes the search's constants by simultaneous perturbation (SPSA).

use std::io::{self, Write};

use super::contestant::{Contestant, play_pair};
use crate::board::Position;
use crate::engine::tunables::ALL;

/// The part of a step by which one won pair of games moves a constant, at the start.
const RATE: f64 = 0.06;

/// Plays a pair of games between opposite perturbations on each opening, and prints the constants
/// as they move.
///
/// # Errors
/// Writing to `out` fails.
pub fn tune_constants(
    start: &Contestant,
    openings: &[Position],
    seed: u64,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut shifts: Vec<f64> = start.shifts.iter().map(|&shift| shift.into()).collect();
    for (pair, opening) in (1..).zip(openings) {
        let steps: Vec<f64> = ALL
            .iter()
            .map(|&(_, _, step)| f64::from(if rng.bool() { step } else { -step }))
            .collect();
        let [up, down] = [1.0, -1.0].map(|sign| {
            let mut moved = start.clone();
            for ((moved, shift), step) in moved.shifts.iter_mut().zip(&shifts).zip(&steps) {
                *moved = (shift + sign * step).round() as i32;
            }
            moved
        });
        let standing = play_pair(&up, &down, opening, rng.u64(..));
        let rate = RATE * (1.0 - 0.7 * pair as f64 / openings.len() as f64);
        for ((shift, step), &(_, value, _)) in shifts.iter_mut().zip(&steps).zip(ALL) {
            *shift += rate * step * (2.0 * standing.score() - 1.0);
            *shift = shift.max(-f64::from(value));
        }
        if pair % 100 == 0 || pair == openings.len() {
            let values = ALL.iter().zip(&shifts);
            let values = values.map(|((name, value, _), shift)| {
                format!("{name}={:.0}", f64::from(*value) + shift)
            });
            writeln!(out, "{pair}: {}", values.collect::<Vec<_>>().join(","))?;
        }
    }
    Ok(())
}
