//! What an exercise asks for, and the random problems of the topics that cut nothing.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::rules::{GameState, Mark, Rules, Variant};
use crate::search::textbook::{
    AbstractTree, Algorithm, Feature, Nested, Odds, Options, Problem, Score, Weights,
};
use crate::support::named::named_enum;
use crate::support::random;

named_enum! {
    /// What an exercise is about. Codes hold its place in this list.
    pub enum Topic("a topic") {
        /// Values, α and β, and cuts.
        AlphaBeta = "alpha-beta",
        /// Values alone.
        Minimax = "minimax",
        /// Alpha-beta, with each number from the side that is to move.
        Negamax = "negamax",
        /// Values, with chance nodes on every second level.
        Expectimax = "expectimax",
        /// The UCB numbers of a Monte Carlo tree, and the moves that they select.
        Mcts = "mcts",
        /// Guesses counted with given weights, and minimax over them.
        Evaluation = "evaluation",
    }
}

impl Topic {
    /// The one whose exercises are searched like this.
    pub fn of(algorithm: Algorithm, options: Options) -> Self {
        match algorithm {
            Algorithm::Expectimax => Self::Expectimax,
            Algorithm::Mcts => Self::Mcts,
            _ if options.negamax => Self::Negamax,
            Algorithm::Minimax => Self::Minimax,
            Algorithm::AlphaBeta => Self::AlphaBeta,
        }
    }

    /// What searches its exercises.
    pub fn algorithm(self) -> Algorithm {
        match self {
            Self::AlphaBeta | Self::Negamax => Algorithm::AlphaBeta,
            Self::Minimax | Self::Evaluation => Algorithm::Minimax,
            Self::Expectimax => Algorithm::Expectimax,
            Self::Mcts => Algorithm::Mcts,
        }
    }

    /// The depths and the branchings that its exercises can have.
    pub(super) fn sizes(self) -> [RangeInclusive<usize>; 2] {
        match self {
            Self::Expectimax => [2..=usize::MAX, 2..=8],
            Self::Mcts => [2..=5, 2..=4],
            Self::Evaluation => [2..=2, 3..=5],
            _ => [2..=usize::MAX, 2..=usize::MAX],
        }
    }
}

fn number(rng: &mut Rng, range: RangeInclusive<usize>) -> i16 {
    random::within(rng, range) as i16
}

/// A choice at the root, chance below it, and so on by turns. The odds are tenths.
pub(super) fn chance_tree(depth: usize, branching: usize, rng: &mut Rng) -> AbstractTree {
    fn grow(depth: usize, branching: usize, is_chance: bool, rng: &mut Rng) -> Nested {
        if depth == 0 {
            return Nested::leaf(Score::whole(number(rng, 1..=20)));
        }
        let mut tenths = vec![1; branching];
        (branching..10).for_each(|_| tenths[random::within(rng, 0..=branching - 1)] += 1);
        let children = (0..branching).map(|_| grow(depth - 1, branching, !is_chance, rng));
        match is_chance {
            true => Nested::chance(tenths.into_iter().map(|it| Odds::new(it, 10)).zip(children)),
            false => Nested::choice(children),
        }
    }
    AbstractTree::from_nested(grow(depth, branching, false, rng), Mark::X)
}

/// Its leaves are wins, draws and losses for MAX.
pub(super) fn outcome_tree(depth: usize, branching: usize, rng: &mut Rng) -> AbstractTree {
    let mut outcome = || Score::from_points(f64::from(number(rng, 0..=2)) / 2.0);
    AbstractTree::even(depth, branching, &mut || outcome().unwrap_or(Score::DRAW))
}

/// A game of 3×3 with `free` cells left and `first` to move, unless it has ended.
pub(super) fn late_position(free: usize, first: Mark, rng: &mut Rng) -> Option<Problem> {
    let mut cells: Vec<_> = Rules::CLASSIC.cells().collect();
    random::shuffle(rng, &mut cells);
    let marks = cells[free..].iter().copied().zip([first.opponent(), first].into_iter().cycle());
    let state = GameState::set_up(Rules::CLASSIC, marks, first).ok()?;
    state.result().is_none().then(|| state.into())
}

/// Small ones, so that every balance on 3×3 is its guess in hundredths.
pub(super) fn weights(rng: &mut Rng) -> Weights {
    let ranges = [
        (Feature::Line(1), 1..=2),
        (Feature::Line(2), 3..=7),
        (Feature::Centre, 1..=4),
        (Feature::Corner, 1..=2),
    ];
    ranges.into_iter().fold(Weights::USUAL, |all, (it, range)| all.with(it, number(rng, range)))
}
