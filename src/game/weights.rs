//! The weights of the textbook searches' evaluation function.

use std::fmt;
use std::str::FromStr;

/// What each feature of a position of k in a row is worth to its side.
///
/// The text is the numbers in order, as in `1,4,16,64,0,0`. Those left out keep their usual values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Weights([i16; 6]);

/// Something that the evaluation counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Feature {
    /// A line that a side can still complete, with this many marks. Each past the fourth makes it
    /// worth four times as much.
    Line(u32),
    /// A mark that is not on the rim of the board.
    Centre,
    /// A mark in a corner.
    Corner,
}

/// Why a text is no list of weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "expected up to six whole numbers from -{0} to {0}, such as 1,4,16,64,0,0: for lines of one to four marks, the centre and a corner",
    Weights::LARGEST
)]
pub struct WeightsError;

impl Feature {
    /// Those that have a weight of their own, in its order.
    pub const ALL: [Self; 6] =
        [Self::Line(1), Self::Line(2), Self::Line(3), Self::Line(4), Self::Centre, Self::Corner];

    fn place(self) -> usize {
        match self {
            Self::Line(marks) => marks.clamp(1, 4) as usize - 1,
            Self::Centre => 4,
            Self::Corner => 5,
        }
    }
}

impl Weights {
    /// Lines count 1, 4, 16 and 64, and places nothing.
    pub const USUAL: Self = Self([1, 4, 16, 64, 0, 0]);
    /// No weight is further from 0.
    pub const LARGEST: i16 = 999;

    /// What a feature is worth.
    pub fn of(self, feature: Feature) -> i64 {
        let weight = i64::from(self.0[feature.place()]);
        match feature {
            Feature::Line(0) => 0,
            Feature::Line(marks) => weight << (2 * marks.saturating_sub(4)),
            _ => weight,
        }
    }

    /// The same with another weight for one feature.
    #[must_use]
    pub fn with(mut self, feature: Feature, weight: i16) -> Self {
        self.0[feature.place()] = weight.clamp(-Self::LARGEST, Self::LARGEST);
        self
    }
}

impl Default for Weights {
    fn default() -> Self {
        Self::USUAL
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.map(|weight| weight.to_string()).join(","))
    }
}

impl FromStr for Weights {
    type Err = WeightsError;

    fn from_str(text: &str) -> Result<Self, WeightsError> {
        let mut weights = Self::USUAL;
        for (place, word) in text.replace('−', "-").split(',').enumerate() {
            let is_allowed = |weight: &i16| (-Self::LARGEST..=Self::LARGEST).contains(weight);
            let weight = word.trim().parse().ok().filter(is_allowed);
            *weights.0.get_mut(place).ok_or(WeightsError)? = weight.ok_or(WeightsError)?;
        }
        Ok(weights)
    }
}
