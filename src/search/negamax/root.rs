//! What is known of each move in the position that was asked about.

use std::cmp::Reverse;

use super::score::{Bounds, Score};
use super::search::Search;
use super::table::Depth;
use crate::game::Value;
use crate::rules::{Cell, Searchable};
use crate::support::random;

#[derive(Clone, Copy, Debug)]
pub(super) struct RootMove {
    pub cell: Cell,
    pub proven: Bounds,
    /// Its score in the deepest search with a horizon.
    pub guess: Score,
}

impl RootMove {
    /// The guess, as far as the proofs allow it.
    pub fn score(&self) -> Score {
        self.guess.min(self.proven.upper).max(self.proven.lower)
    }

    /// Records the score of a search with a horizon, and with the window from `alpha` upwards.
    pub fn update(&mut self, score: Score, alpha: Score) {
        self.guess = score;
        if score.is_loss() {
            self.proven.upper = self.proven.upper.min(score);
        } else if score.is_win() && score > alpha {
            self.proven.lower = self.proven.lower.max(score);
        }
    }
}

/// Every legal move of an unfinished game, the most promising first.
pub(super) struct Root {
    pub moves: Vec<RootMove>,
    /// The plies of the deepest finished search with a horizon.
    pub depth: Depth,
}

impl Root {
    /// The `seed` orders the moves that look alike.
    pub fn new(search: &mut Search<impl Searchable>, seed: Option<u64>) -> Self {
        let mut cells: Vec<Cell> = search.game.moves().collect();
        if let Some(seed) = seed {
            random::shuffle(&mut fastrand::Rng::with_seed(seed), &mut cells);
        }
        let tt_move = search.table.get(search.game.key()).best;
        cells.sort_by_cached_key(|&cell| {
            Reverse((Some(cell) == tt_move, search.game.priority(cell)))
        });
        let root_move = |cell| {
            let ended = search.after(cell, |search| {
                let outcome = search.game.outcome()?;
                Some(Score::of_outcome(outcome, search.game.turn()).for_parent())
            });
            let proven = ended.map_or(Bounds::NONE, |score| Bounds { lower: score, upper: score });
            RootMove { cell, proven, guess: Score::DRAW }
        };
        let mut root = Self { moves: cells.into_iter().map(root_move).collect(), depth: 0 };
        root.sort();
        root
    }

    pub fn sort(&mut self) {
        self.moves.sort_by_key(|it| Reverse(it.score()));
    }

    /// What is proven about the position.
    pub fn proven(&self) -> Bounds {
        let most = |bound: fn(&RootMove) -> Score| {
            self.moves.iter().map(bound).fold(Score::LOWEST, Score::max)
        };
        Bounds { lower: most(|it| it.proven.lower), upper: most(|it| it.proven.upper) }
    }

    pub fn value(&self) -> Value {
        self.proven().value()
    }

    /// A move that keeps the proven value, or else the first that is not proven to lose.
    pub fn best(&self) -> RootMove {
        let proven = self.proven();
        let is_best = |it: &&RootMove| match proven.value() {
            Value::Unknown => it.proven.value() != Value::Loss,
            Value::Loss if !proven.is_exact() => it.proven.upper == proven.upper,
            _ => it.proven.lower == proven.lower,
        };
        *self.moves.iter().find(is_best).expect("some move has the greatest bound")
    }
}
