//! Strength as a number.

use std::fmt;
use std::str::FromStr;

use crate::support::named::UnknownName;

/// How strongly the computer plays, on the Elo scale: on 15×15, a lead of 200 scores about 76%.
///
/// ```
/// use tictactree::game::Rating;
/// use tictactree::Level;
///
/// assert_eq!("1200".parse::<Rating>()?, Rating::nearest(1213.4));
/// assert_eq!(Rating::nearest(9000.0), Level::Master.rating());
/// assert!("9000".parse::<Rating>().is_err());
/// # Ok::<(), tictactree::support::UnknownName>(())
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(try_from = "u16")]
pub struct Rating(u16);

/// A smaller difference would take hundreds of games to notice.
const STEP: f64 = 50.0;

impl Rating {
    /// An opponent for a small child, weaker than Beginner.
    pub const MIN: Self = Self(200);
    /// Master.
    pub const MAX: Self = Self(3100);

    pub(crate) const fn new(points: u16) -> Self {
        assert!(Self::MIN.0 <= points && points <= Self::MAX.0);
        Self(points)
    }

    /// The multiple of 50 on the scale that is closest to `points`. NaN gives [`MIN`](Self::MIN).
    pub fn nearest(points: f64) -> Self {
        let rounded = ((points / STEP).round() * STEP) as u16;
        Self(rounded).clamp(Self::MIN, Self::MAX)
    }

    /// The number of points.
    pub const fn get(self) -> u16 {
        self.0
    }

    /// The place on the scale, from 0 at [`MIN`](Self::MIN) to 1 at [`MAX`](Self::MAX).
    pub(crate) fn skill(self) -> f64 {
        f64::from(self.0 - Self::MIN.0) / f64::from(Self::MAX.0 - Self::MIN.0)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl TryFrom<u16> for Rating {
    type Error = UnknownName;

    fn try_from(points: u16) -> Result<Self, UnknownName> {
        points.to_string().parse()
    }
}

/// Reads any whole number on the scale.
impl FromStr for Rating {
    type Err = UnknownName;

    fn from_str(word: &str) -> Result<Self, UnknownName> {
        let rating = word.trim().parse().ok().map(Self);
        rating.filter(|rating| (Self::MIN..=Self::MAX).contains(rating)).ok_or_else(|| {
            let scale = format!("the whole numbers {} to {}", Self::MIN, Self::MAX);
            UnknownName::new(word, "a rating", scale)
        })
    }
}

/// Whether `word` is meant as a rating and not as a name, even if it is off the scale.
pub(super) fn is_numeric(word: &str) -> bool {
    word.trim().trim_start_matches(['+', '-']).starts_with(|first: char| first.is_ascii_digit())
}
