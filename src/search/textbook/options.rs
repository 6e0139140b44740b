use std::cmp::Reverse;

use super::edge::Moves;
use super::score::{Score, Window};
use crate::game::{Algorithm, Weights};
use crate::rules::{Cell, Outcome};
use crate::support::named::named_enum;
use crate::support::random;

named_enum! {
    /// What a won game is worth.
    pub enum Scoring("a scoring") {
        /// +1 if X wins and −1 if O does.
        Paper = "paper",
        /// One more point for each cell left free, so a sooner win and a later loss are better.
        Distance = "distance",
    }
}

named_enum! {
    /// The order in which moves are tried.
    pub enum MoveOrder("a move order") {
        /// Row by row from the top left; in an abstract tree, from the left.
        Rows = "rows",
        /// Wins, then blocks, then the cells that lie on the fullest open lines.
        /// In an abstract tree, by the moves' true values.
        BestFirst = "best-first",
        /// The reverse of best first.
        WorstFirst = "worst-first",
    }
}

impl MoveOrder {
    #[inline]
    pub(super) fn sort<Move: Copy, Priority: Ord>(
        self,
        moves: &mut [Move],
        priority: impl Fn(Move) -> Priority,
    ) {
        match self {
            Self::Rows => {}
            Self::BestFirst => moves.sort_by_cached_key(|&it| Reverse(priority(it))),
            Self::WorstFirst => moves.sort_by_cached_key(|&it| priority(it)),
        }
    }
}

named_enum! {
    /// What alpha-beta does when α = β. Courses differ.
    pub enum Ties("a rule for ties") {
        /// Cuts when α ≥ β, as the paper does.
        Cut = "cut",
        /// Cuts only when α > β.
        Search = "search",
    }
}

impl Ties {
    /// Whether a node that holds `window` skips its remaining moves.
    #[inline]
    pub fn cuts(self, window: Window) -> bool {
        window.alpha >= window.beta && (self == Self::Cut || window.alpha > window.beta)
    }

    /// What stands between α and β at a cut.
    pub const fn sign(self) -> char {
        match self {
            Self::Cut => '≥',
            Self::Search => '>',
        }
    }
}

/// How a textbook search runs. The default is the paper's: ±1 scores, row by row, to the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
#[must_use]
pub struct Options {
    /// What a won game is worth.
    pub scoring: Scoring,
    /// The order in which moves are tried.
    pub order: MoveOrder,
    /// The plies after which a heuristic score stands in for the search; at least 1.
    /// Vanishing always has a limit: 13 by default, and 200 at most.
    pub depth: Option<usize>,
    /// Whether alpha-beta cuts when α = β.
    pub ties: Ties,
    /// Whether alpha-beta remembers positions in a transposition table.
    pub table: bool,
    /// What the guess counts in k in a row.
    pub weights: Weights,
    /// Whether pictures and exercises give each score from the side that is to move at its node.
    /// The search, and what it returns, stay the same.
    pub negamax: bool,
    /// The rounds of Monte Carlo tree search.
    pub playouts: usize,
    /// What its playouts are drawn from.
    pub seed: u64,
    /// A move to try before the root's others.
    #[serde(skip)]
    pub(super) first: Option<Cell>,
    /// Shuffles the first moves, which varies the choice among equal ones.
    #[serde(skip)]
    pub(super) shuffle: Option<u64>,
}

impl Options {
    /// The most playouts that are recorded.
    pub const MAX_PLAYOUTS: usize = 1_000_000;

    /// The default options.
    pub const fn new() -> Self {
        Self {
            scoring: Scoring::Paper,
            order: MoveOrder::Rows,
            depth: None,
            ties: Ties::Cut,
            table: false,
            weights: Weights::USUAL,
            negamax: false,
            playouts: 20,
            seed: 0,
            first: None,
            shuffle: None,
        }
    }

    /// The same options with another scoring.
    pub const fn with_scoring(self, scoring: Scoring) -> Self {
        Self { scoring, ..self }
    }

    /// The same options with another move order.
    pub const fn with_order(self, order: MoveOrder) -> Self {
        Self { order, ..self }
    }

    /// The same options with another depth limit.
    pub const fn with_depth(self, depth: Option<usize>) -> Self {
        Self { depth, ..self }
    }

    /// The same options with another rule for ties.
    pub const fn with_ties(self, ties: Ties) -> Self {
        Self { ties, ..self }
    }

    /// The same options with a transposition table, or without.
    pub const fn with_table(self, table: bool) -> Self {
        Self { table, ..self }
    }

    /// The same options with other weights.
    pub const fn with_weights(self, weights: Weights) -> Self {
        Self { weights, ..self }
    }

    /// The same options, shown as negamax or not.
    pub const fn with_negamax(self, negamax: bool) -> Self {
        Self { negamax, ..self }
    }

    /// The same options with other playouts.
    pub const fn with_playouts(self, playouts: usize, seed: u64) -> Self {
        Self { playouts, seed, ..self }
    }

    /// The same without what `algorithm` has no use for.
    pub fn used_by(self, algorithm: Algorithm) -> Self {
        let Self { playouts, seed, .. } = Self::new();
        match algorithm {
            Algorithm::Mcts => Self {
                shuffle: self.shuffle,
                ..Self::new().with_playouts(self.playouts.clamp(1, Self::MAX_PLAYOUTS), self.seed)
            },
            Algorithm::Expectimax => Self { negamax: false, playouts, seed, ..self },
            _ => Self { playouts, seed, ..self },
        }
    }

    /// The score of a game that ended with `spare` plies left.
    #[inline]
    pub(super) fn score(&self, outcome: Outcome, spare: usize) -> Score {
        match (outcome, self.scoring) {
            (Outcome::Draw, _) => Score::DRAW,
            (Outcome::Win(winner), Scoring::Paper) => Score::win(winner, 1),
            (Outcome::Win(winner), Scoring::Distance) => Score::win(winner, 1 + spare),
        }
    }

    /// `cells`, which come row by row, in the order that is asked for.
    #[inline]
    pub(super) fn ordered<Priority: Ord>(
        &mut self,
        cells: impl Iterator<Item = Cell>,
        priority: impl Fn(Cell) -> Priority,
    ) -> Moves<Cell> {
        let mut moves = Moves::new();
        for cell in cells {
            moves.push(cell);
        }
        // Only the root's moves are shuffled: they are listed first, and `take` clears the seed.
        if let Some(seed) = self.shuffle.take() {
            random::shuffle(&mut fastrand::Rng::with_seed(seed), &mut moves);
        }
        self.order.sort(&mut moves, priority);
        if let Some(first) = self.first.take() {
            moves.sort_by_key(|&cell| cell != first);
        }
        moves
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new()
    }
}
