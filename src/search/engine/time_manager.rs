//! Time management: gives a move more of the game's clock when the choice is hard.

use std::time::Duration;

use web_time::Instant;

use super::score::Score;
use super::square::Square;

/// With fewer stones than this, many moves are equally good, so close rivals earn no extra time.
const FEW_STONES: usize = 4;
/// The greatest difficulty of such a position.
const OPENING_DIFFICULTY: f32 = 0.3;

/// What one iteration has shown.
#[derive(Clone, Copy)]
pub(super) struct Iteration {
    pub best: Square,
    pub score: Score,
    /// The part of the nodes so far that went to other moves than the best, from 0 to 1.
    pub contest: f32,
}

/// Decides whether another iteration is worth its time.
pub(super) struct TimeManager {
    start: Instant,
    soft_limit: Duration,
    stones: usize,
    last: Option<Iteration>,
    /// How often the best move has changed of late.
    instability: f32,
    /// The score of the recent iterations, averaged.
    settled_score: f32,
}

impl TimeManager {
    pub fn new(start: Instant, soft_limit: Duration, stones: usize) -> Self {
        Self { start, soft_limit, stones, last: None, instability: 0.0, settled_score: 0.0 }
    }

    pub fn goes_on_after(&mut self, iteration: Iteration) -> bool {
        self.start.elapsed().as_secs_f32()
            < self.soft_limit.as_secs_f32() * self.difficulty(iteration)
    }

    /// The multiple of the soft limit up to which an iteration may begin.
    fn difficulty(&mut self, iteration: Iteration) -> f32 {
        let score = Score::estimated(iteration.score.0).0 as f32 / Score::SCALE;
        let last = self.last.replace(iteration);
        let fall = last.map_or(0.0, |_| self.settled_score - score);
        self.settled_score = score + fall / 2.0;
        self.instability =
            0.6 * self.instability + f32::from(last.is_some_and(|it| it.best != iteration.best));
        // Time changes little in a game that is all but decided.
        let openness = (1.2 - score.abs() / 5.0).clamp(0.5, 1.0);
        let difficulty = (0.3 + 1.2 * iteration.contest)
            * (1.0 + 0.5 * self.instability)
            * (1.0 + fall.clamp(-0.2, 0.8))
            * openness;
        if self.stones < FEW_STONES { difficulty.min(OPENING_DIFFICULTY) } else { difficulty }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn difficulty(iterations: &[(usize, i32, f32)]) -> f32 {
        difficulty_with(20, iterations)
    }

    fn difficulty_with(stones: usize, iterations: &[(usize, i32, f32)]) -> f32 {
        let mut manager = TimeManager::new(Instant::now(), Duration::from_secs(1), stones);
        let each = iterations.iter().map(|&(best, score, contest)| {
            let best = Square::from_index(best);
            manager.difficulty(Iteration { best, score: Score(score), contest })
        });
        each.reduce(|_, latest| latest).unwrap()
    }

    #[test]
    fn a_close_rival_a_change_of_mind_and_a_falling_score_each_get_more_time() {
        let calm = difficulty(&[(1, 0, 0.1), (1, 0, 0.1)]);
        assert!(calm < 0.5);
        for second in [(1, 0, 0.6), (2, 0, 0.1), (1, -100, 0.1)] {
            assert!(difficulty(&[(1, 0, 0.1), second]) > 1.3 * calm, "{second:?}");
        }
        assert!(difficulty(&[(1, 0, 0.6), (2, -100, 0.6)]) > 2.0);
        assert!(difficulty(&[(1, 900, 0.1), (1, 900, 0.1)]) < calm);
    }

    #[test]
    fn the_first_moves_get_no_more_time_than_a_clear_choice() {
        let contested = [(1, 0, 0.9), (2, -50, 0.9)];
        let calm = difficulty(&[(1, 0, 0.1), (1, 0, 0.1)]);
        assert!((0..4).all(|stones| difficulty_with(stones, &contested) < calm));
        assert!(difficulty_with(4, &contested) > 2.0);
    }
}
