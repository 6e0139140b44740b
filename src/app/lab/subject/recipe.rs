//! How a problem is searched, and the ways in which a second search can differ.

use serde::{Deserialize, Serialize};
use tictactree::textbook::{Algorithm, MoveOrder, Options, Problem, Ties};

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
}

impl Twin {
    pub const ALL: [Self; 6] =
        [Self::Algorithm, Self::Order, Self::OtherOrder, Self::Ties, Self::Table, Self::Deepening];

    /// Whether it makes a difference to this search.
    pub fn applies(self, problem: &Problem, first: Recipe) -> bool {
        match self {
            Self::Algorithm | Self::Order | Self::OtherOrder => true,
            Self::Ties => first.prunes(),
            Self::Table => first.prunes() && problem.state().is_some(),
            Self::Deepening => problem.state().is_some(),
        }
    }

    pub fn recipe(self, first: Recipe) -> Recipe {
        let options = first.options;
        let order = |place| {
            let mut others = MoveOrder::ALL.iter().copied().filter(|&it| it != options.order);
            first.with_options(options.with_order(others.nth(place).unwrap_or(options.order)))
        };
        match self {
            Self::Algorithm if first.prunes() => Recipe { algorithm: Algorithm::Minimax, ..first },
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
