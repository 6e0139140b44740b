//! Enums whose variants have names on the command line and in files.

/// A word is none of the names that were expected.
#[derive(Clone, Debug, thiserror::Error, PartialEq, Eq)]
#[error("\"{word}\" is not {kind}; choose from {choices}")]
pub struct UnknownName {
    word: String,
    kind: &'static str,
    choices: String,
}

impl UnknownName {
    pub(crate) fn new(word: &str, kind: &'static str, choices: String) -> Self {
        Self { word: word.to_owned(), kind, choices }
    }
}

/// Finds `word` among `choices`, whatever its case and however its parts are joined.
pub(crate) fn look_up<T>(
    word: &str,
    kind: &'static str,
    choices: impl Iterator<Item = (&'static str, T)> + Clone,
) -> Result<T, UnknownName> {
    fn plain(text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|it| !matches!(it, '-' | '_' | ' ')).flat_map(char::to_lowercase)
    }
    let found = choices.clone().find(|(name, _)| plain(name).eq(plain(word)));
    found.map(|(_, choice)| choice).ok_or_else(|| {
        let names: Vec<_> = choices.map(|(name, _)| name).collect();
        UnknownName::new(word, kind, names.join(", "))
    })
}

/// Declares an enum with `ALL`, `name`, `Display`, `FromStr` and serde's traits.
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        pub enum $enum:ident($kind:literal) {
            $($(#[$variant_meta:meta])* $variant:ident = $name:literal,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        #[non_exhaustive]
        pub enum $enum {
            $($(#[$variant_meta])* #[serde(rename = $name)] $variant,)+
        }

        impl $enum {
            /// Every variant, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name on the command line and in files.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        impl std::fmt::Display for $enum {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $enum {
            type Err = $crate::support::UnknownName;

            fn from_str(word: &str) -> Result<Self, Self::Err> {
                $crate::support::named::look_up(word, $kind, Self::ALL.iter().map(|&it| (it.name(), it)))
            }
        }
    };
}

pub(crate) use named_enum;
