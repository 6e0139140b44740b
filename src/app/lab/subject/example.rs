use tictactree::textbook::{
    AbstractTree, Algorithm, Feature, MoveOrder, Options, Problem, Weights,
};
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
    /// The next five each stand beside the search that they differ from.
    Ordering,
    Table,
    Deepening,
    /// Other weights see what the horizon hides.
    Weights,
    /// Every move draws, but one wins against a careless reply.
    RandomOpponent,
    MonteCarlo,
    /// The rest are abstract trees.
    Textbook,
    Negamax,
    Unknown,
    Chance,
}

impl Example {
    pub const POSITIONS: [Self; 9] = [
        Self::Paper,
        Self::Pruning,
        Self::Horizon,
        Self::Ordering,
        Self::Table,
        Self::Deepening,
        Self::Weights,
        Self::RandomOpponent,
        Self::MonteCarlo,
    ];
    pub const TREES: [Self; 4] = [Self::Textbook, Self::Negamax, Self::Unknown, Self::Chance];

    #[cfg(test)]
    pub fn all() -> Vec<Self> {
        [&Self::POSITIONS[..], &Self::TREES].concat()
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Paper => "example-paper",
            Self::Pruning => "example-pruning",
            Self::Horizon => "example-horizon",
            Self::Ordering => "example-ordering",
            Self::Table => "example-table",
            Self::Deepening => "example-deepening",
            Self::Weights => "example-weights",
            Self::RandomOpponent => "example-random",
            Self::MonteCarlo => "example-mcts",
            Self::Textbook => "example-textbook",
            Self::Negamax => "example-negamax",
            Self::Unknown => "example-unknown",
            Self::Chance => "example-chance",
        }
    }

    pub fn problem(self) -> Problem {
        let text = match self {
            Self::Paper => "o.x/x../xoo",
            Self::Pruning => "xx./oox/...",
            Self::Horizon | Self::Weights => "x../.o./..x",
            Self::Ordering => "x.o/ox./x..",
            Self::Table => ".x./x.o/.o.",
            Self::Deepening => "o.x./..xo/xo.o/.x.x",
            Self::RandomOpponent => "..o/o.x/xxo",
            Self::MonteCarlo => "xo./.x./..o",
            Self::Textbook | Self::Negamax => "[[3,12,8],[2,4,6],[14,5,2]]",
            Self::Unknown => "Start=[Left=[3,12,inf],Middle=[2,x,y],Right=[14,-inf,z]]",
            Self::Chance => "[chance[1/2:8,1/3:24,1/6:-12],chance[0.9:[7,11],0.1:[30,20]]]",
        };
        let rules = GameState::implied_rules(text, Rule::Freestyle).unwrap_or(Rules::CLASSIC);
        let position = |_| GameState::parse(text, rules).expect("it is well formed").into();
        text.parse::<AbstractTree>().map_or_else(position, Problem::from)
    }

    pub fn searches(self) -> (Recipe, Option<Twin>) {
        let plain = Options::new();
        let (options, twin) = match self {
            Self::Paper | Self::Pruning | Self::MonteCarlo => (plain, None),
            Self::Textbook | Self::Unknown | Self::Chance => (plain, None),
            Self::RandomOpponent => (plain, Some(Twin::Algorithm)),
            Self::Negamax => (plain.with_negamax(true), Some(Twin::Negamax)),
            Self::Weights => {
                let weights = Weights::USUAL.with(Feature::Corner, -5);
                (plain.with_depth(Some(1)).with_weights(weights), Some(Twin::Weights))
            }
            Self::Horizon => (plain.with_depth(Some(1)), None),
            Self::Ordering => (plain.with_order(MoveOrder::BestFirst), Some(Twin::Order)),
            Self::Table => (plain.with_table(true), Some(Twin::Table)),
            Self::Deepening => (plain.with_depth(Some(3)), Some(Twin::Deepening)),
        };
        let algorithm = match self {
            Self::RandomOpponent | Self::Chance => Algorithm::Expectimax,
            Self::MonteCarlo => Algorithm::Mcts,
            _ => Algorithm::AlphaBeta,
        };
        (Recipe { algorithm, options, deepens: self == Self::Deepening }, twin)
    }
}
