//! English and Russian, through Fluent.

#![allow(missing_docs, reason = "only `Language` is part of the interface")]

mod messages;
mod phrase;

pub use messages::Messages;
pub use phrase::{Argument, Phrase, phrase};

/// A language of the window, and of pictures and worksheets.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Language {
    /// English
    En,
    /// Russian
    Ru,
}

impl Language {
    /// `number`, which has a decimal point if any, as this language writes it.
    pub(crate) fn with_decimal_sign(self, number: &str) -> String {
        match self {
            Self::En => number.to_owned(),
            Self::Ru => number.replace('.', ","),
        }
    }
}
