use crate::game::{Estimate, Value};
use crate::rules::{Mark, Outcome};

/// What a position is worth to the side to move.
///
/// Wins and losses lie at the two ends, by their distance. Estimates never reach them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score(pub i16);

impl Score {
    pub const DRAW: Self = Self(0);
    pub const LOWEST: Self = Self::loss_in(0);
    pub const HIGHEST: Self = Self::win_in(0);
    const WIN: i16 = 30_000;
    const MAX_ESTIMATE: i16 = 10_000;

    pub const fn win_in(plies: usize) -> Self {
        Self(Self::WIN - plies as i16)
    }

    pub const fn loss_in(plies: usize) -> Self {
        Self(plies as i16 - Self::WIN)
    }

    #[inline(always)]
    pub fn of_outcome(outcome: Outcome, mover: Mark) -> Self {
        match outcome {
            Outcome::Draw => Self::DRAW,
            Outcome::Win(winner) if winner == mover => Self::HIGHEST,
            Outcome::Win(_) => Self::LOWEST,
        }
    }

    #[inline(always)]
    pub fn estimated(evaluation: i32) -> Self {
        Self(evaluation.clamp((-Self::MAX_ESTIMATE).into(), Self::MAX_ESTIMATE.into()) as i16)
    }

    #[inline(always)]
    pub const fn is_win(self) -> bool {
        self.0 > 2 * Self::MAX_ESTIMATE
    }

    #[inline(always)]
    pub const fn is_loss(self) -> bool {
        self.0 < -2 * Self::MAX_ESTIMATE
    }

    /// The distance of a win or a loss.
    pub fn plies(self) -> Option<usize> {
        (self.is_win() || self.is_loss()).then(|| (Self::WIN - self.0.abs()) as usize)
    }

    /// The same result as the other side saw it one move earlier.
    #[inline(always)]
    pub const fn for_parent(self) -> Self {
        Self(-self.0 + self.is_win() as i16 - self.is_loss() as i16)
    }

    /// The inverse of `for_parent`.
    #[inline(always)]
    pub const fn for_child(self) -> Self {
        Self(-self.0 - self.is_win() as i16 + self.is_loss() as i16)
    }

    #[inline(always)]
    pub const fn next(self) -> Self {
        Self(self.0 + 1)
    }

    pub const fn previous(self) -> Self {
        Self(self.0 - 1)
    }

    /// The expected share of the point: that of `value` if it is proven, or else by this score.
    pub fn estimate(self, value: Value) -> Estimate {
        match value {
            Value::Unknown => {
                Estimate::new(1.0 / (1.0 + (f32::from(self.0) / -100.0).exp())).short_of_proof()
            }
            proven => Estimate::of(proven),
        }
    }
}

/// What is proven: the true score lies between these two, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub lower: Score,
    pub upper: Score,
}

impl Bounds {
    pub const NONE: Self = Self { lower: Score::LOWEST, upper: Score::HIGHEST };

    /// What is known from the value alone, in a game that lasts `plies` more at most.
    pub fn of_value(value: Value, plies: usize) -> Self {
        // The mover makes the odd plies.
        let [last_own, last_other] = [plies - 1 + plies % 2, plies - plies % 2];
        match value {
            Value::Win => Self { lower: Score::win_in(last_own), ..Self::NONE },
            Value::Loss => Self { upper: Score::loss_in(last_other), ..Self::NONE },
            Value::Draw => Self { lower: Score::DRAW, upper: Score::DRAW },
            Value::Unknown => Self::NONE,
        }
    }

    pub fn value(self) -> Value {
        match self {
            Self { lower, .. } if lower.is_win() => Value::Win,
            Self { upper, .. } if upper.is_loss() => Value::Loss,
            Self { lower: Score::DRAW, upper: Score::DRAW } => Value::Draw,
            _ => Value::Unknown,
        }
    }

    /// A number of plies within which a won or lost game ends.
    pub fn plies(self) -> Option<usize> {
        match self.value() {
            Value::Win => self.lower.plies(),
            Value::Loss => self.upper.plies(),
            _ => None,
        }
    }

    pub fn is_exact(self) -> bool {
        self.lower == self.upper
    }

    /// The score that is best to test next, for the value first and then, if asked, for the
    /// `distance`. `None` once these are proven.
    pub fn open_question(self, distance: bool) -> Option<Score> {
        match self.value() {
            _ if self.is_exact() => None,
            Value::Win => distance.then(|| self.lower.next()),
            Value::Loss => distance.then_some(self.upper),
            _ if self.upper > Score::DRAW => Some(Score::DRAW.next()),
            _ => Some(Score::DRAW),
        }
    }
}
