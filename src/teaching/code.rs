//! An exercise's code, such as `K7QM-2XF9`: eight symbols of Crockford's base 32.
//!
//! From the top, its 40 bits hold the seed (20), the depth and the branching less 2 (4 each), a MIN
//! root (1), ties that do not cut (1), and those 30 bits modulo a prime (10). That catches any one
//! wrong symbol, and any two neighbours exchanged, on either side of the check.
//! A homework's code, such as `K7Q-M2X-F9A`, has a ninth symbol, for a seed of 25 bits.
//! Any topic but alpha-beta stands in a tenth symbol before those.

use std::fmt;
use std::str::FromStr;

use super::exercise::{Exercise, Shape};
use super::topic::Topic;
use crate::rules::Mark;
use crate::search::textbook::Ties;
use crate::support::text::narrowed;

const SYMBOLS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 8;
const PRIME: u64 = 1021;
/// Letters that are read as the symbol that they look like, the Cyrillic ones included.
const LOOK_ALIKES: (&str, &str) = ("OILАВЕЗКМНОРСТУХ", "011ABE3KMH0PCTYX");

/// Why a text is no exercise's code.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize,
)]
#[allow(missing_docs, reason = "the message documents each variant")]
pub enum CodeError {
    #[error("a code has eight to ten letters and digits, and this has {0}")]
    Length(usize),
    #[error("no exercise has this code; check it for a slip")]
    Unknown,
}

impl fmt::Display for Exercise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shape = self.shape;
        let content = (shape.topic() as u64) << 35
            | self.seed << 10
            | (shape.depth() as u64 - 2) << 6
            | (shape.branching() as u64 - 2) << 2
            | u64::from(shape.first == Mark::O) << 1
            | u64::from(shape.ties != Ties::Cut);
        let bits = content << 10 | (content % PRIME);
        let symbol = |place: usize| char::from(SYMBOLS[(bits >> (5 * place)) as usize % 32]);
        let symbols: String = (0..LENGTH + 2).rev().map(symbol).collect();
        match (shape.topic(), self.seed) {
            (Topic::AlphaBeta, ..Self::SEEDS) => write!(f, "{}-{}", &symbols[2..6], &symbols[6..]),
            (Topic::AlphaBeta, _) => {
                write!(f, "{}-{}-{}", &symbols[1..4], &symbols[4..7], &symbols[7..])
            }
            _ => write!(f, "{}-{}", &symbols[..5], &symbols[5..]),
        }
    }
}

fn value(symbol: char) -> Option<u64> {
    let mut look_alikes = LOOK_ALIKES.0.chars().zip(LOOK_ALIKES.1.chars());
    let meant = look_alikes.find(|pair| pair.0 == symbol).map_or(symbol, |pair| pair.1);
    SYMBOLS.iter().position(|&it| char::from(it) == meant).map(|place| place as u64)
}

impl FromStr for Exercise {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let symbols: Vec<char> =
            narrowed(text).to_uppercase().chars().filter(|it| it.is_alphanumeric()).collect();
        if !(LENGTH..=LENGTH + 2).contains(&symbols.len()) {
            return Err(CodeError::Length(symbols.len()));
        }
        let bits = symbols.into_iter().try_fold(0, |bits, symbol| Some(bits << 5 | value(symbol)?));
        let checked = bits.filter(|bits| (bits >> 10) % PRIME == bits % 1024);
        let content = checked.ok_or(CodeError::Unknown)? >> 10;
        let size = |shift: u64| (content >> shift) as usize % 16 + 2;
        let topic = *Topic::ALL.get((content >> 35) as usize).ok_or(CodeError::Unknown)?;
        let shape = Shape::default()
            .with_topic(topic)
            .with_first(if content & 2 == 0 { Mark::X } else { Mark::O })
            .with_ties(if content & 1 == 0 { Ties::Cut } else { Ties::Search })
            .resized(size(6), size(2));
        Ok(shape
            .map_err(|_| CodeError::Unknown)?
            .exercise((content >> 10) % Exercise::HOMEWORK_SEEDS.end))
    }
}
