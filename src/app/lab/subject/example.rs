use tictactree::textbook::{MoveOrder, Options};
use tictactree::{GameState, Rule, Rules};

use super::recipe::{Recipe, Twin};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Example {
    /// The paper's Figure 1.
    Paper,
    /// Small enough for a page, with whole branches cut at two levels.
    Pruning,
    /// A depth limit hides a fork.
    Horizon,
    /// The next three each stand beside the search that they improve on.
    Ordering,
    Table,
    Deepening,
}

impl Example {
    pub const ALL: [Self; 6] =
        [Self::Paper, Self::Pruning, Self::Horizon, Self::Ordering, Self::Table, Self::Deepening];

    pub fn key(self) -> &'static str {
        match self {
            Self::Paper => "example-paper",
            Self::Pruning => "example-pruning",
            Self::Horizon => "example-horizon",
            Self::Ordering => "example-ordering",
            Self::Table => "example-table",
            Self::Deepening => "example-deepening",
        }
    }

    pub fn position(self) -> GameState {
        let rows = match self {
            Self::Paper => "o.x/x../xoo",
            Self::Pruning => "xx./oox/...",
            Self::Horizon => "x../.o./..x",
            Self::Ordering => "x.o/ox./x..",
            Self::Table => ".x./x.o/.o.",
            Self::Deepening => "o.x./..xo/xo.o/.x.x",
        };
        let rules = GameState::implied_rules(rows, Rule::Freestyle).unwrap_or(Rules::CLASSIC);
        GameState::parse(rows, rules).unwrap_or_else(|_| GameState::new(rules))
    }

    pub fn searches(self) -> (Recipe, Option<Twin>) {
        let plain = Options::new();
        let (options, twin) = match self {
            Self::Paper | Self::Pruning => (plain, None),
            Self::Horizon => (plain.with_depth(Some(1)), None),
            Self::Ordering => (plain.with_order(MoveOrder::BestFirst), Some(Twin::Order)),
            Self::Table => (plain.with_table(true), Some(Twin::Table)),
            Self::Deepening => (plain.with_depth(Some(3)), Some(Twin::Deepening)),
        };
        (Recipe { deepens: self == Self::Deepening, ..Recipe::PLAIN.with_options(options) }, twin)
    }
}
