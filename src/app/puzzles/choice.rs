//! Which puzzle comes next.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use tictactree::{Puzzle, Rule, Variant};

use super::progress::{Progress, puzzle_of};

/// The next training puzzle is one of this many that lie nearest to the person's rating.
const CANDIDATES: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    #[default]
    Training,
    Daily,
    Mistakes,
    /// The puzzle of the last link.
    Linked,
}

impl Source {
    pub const ALL: [Self; 4] = [Self::Training, Self::Daily, Self::Mistakes, Self::Linked];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Boards {
    #[default]
    All,
    Small,
    Gravity,
    Gomoku,
}

impl Boards {
    pub const ALL: [Self; 4] = [Self::All, Self::Small, Self::Gravity, Self::Gomoku];

    pub fn include(self, puzzle: &Puzzle) -> bool {
        let rules = puzzle.start().rules();
        let own = match rules.rule() {
            Rule::Gravity => Self::Gravity,
            _ if rules.width() >= 15 => Self::Gomoku,
            _ => Self::Small,
        };
        self == Self::All || self == own
    }
}

/// It is not `last`, unless there is no other.
pub fn next(
    source: Source,
    boards: Boards,
    progress: &Progress,
    today: Date,
    last: Option<&Puzzle>,
) -> Option<Puzzle> {
    match source {
        Source::Daily => Some(puzzle_of(today).clone()),
        Source::Linked => None,
        Source::Mistakes => {
            let after_last = progress.mistakes.iter().skip_while(|&it| Some(it) != last).nth(1);
            after_last.or(progress.mistakes.first()).cloned()
        }
        Source::Training => {
            let is_open =
                |&it: &&Puzzle| boards.include(it) && Some(it) != last && it != puzzle_of(today);
            let mut puzzles: Vec<&Puzzle> = Puzzle::bundled().iter().filter(is_open).collect();
            if puzzles.iter().any(|it| !progress.tried.contains(&it.id())) {
                puzzles.retain(|it| !progress.tried.contains(&it.id()));
            }
            // Shuffled first, since many puzzles have the same rating.
            fastrand::shuffle(&mut puzzles);
            puzzles.sort_by_key(|it| it.rating().abs_diff(progress.skill.rating() as u16));
            fastrand::choice(&puzzles[..puzzles.len().min(CANDIDATES)]).map(|&it| it.clone())
        }
    }
}
