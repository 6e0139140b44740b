//! Who can sit at a match.

use std::fmt;
use std::str::FromStr;

use super::engine_name::EngineName;
use super::level::Level;
use super::rating::{Rating, is_numeric};
use super::weights::Weights;
use crate::support::named::{UnknownName, look_up, named_enum};

named_enum! {
    /// A textbook search. The first two are the paper's.
    pub enum Algorithm("an algorithm") {
        /// Visits every node.
        Minimax = "minimax",
        /// Skips the branches that cannot change the result.
        AlphaBeta = "alpha-beta",
        /// Takes the average at chance nodes. In a game, it takes the opponent to move at random.
        Expectimax = "expectimax",
        /// Monte Carlo tree search: grows a tree towards the moves whose random games end best.
        Mcts = "mcts",
    }
}

impl Algorithm {
    /// Whether it finds the minimax value, as the paper's two do.
    pub const fn is_minimax(self) -> bool {
        matches!(self, Self::Minimax | Self::AlphaBeta)
    }
}

/// Who plays a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Player {
    /// A person.
    Human,
    /// The program.
    Computer(Computer),
    /// Another program.
    External(EngineName),
    /// A person at another computer.
    Friend,
}

/// A way for the program to choose moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Computer {
    /// One of the five levels.
    Level(Level),
    /// A textbook search with an optional depth limit, or for MCTS a number of playouts.
    Textbook(Algorithm, Option<usize>),
    /// Any strength from a small child's to Master's.
    Rated(Rating),
    /// Alpha-beta that goes a ply deeper at a time, until its time is up.
    Deepening,
    /// Alpha-beta to this depth, with these weights for its guess.
    Weighted(usize, Weights),
}

impl From<Level> for Computer {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

impl Computer {
    /// Without a number of playouts or a limit, Monte Carlo tree search makes so many.
    pub const USUAL_PLAYOUTS: usize = 10_000;

    /// How strongly it plays. The textbook searches have no rating.
    pub const fn rating(self) -> Option<Rating> {
        match self {
            Self::Level(level) => Some(level.rating()),
            Self::Rated(rating) => Some(rating),
            Self::Textbook(..) | Self::Deepening | Self::Weighted(..) => None,
        }
    }
}

impl Player {
    /// Every player that has a name: a person, the levels, then the textbook searches.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let levels = Level::ALL.iter().map(|&level| Computer::Level(level));
        let algorithms =
            Algorithm::ALL.iter().map(|&algorithm| Computer::Textbook(algorithm, None));
        std::iter::once(Self::Human)
            .chain(levels.chain(algorithms).chain([Computer::Deepening]).map(Self::Computer))
    }

    /// The name on the command line, without any depth. Every rating is `rated`, and every
    /// other program `external`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(Computer::Level(level)) => level.name(),
            Self::Computer(Computer::Textbook(algorithm, _)) => algorithm.name(),
            Self::Computer(Computer::Rated(_)) => "rated",
            Self::Computer(Computer::Deepening) => "deepening",
            Self::Computer(Computer::Weighted(..)) => Algorithm::AlphaBeta.name(),
            Self::External(_) => "external",
            Self::Friend => "friend",
        }
    }
}

/// The name, and after colons any depth limit and weights: `alpha-beta:4:1,9`. A rating is its number.
impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Computer(Computer::Textbook(algorithm, Some(depth))) => {
                f.pad(&format!("{algorithm}:{depth}"))
            }
            Self::Computer(Computer::Weighted(depth, weights)) => {
                f.pad(&format!("{}:{depth}:{weights}", self.name()))
            }
            Self::Computer(Computer::Rated(rating)) => f.pad(&rating.to_string()),
            Self::External(name) => f.pad(&format!("{}:{name}", self.name())),
            _ => f.pad(self.name()),
        }
    }
}

impl FromStr for Player {
    type Err = UnknownName;

    fn from_str(word: &str) -> Result<Self, UnknownName> {
        if is_numeric(word) {
            return Ok(Self::Computer(Computer::Rated(word.parse()?)));
        }
        if word == Self::Friend.name() {
            return Ok(Self::Friend);
        }
        if let Some(name) = word.strip_prefix("external:").and_then(EngineName::new) {
            return Ok(Self::External(name));
        }
        if let Some((name, depth)) = word.split_once(':')
            && let (Ok(algorithm), Ok(depth @ 1..)) = (name.parse(), depth.parse())
        {
            return Ok(Self::Computer(Computer::Textbook(algorithm, Some(depth))));
        }
        if let [name, depth, weights] = word.split(':').collect::<Vec<_>>()[..]
            && let (Ok(Algorithm::AlphaBeta), Ok(depth @ 1..), Ok(weights)) =
                (name.parse(), depth.parse(), weights.parse())
        {
            return Ok(Self::Computer(Computer::Weighted(depth, weights)));
        }
        look_up(word, "a player", Self::all().map(|player| (player.name(), player)))
    }
}
