//! Problems and searches as they are stored, in the words of the command line.

use std::error::Error;

use serde::{Deserialize, Serialize};
use tictactree::textbook::{
    AbstractTree, Algorithm, MoveOrder, Options, Problem, Scoring, Ties, Weights,
};
use tictactree::{GameState, Mark, Rule, Rules, Variant};

use super::recipe::Recipe;
use crate::app::services::storage::AsText;

/// One that cannot be read again is a damaged entry.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "ProblemWords", into = "ProblemWords")]
pub struct StoredProblem(pub Problem);

#[derive(Serialize, Deserialize, PartialEq)]
struct ProblemWords {
    /// The rows of a position, or the lists of an abstract tree.
    position: String,
    /// Absent for an abstract tree.
    board: Option<String>,
    rule: Option<AsText<Rule>>,
    #[serde(with = "Side")]
    turn: Mark,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Mark", rename_all = "lowercase")]
pub enum Side {
    X,
    O,
}

/// The moves that led to a position are not stored, so they do not count.
impl PartialEq for StoredProblem {
    fn eq(&self, other: &Self) -> bool {
        match self.0.state().and(other.0.state()) {
            Some(_) => ProblemWords::from(self.clone()) == other.clone().into(),
            None => self.0 == other.0,
        }
    }
}

impl From<StoredProblem> for ProblemWords {
    fn from(StoredProblem(problem): StoredProblem) -> Self {
        let rules = problem.state().map(Variant::rules);
        Self {
            position: problem.text(),
            board: rules.map(|rules| rules.to_string()),
            rule: rules.map(|rules| AsText(rules.rule())),
            turn: problem.turn(),
        }
    }
}

impl TryFrom<ProblemWords> for StoredProblem {
    type Error = Box<dyn Error>;

    fn try_from(words: ProblemWords) -> Result<Self, Self::Error> {
        Ok(Self(match words.board.zip(words.rule) {
            Some((board, AsText(rule))) => {
                let rules = Rules::parse(&board, rule)?;
                GameState::parse_with_turn(&words.position, rules, words.turn)?.into()
            }
            None => words.position.parse::<AbstractTree>()?.with_first(words.turn).into(),
        }))
    }
}

/// The window stops a search after so many, whatever a link asks for.
const MOST_PLAYOUTS: usize = 10_000;

/// A recipe without its depth limit, which goes with the position. What is absent is as usual.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredRecipe {
    algorithm: AsText<Algorithm>,
    scoring: AsText<Scoring>,
    order: AsText<MoveOrder>,
    ties: AsText<Ties>,
    table: bool,
    deepening: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    negamax: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    weights: Option<AsText<Weights>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    playouts: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    playout_seed: Option<u64>,
}

impl StoredRecipe {
    pub fn new(Recipe { algorithm, options, deepens }: Recipe) -> Self {
        Self {
            algorithm: AsText(algorithm),
            scoring: AsText(options.scoring),
            order: AsText(options.order),
            ties: AsText(options.ties),
            table: options.table,
            deepening: deepens,
            negamax: options.negamax.then_some(true),
            weights: Some(AsText(options.weights)).filter(|it| it.0 != Weights::USUAL),
            playouts: Some(options.playouts).filter(|&it| it != Options::new().playouts),
            playout_seed: Some(options.seed).filter(|&it| it != Options::new().seed),
        }
    }

    pub fn with_depth(self, depth: Option<usize>) -> Recipe {
        let options = Options::new()
            .with_scoring(self.scoring.0)
            .with_order(self.order.0)
            .with_depth(depth)
            .with_ties(self.ties.0)
            .with_table(self.table)
            .with_negamax(self.negamax == Some(true))
            .with_weights(self.weights.map_or(Weights::USUAL, |it| it.0));
        let playouts = self.playouts.unwrap_or(options.playouts).clamp(1, MOST_PLAYOUTS);
        let options = options.with_playouts(playouts, self.playout_seed.unwrap_or(options.seed));
        Recipe { algorithm: self.algorithm.0, options, deepens: self.deepening }
    }
}
