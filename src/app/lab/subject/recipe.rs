//! How a problem is searched, and the ways in which a second search can differ.

use serde::{Deserialize, Serialize};
use tictactree::textbook::{Algorithm, MoveOrder, Options, Problem, Ties, Weights};

use crate::app::services::phrase::{Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub algorithm: Algorithm,
    pub options: Options,
    /// It searches a ply deeper in each pass.
    pub deepens: bool,
}

impl Recipe {
    /// The paper's alpha-beta.
    pub const PLAIN: Self =
        Self { algorithm: Algorithm::AlphaBeta, options: Options::new(), deepens: false };

    pub fn with_options(self, options: Options) -> Self {
        Self { options, ..self }
    }

    pub fn prunes(self) -> bool {
        self.algorithm == Algorithm::AlphaBeta
    }
}

/// What differs in the search beside the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Twin {
    Algorithm,
    /// The earlier of the two other orders, or else the later.
    Order,
    OtherOrder,
    Ties,
    Table,
    Deepening,
    Negamax,
    /// The usual ones.
    Weights,
}

impl Twin {
    pub const ALL: [Self; 8] = [
        Self::Algorithm,
        Self::Order,
        Self::OtherOrder,
        Self::Ties,
        Self::Table,
        Self::Deepening,
        Self::Negamax,
        Self::Weights,
    ];

    /// Whether it makes a difference to this search.
    pub fn applies(self, problem: &Problem, first: Recipe) -> bool {
        match self {
            Self::Algorithm => problem.suits(Algorithm::Minimax),
            Self::Order | Self::OtherOrder => first.algorithm != Algorithm::Mcts,
            Self::Negamax => first.algorithm.is_minimax(),
            Self::Weights => {
                let guesses = problem.state().is_some() && first.options.depth.is_some();
                guesses && first.options.used_by(first.algorithm).weights != Weights::USUAL
            }
            Self::Ties => first.prunes(),
            Self::Table => first.prunes() && problem.state().is_some(),
            Self::Deepening => first.algorithm.is_minimax() && problem.state().is_some(),
        }
    }

    pub fn recipe(self, first: Recipe) -> Recipe {
        let options = first.options;
        let order = |place| {
            let mut others = MoveOrder::ALL.iter().copied().filter(|&it| it != options.order);
            first.with_options(options.with_order(others.nth(place).unwrap_or(options.order)))
        };
        match self {
            Self::Negamax => first.with_options(options.with_negamax(!options.negamax)),
            Self::Weights => first.with_options(options.with_weights(Weights::USUAL)),
            Self::Algorithm if first.prunes() || first.algorithm == Algorithm::Expectimax => {
                Recipe { algorithm: Algorithm::Minimax, ..first }
            }
            Self::Algorithm => Recipe { algorithm: Algorithm::AlphaBeta, ..first },
            Self::Order => order(0),
            Self::OtherOrder => order(1),
            Self::Ties if options.ties == Ties::Cut => {
                first.with_options(options.with_ties(Ties::Search))
            }
            Self::Ties => first.with_options(options.with_ties(Ties::Cut)),
            Self::Table => first.with_options(options.with_table(!options.table)),
            Self::Deepening => Recipe { deepens: !first.deepens, ..first },
        }
    }

    /// What sets one of the two searches apart from the other.
    pub fn name(self, problem: &Problem, recipe: Recipe) -> Phrase {
        match self {
            Self::Algorithm => phrase(format!("player-{}", recipe.algorithm)),
            Self::Order | Self::OtherOrder => phrase(order_key(problem, recipe.options.order)),
            Self::Negamax if recipe.options.negamax => phrase("negamax"),
            Self::Negamax => Self::Algorithm.name(problem, recipe),
            Self::Weights if recipe.options.weights == Weights::USUAL => phrase("usual-weights"),
            Self::Weights => phrase("own-weights"),
            Self::Ties => phrase(format!("ties-{}", recipe.options.ties)),
            Self::Table => {
                phrase(if recipe.options.table { "with-table" } else { "without-table" })
            }
            Self::Deepening => {
                phrase(if recipe.deepens { "with-passes" } else { "without-passes" })
            }
        }
    }
}

/// The message that names an order. In an abstract tree the orders mean something else.
pub fn order_key(problem: &Problem, order: MoveOrder) -> String {
    format!("{}-{order}", if problem.state().is_some() { "order" } else { "tree-order" })
}
