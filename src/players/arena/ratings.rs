//! Elo ratings that fit a table of results best (Bradley and Terry's model), with their errors.

use super::standings::Results;

const ELO_PER_LOGIT: f64 = 400.0 / std::f64::consts::LN_10;
const MAX_ROUNDS: usize = 20_000;
const SETTLED: f64 = 1e-7;

/// A rating that is fitted to a tournament's games.
#[derive(Clone, Copy, Debug)]
pub struct Elo {
    /// Above the field's average.
    pub rating: f64,
    /// Half the width of a 95% confidence interval.
    pub error: f64,
}

/// Each player also gets one drawn game, spread over the others, so that a clean sweep has a finite
/// rating.
pub(super) fn fit(results: &[Results]) -> Vec<Elo> {
    let count = results.len();
    let rivals = |own: usize| (0..count).filter(move |&other| other != own);
    // A game that both forfeited says nothing about which is stronger.
    let decided =
        |a: usize, b: usize| results[a].against[b].points() + results[b].against[a].points();
    let table: Vec<Vec<f64>> = (0..count)
        .map(|a| (0..count).map(|b| decided(a, b) + 1.0 / (count - 1) as f64).collect())
        .collect();
    let games = |a: usize, b: usize| table[a][b];

    // Zermelo's iteration, which always converges.
    let mut strengths = vec![1.0; count];
    for _ in 0..MAX_ROUNDS {
        let mut change = 0.0_f64;
        for own in 0..count {
            let weight: f64 =
                rivals(own).map(|it| games(own, it) / (strengths[own] + strengths[it])).sum();
            let next = (0.5 + results[own].total.points()) / weight;
            change = change.max((next / strengths[own] - 1.0).abs());
            strengths[own] = next;
        }
        if change < SETTLED {
            break;
        }
    }

    // The Fisher information says nothing of the average, so a constant is added to invert it.
    let information = |a: usize, b: usize| {
        games(a, b) * strengths[a] * strengths[b] / (strengths[a] + strengths[b]).powi(2)
    };
    let constant = 1.0 / count as f64;
    let entry = |a, b| {
        constant
            + if a == b { rivals(a).map(|it| information(a, it)).sum() } else { -information(a, b) }
    };
    let covariance =
        inverted((0..count).map(|a| (0..count).map(|b| entry(a, b)).collect()).collect());
    let mean = strengths.iter().map(|it| it.ln()).sum::<f64>() / count as f64;
    let elo = |own: usize| Elo {
        rating: ELO_PER_LOGIT * (strengths[own].ln() - mean),
        error: 1.96 * ELO_PER_LOGIT * (covariance[own][own] - constant).sqrt(),
    };
    (0..count).map(elo).collect()
}

/// Gauss–Jordan elimination in place. A positive definite matrix needs no exchange of rows.
fn inverted(mut rows: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    for step in 0..rows.len() {
        let pivot = std::mem::replace(&mut rows[step][step], 1.0);
        rows[step].iter_mut().for_each(|entry| *entry /= pivot);
        let pivot_row = rows[step].clone();
        for (_, row) in rows.iter_mut().enumerate().filter(|&(index, _)| index != step) {
            let factor = std::mem::take(&mut row[step]);
            row.iter_mut().zip(&pivot_row).for_each(|(entry, other)| *entry -= factor * other);
        }
    }
    rows
}
