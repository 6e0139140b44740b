//! Who can sit at a match.

use std::fmt;
use std::str::FromStr;

use super::engine_name::EngineName;
use super::level::Level;
use super::rating::{Rating, is_numeric};
use crate::support::named::{UnknownName, look_up, named_enum};

named_enum! {
    /// One of the paper's two algorithms.
    pub enum Algorithm("an algorithm") {
        /// Visits every node.
        Minimax = "minimax",
        /// Skips the branches that cannot change the result.
        AlphaBeta = "alpha-beta",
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
    /// One of the paper's algorithms, with `distance` scoring and an optional depth limit.
    Textbook(Algorithm, Option<usize>),
    /// Any strength from a small child's to Master's.
    Rated(Rating),
}

impl From<Level> for Computer {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

impl Computer {
    /// How strongly it plays. The paper's algorithms have no rating.
    pub const fn rating(self) -> Option<Rating> {
        match self {
            Self::Level(level) => Some(level.rating()),
            Self::Rated(rating) => Some(rating),
            Self::Textbook(..) => None,
        }
    }
}

impl Player {
    /// Every player that has a name: a person, the levels, then the paper's algorithms.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let levels = Level::ALL.iter().map(|&level| Computer::Level(level));
        let algorithms =
            Algorithm::ALL.iter().map(|&algorithm| Computer::Textbook(algorithm, None));
        std::iter::once(Self::Human).chain(levels.chain(algorithms).map(Self::Computer))
    }

    /// The name on the command line, without any depth. Every rating is `rated`, and every
    /// other program `external`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(Computer::Level(level)) => level.name(),
            Self::Computer(Computer::Textbook(algorithm, _)) => algorithm.name(),
            Self::Computer(Computer::Rated(_)) => "rated",
            Self::External(_) => "external",
            Self::Friend => "friend",
        }
    }
}

/// The name, and after a colon any depth limit: `alpha-beta:4`. A rating is its number.
impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Computer(Computer::Textbook(algorithm, Some(depth))) => {
                f.pad(&format!("{algorithm}:{depth}"))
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
        look_up(word, "a player", Self::all().map(|player| (player.name(), player)))
    }
}
