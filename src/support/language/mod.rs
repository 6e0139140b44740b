//! Messages through Fluent, and numbers through ICU. Each file in `assets/locales` is a language.
//!
//! ```
//! use tictactree::support::language::{Language, Messages, phrase};
//!
//! let moves = phrase("moves-count").count("count", 3);
//! assert_eq!(Messages::new(Language::Ru).say(moves), "3 хода");
//! ```

mod messages;
mod phrase;

use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_locale_core::Locale;
pub use messages::Messages;
pub use phrase::{Phrase, phrase};

macro_rules! languages {
    ($(($variant:ident, $tag:literal, $name:literal, $source:expr))*) => {
        /// A language of the window, and of pictures and worksheets.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
        #[non_exhaustive]
        pub enum Language {
            $(
                #[doc = $name]
                #[serde(rename = $tag)]
                #[cfg_attr(feature = "cli", value(name = $tag))]
                $variant,
            )*
        }

        impl Language {
            /// In the order of their tags.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its code, such as `en`.
            pub const fn tag(self) -> &'static str {
                match self { $(Self::$variant => $tag),* }
            }

            /// What its speakers call it, such as `日本語`.
            pub const fn own_name(self) -> &'static str {
                match self { $(Self::$variant => $name),* }
            }

            /// Its Fluent file.
            pub(crate) fn source(self) -> &'static str {
                match self { $(Self::$variant => $source),* }
            }
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/locales.rs"));

impl Language {
    /// The one for a system's `locale`, such as `es_MX` or `zh-Hans-CN`. The closest tag wins.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let parts: Vec<_> = locale.split(['-', '_', '.']).collect();
        let is_part = |part: &str| parts.iter().any(|it| it.eq_ignore_ascii_case(part));
        let spoken = Self::ALL.iter().copied().filter(|language| {
            language.tag().split('-').next().is_some_and(|it| it.eq_ignore_ascii_case(parts[0]))
        });
        spoken.max_by_key(|language| (language.tag().split('-').all(is_part), language.tag().len()))
    }

    /// Whose way of writing numbers and dates it follows.
    pub fn locale(self) -> Locale {
        self.tag().parse().unwrap_or(Locale::UNKNOWN)
    }

    fn write(self, number: Decimal) -> String {
        DecimalFormatter::try_new(self.locale().into(), Default::default())
            .map_or_else(|_| number.to_string(), |it| it.format(&number).to_string())
    }

    /// `number`, which has a decimal point if any, as this language writes it.
    pub(crate) fn with_decimal_sign(self, number: &str) -> String {
        if self == Self::En || !number.contains('.') {
            return number.to_owned();
        }
        let mut half = Decimal::from(5);
        half.multiply_pow10(-1);
        number.replace('.', self.write(half).trim_matches(char::is_numeric))
    }
}
