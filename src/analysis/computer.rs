use std::time::Instant;

use super::cache::EngineCache;
use super::ladder;
use crate::game::Computer;
use crate::rules::Position;
use crate::search::textbook::{self, Algorithm, Options, Score, Scoring};
use crate::search::{Control, Limits, Report};
use crate::support::hash::mix;

impl Computer {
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
