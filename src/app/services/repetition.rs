//! When a mistake comes back: a day after it was missed, and then after longer and longer.

use jiff::ToSpan;
use jiff::civil::Date;

/// The days after a miss, and after each clean solution since.
const INTERVALS: [i8; 4] = [1, 3, 7, 21];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Repetition {
    #[default]
    New,
    Waiting {
        until: Date,
        successes: usize,
    },
    Learnt,
}

impl Repetition {
    pub fn after(self, day: Date, is_clean: bool) -> Self {
        let successes = match self {
            _ if !is_clean => 0,
            // Two windows may have had it open.
            Self::Waiting { until, .. } if day < until => return self,
            Self::Waiting { successes, .. } => successes + 1,
            Self::New | Self::Learnt => return Self::Learnt,
        };
        let wait = |&days: &i8| Self::Waiting { until: day.saturating_add(days.days()), successes };
        INTERVALS.get(successes).map_or(Self::Learnt, wait)
    }

    /// `None` once it has been learnt.
    pub fn due(self) -> Option<Date> {
        match self {
            Self::New => Some(Date::MIN),
            Self::Waiting { until, .. } => Some(until),
            Self::Learnt => None,
        }
    }
}
