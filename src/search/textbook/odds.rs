use std::fmt;

/// The probability of one outcome of a chance node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Odds {
    numerator: u32,
    denominator: u32,
}

impl Odds {
    const MOST_DECIMALS: usize = 6;

    pub(crate) const fn new(mut numerator: u32, mut denominator: u32) -> Self {
        // 50% and 0.5 are written alike, so they must be equal.
        while denominator >= 10 && denominator.is_multiple_of(10) && numerator.is_multiple_of(10) {
            (numerator, denominator) = (numerator / 10, denominator / 10);
        }
        Self { numerator, denominator }
    }

    pub(super) fn one_in(outcomes: usize) -> Self {
        Self::new(1, outcomes.max(1) as u32)
    }

    /// Reads `1/3`, `0.25` or `25%`, from 0 to 1.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let number = |digits: &str| digits.parse().ok().filter(|_| !digits.starts_with('+'));
        let odds = match text.split_once('/') {
            Some((numerator, denominator)) => Self::new(number(numerator)?, number(denominator)?),
            None => {
                let (text, shift) = text.strip_suffix('%').map_or((text, 0), |it| (it, 2));
                let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
                let places =
                    Some(decimals.len() + shift).filter(|&it| it <= Self::MOST_DECIMALS)?;
                Self::new(number(&format!("{whole}{decimals}"))?, 10u32.pow(places as u32))
            }
        };
        (odds.denominator > 0 && odds.numerator <= odds.denominator).then_some(odds)
    }

    /// From 0 to 1.
    pub fn probability(self) -> f64 {
        f64::from(self.numerator) / f64::from(self.denominator)
    }

    pub(super) fn is_zero(self) -> bool {
        self.numerator == 0
    }

    /// This share of `whole`, rounded towards 0.
    pub(super) fn of(self, whole: i64) -> i64 {
        (i128::from(whole) * i128::from(self.numerator) / i128::from(self.denominator)) as i64
    }
}

/// Tenths, hundredths and so on as a decimal, and the rest as a fraction.
impl fmt::Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (0..=Self::MOST_DECIMALS as u32).any(|places| 10u32.pow(places) == self.denominator) {
            true => f.pad(&self.probability().to_string()),
            false => f.pad(&format!("{}/{}", self.numerator, self.denominator)),
        }
    }
}
