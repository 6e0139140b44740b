use super::abstract_tree::AbstractTree;
use super::notation::ScoreNotation;
use crate::game::Algorithm;
use crate::rules::{GameState, Mark, Variant};
use crate::support::language::Language;

/// Anything that the textbook searches can start from.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "there is one for a whole search")]
pub enum Problem {
    /// A position of any game.
    Position(GameState),
    /// A tree of numbers.
    Abstract(AbstractTree),
}

impl Problem {
    /// The position, unless this is an abstract tree.
    pub fn state(&self) -> Option<&GameState> {
        match self {
            Self::Position(state) => Some(state),
            Self::Abstract(_) => None,
        }
    }

    /// The abstract tree, unless this is a position.
    pub fn abstract_tree(&self) -> Option<&AbstractTree> {
        match self {
            Self::Position(_) => None,
            Self::Abstract(tree) => Some(tree),
        }
    }

    /// X if the root is MAX, and O if it is MIN.
    pub fn turn(&self) -> Mark {
        match self {
            Self::Position(state) => state.turn(),
            Self::Abstract(tree) => tree.first(),
        }
    }

    /// How its scores are written in `language`.
    pub fn notation(&self, language: Language) -> ScoreNotation {
        ScoreNotation { language, has_plus: self.state().is_some(), is_negated: false }
    }

    /// Whether `algorithm` can search it. Minimax and alpha-beta know no chance nodes.
    pub fn suits(&self, algorithm: Algorithm) -> bool {
        !algorithm.is_minimax() || !self.abstract_tree().is_some_and(AbstractTree::has_chance)
    }

    /// A position's rows, or the lists of an abstract tree.
    pub fn text(&self) -> String {
        match self {
            Self::Position(state) => state.to_string(),
            Self::Abstract(tree) => tree.to_string(),
        }
    }
}

impl From<&GameState> for Problem {
    fn from(state: &GameState) -> Self {
        Self::Position(state.clone())
    }
}

impl From<GameState> for Problem {
    fn from(state: GameState) -> Self {
        Self::Position(state)
    }
}

impl From<AbstractTree> for Problem {
    fn from(tree: AbstractTree) -> Self {
        Self::Abstract(tree)
    }
}
