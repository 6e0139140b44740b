//! English and Russian, through Fluent. The messages are in `assets/locales`.
//!
//! ```
//! use tictactree::support::language::{Language, Messages, phrase};
//!
//! let moves = phrase("moves-count").count("count", 3);
//! assert_eq!(Messages::new(Language::Ru).say(moves), "3 хода");
//! ```

mod messages;
mod phrase;

pub use messages::Messages;
pub use phrase::{Phrase, phrase};

/// A language of the window, and of pictures and worksheets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Language {
    /// English
    En,
    /// Russian
    Ru,
}

impl Language {
    /// Its code, such as `en`.
    pub const fn tag(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ru => "ru",
        }
    }

    /// `number`, which has a decimal point if any, as this language writes it.
    pub(crate) fn with_decimal_sign(self, number: &str) -> String {
        match self {
            Self::En => number.to_owned(),
            Self::Ru => number.replace('.', ","),
        }
    }
}
