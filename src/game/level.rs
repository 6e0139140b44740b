//! The five levels: the ratings that have names.

use super::rating::Rating;
use crate::support::named::named_enum;

named_enum! {
    /// How strongly the computer plays.
    pub enum Level("a level") {
        /// Minds its own lines, and often overlooks the opponent's.
        Beginner = "beginner",
        /// Blocks every immediate threat, and sees some forks coming.
        Easy = "easy",
        /// Sets and stops forks, and sometimes sees double threats.
        Medium = "medium",
        /// Searches a few moves ahead, with the odd lapse.
        Hard = "hard",
        /// The solver where it finishes in time, and otherwise the whole engine.
        Master = "master",
    }
}

impl Level {
    /// The level's place on the scale. A level plays exactly as its rating does.
    pub const fn rating(self) -> Rating {
        match self {
            Self::Beginner => Rating::new(600),
            Self::Easy => Rating::new(850),
            Self::Medium => Rating::new(1050),
            Self::Hard => Rating::new(1350),
            Self::Master => Rating::MAX,
        }
    }

    /// The level whose rating is closest to `rating`, or the lower of two.
    pub fn nearest(rating: Rating) -> Self {
        let distance = |level: &Self| level.rating().get().abs_diff(rating.get());
        Self::ALL.iter().copied().min_by_key(distance).unwrap_or(Self::Master)
    }
}
