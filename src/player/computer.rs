use std::fmt;
use std::str::FromStr;
use std::time::Instant;

use super::cache::EngineCache;
use super::engine_name::EngineName;
use super::ladder;
use super::level::Level;
use super::rating::{Rating, is_numeric};
use crate::board::Position;
use crate::hash::mix;
use crate::named::{UnknownName, look_up};
use crate::search::{Control, Limits, Report};
use crate::textbook::{self, Algorithm, Options, Score, Scoring};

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
}

/// A way for the program to choose moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Computer {
    /// One of the five levels.
    Level(Level),
    /// One of the paper's algorithms, with `distance` scoring and an optional depth limit.
    Textbook(Algorithm, Option<usize>),
    /// Any strength from a small child's to Master's.
    Rated(Rating),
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

    /// Chooses a move. Unless the game is over there is always one, even if `control` stops the
    /// search at once.
    ///
    /// The `seed` picks among equal moves; without one, the paper's algorithms go row by row.
    /// Master takes under a second if `limits` bound neither time nor nodes. Lower ratings
    /// have their own limits in nodes, and heed only the limit on memory.
    ///
    /// ```
    /// use tictactree::{Computer, Control, Level, Limits};
    ///
    /// let position = "xx./oo./...".parse()?;
    /// let report = Computer::Level(Level::Easy).choose(&position, Some(7), Limits::new(), &Control::new());
    /// assert_eq!(report.best, Some("c3".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn choose(
        self,
        position: &Position,
        seed: Option<u64>,
        limits: Limits,
        control: &Control,
    ) -> Report {
        self.choose_with(None, position, seed, limits, control)
    }

    /// As [`choose`](Self::choose), with a place to keep the engine's table for the next move.
    pub(crate) fn choose_with(
        self,
        cache: Option<&mut EngineCache>,
        position: &Position,
        seed: Option<u64>,
        limits: Limits,
        control: &Control,
    ) -> Report {
        if let Some(report) = Report::if_finished(position) {
            return report;
        }
        let start = Instant::now();
        // Tied to the position, so that a choice does not depend on how the position came about.
        let own_seed = mix(seed.unwrap_or(0)) ^ position.digest();
        let rated = |rating| ladder::choose(rating, cache, position, own_seed, limits, control);
        let report = match self {
            Self::Level(level) => rated(level.rating()),
            Self::Rated(rating) => rated(rating),
            Self::Textbook(algorithm, depth) => {
                let options = textbook_options(depth, seed.map(|_| own_seed));
                textbook_move(algorithm, position, options, limits, control)
            }
        };
        Report { elapsed: start.elapsed(), ..report }
    }
}

pub(super) fn textbook_options(depth: Option<usize>, shuffle: Option<u64>) -> Options {
    Options { shuffle, ..Options::new().with_scoring(Scoring::Distance).with_depth(depth) }
}

fn textbook_move(
    algorithm: Algorithm,
    position: &Position,
    options: Options,
    limits: Limits,
    control: &Control,
) -> Report {
    let answer = textbook::run(algorithm, position, options, limits, control);
    // An interrupted depth-first search has seen one corner of the tree, which says little.
    let best = answer.best.or_else(|| textbook::heuristic_move(position));
    let blocks =
        position.winning_cells(position.turn().opponent()).find(|&it| !position.is_forbidden(it));
    let points = answer.score.filter(|score| score.winner().is_some()).and_then(Score::points);
    let plies = points.map(|points| position.free_count() + 1 - points.abs() as usize);
    // Against two threats every move scores the same, but blocking one is not giving up.
    let best = blocks.filter(|_| plies == Some(2)).or(best);
    let free = position.free_count();
    Report {
        plies,
        depth: answer.score.map_or(0, |_| options.depth.map_or(free, |depth| depth.clamp(1, free))),
        nodes: answer.nodes,
        ..Report::new(best, answer.value)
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
