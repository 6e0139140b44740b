//! What a student types into a box.

use crate::search::textbook::{Bound, Score, Window};
use crate::support::text::narrowed;

/// The boxes of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    /// What it returns, or in a Monte Carlo tree its UCB.
    Value,
    /// α as it returns.
    Alpha,
    /// β as it returns.
    Beta,
}

impl Field {
    /// The side of `window` that the box for alpha or for beta holds.
    pub(super) fn of(self, window: Window) -> Score {
        if self == Self::Alpha { window.alpha } else { window.beta }
    }
}

const SIGNS: [(&str, Bound); 13] = [
    ("<=", Bound::Upper),
    ("=<", Bound::Upper),
    ("≤", Bound::Upper),
    (">=", Bound::Lower),
    ("=>", Bound::Lower),
    ("≥", Bound::Lower),
    // As Japanese and Russian books write them.
    ("≦", Bound::Upper),
    ("≧", Bound::Lower),
    ("⩽", Bound::Upper),
    ("⩾", Bound::Lower),
    // Keyboards have no ≤ or ≥.
    ("<", Bound::Upper),
    (">", Bound::Lower),
    ("=", Bound::Exact),
];

/// `3`, `<= 3`, `2/3` or `-inf`, with the sign that was typed, if any.
pub(super) fn read(text: &str) -> Option<(Score, Option<Bound>)> {
    // On a Japanese or Chinese keyboard, the keys for a minus and a point type these.
    let text = narrowed(text).replace('ー', "-").replace('。', ".");
    let text = text.split_whitespace().collect::<String>().to_lowercase();
    let signed =
        SIGNS.iter().find_map(|&(sign, bound)| Some((text.strip_prefix(sign)?, Some(bound))));
    let (number, bound) = signed.unwrap_or((&text, None));
    let decimal = |word: &str| word.replace(',', ".").replace(['−', '–'], "-").parse::<f64>().ok();
    let (above, below) = number.split_once('/').unwrap_or((number, "1"));
    let score =
        Score::parse(number).or_else(|| Score::from_points(decimal(above)? / decimal(below)?))?;
    Some((score, bound))
}
