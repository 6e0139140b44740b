//! Elo ratings that fit a table of results best (Bradley and Terry's model), with their errors.

use tictactree::game::Standing;

const ELO_PER_LOGIT: f64 = 400.0 / std::f64::consts::LN_10;
const MAX_ROUNDS: usize = 20_000;
const SETTLED: f64 = 1e-7;

#[derive(Clone, Copy, Debug)]
pub struct Elo {
    /// Above the field's average.
    pub rating: f64,
    /// Half the width of a 95% confidence interval.
    pub error: f64,
}

/// `table[a][b]` holds a's results against b. Each player also gets one drawn game, spread over the
/// others, so that a clean sweep has a finite rating.
pub fn fit(table: &[Vec<Standing>]) -> Vec<Elo> {
    let count = table.len();
    let rivals = |own: usize| (0..count).filter(move |&other| other != own);
    let games = |a: usize, b: usize| f64::from(table[a][b].games()) + 1.0 / (count - 1) as f64;
    let points = |own: usize| {
        0.5 + table[own].iter().map(|it| it.score() * f64::from(it.games())).sum::<f64>()
    };

    // Zermelo's iteration, which always converges.
    let mut strengths = vec![1.0; count];
    for _ in 0..MAX_ROUNDS {
        let mut change = 0.0_f64;
        for own in 0..count {
            let weight: f64 =
                rivals(own).map(|it| games(own, it) / (strengths[own] + strengths[it])).sum();
            let next = points(own) / weight;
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

#[cfg(test)]
mod tests {
    use super::*;

    fn pair(wins: u32, losses: u32) -> Vec<Elo> {
        let standing = |wins, losses| Standing { wins, draws: 0, losses };
        fit(&[
            vec![standing(0, 0), standing(wins, losses)],
            vec![standing(losses, wins), standing(0, 0)],
        ])
    }

    #[test]
    fn two_players_get_the_textbook_difference_and_error() {
        // 76% is 200 Elo. One logit's error is 1 / sqrt(10,000 × 0.76 × 0.24), and each has half of it.
        let [winner, loser] = pair(7_600, 2_400)[..] else { panic!() };
        assert!((winner.rating - 100.1).abs() < 0.1 && (loser.rating + 100.1).abs() < 0.1);
        assert!((winner.error - 3.99).abs() < 0.01, "{winner:?}");
    }

    #[test]
    fn a_clean_sweep_and_no_games_at_all_have_finite_ratings() {
        assert_eq!(pair(10, 0)[0].rating.round(), 264.0);
        assert_eq!((pair(0, 0)[0].rating.round(), pair(0, 0)[0].error.round()), (0.0, 340.0));
    }
}
