//! Which puzzle comes next.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use tictactree::puzzles::Theme;
use tictactree::{Puzzle, Rule, Variant};

use super::progress::Progress;

/// The next training puzzle is one of this many that lie nearest to the person's rating.
const CANDIDATES: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Training,
    Daily,
    Mistakes,
    Rush,
    /// The person's own problems.
    File,
    /// The puzzle of the last link.
    Linked,
    #[default]
    Lesson,
}

impl Source {
    pub const ALL: [Self; 7] = [
        Self::Training,
        Self::Daily,
        Self::Mistakes,
        Self::Rush,
        Self::File,
        Self::Linked,
        Self::Lesson,
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Boards {
    #[default]
    All,
    Small,
    Gravity,
    Gomoku,
    Standard,
    Renju,
}

impl Boards {
    pub const ALL: [Self; 6] =
        [Self::All, Self::Small, Self::Gravity, Self::Gomoku, Self::Standard, Self::Renju];

    pub fn include(self, puzzle: &Puzzle) -> bool {
        let rules = puzzle.start().rules();
        let own = match rules.rule() {
            Rule::Gravity => Self::Gravity,
            Rule::Renju => Self::Renju,
            Rule::Standard => Self::Standard,
            _ if rules.width() >= 15 => Self::Gomoku,
            _ => Self::Small,
        };
        self == Self::All || self == own
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    #[default]
    Matched,
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Matched, Self::Easy, Self::Medium, Self::Hard];

    fn ratings(self) -> RangeInclusive<u16> {
        match self {
            Self::Matched => 0..=u16::MAX,
            Self::Easy => 0..=999,
            Self::Medium => 1_000..=1_499,
            Self::Hard => 1_500..=u16::MAX,
        }
    }
}

/// Which puzzles training deals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Filter {
    pub boards: Boards,
    pub theme: Option<Theme>,
    pub difficulty: Difficulty,
}

impl Filter {
    pub fn includes(self, puzzle: &Puzzle) -> bool {
        self.boards.include(puzzle)
            && self.difficulty.ratings().contains(&puzzle.rating())
            && self.theme.is_none_or(|theme| puzzle.id().bundled_themes().contains(&theme))
    }

    pub fn has_puzzles(self) -> bool {
        Puzzle::bundled().iter().any(|it| self.includes(it))
    }

    /// The same, less what leaves no puzzle: first the difficulty, and then the theme.
    pub fn widened(self) -> Self {
        let any_difficulty = Self { difficulty: Difficulty::Matched, ..self };
        [self, any_difficulty]
            .into_iter()
            .find(|it| it.has_puzzles())
            .unwrap_or(Self { theme: None, ..any_difficulty })
    }
}

/// One of the bundled puzzles near `rating` that are `wanted`, and new if any is.
pub fn near(
    rating: f64,
    progress: &Progress,
    is_wanted: impl Fn(&Puzzle) -> bool,
) -> Option<&'static Puzzle> {
    let mut puzzles: Vec<&Puzzle> = Puzzle::bundled().iter().filter(|it| is_wanted(it)).collect();
    if puzzles.iter().any(|it| !progress.tried.contains(&it.id())) {
        puzzles.retain(|it| !progress.tried.contains(&it.id()));
    }
    // Shuffled first, since many puzzles have the same rating.
    fastrand::shuffle(&mut puzzles);
    puzzles.sort_by_key(|it| it.rating().abs_diff(rating as u16));
    fastrand::choice(&puzzles[..puzzles.len().min(CANDIDATES)]).copied()
}
