//! The students whom a homework is for.

/// Why a class list cannot be used.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "the message documents each variant")]
pub enum ClassListError {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("it is larger than 1 MiB")]
    TooLarge,
    #[error("it is not text; save it as CSV, or with one name a line")]
    NotText,
    #[error("it has no names")]
    Empty,
    #[error("it has more than {} names", ClassList::MAX_STUDENTS)]
    TooMany,
    #[error("line {0}: the name has more than {max} characters", max = ClassList::MAX_NAME)]
    LongName(usize),
    #[error("line {0}: a quotation mark is never closed, or a cell holds several lines")]
    BrokenCell(usize),
}

/// The names that get a sheet each.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct ClassList {
    /// A sheet for an empty name has a line to write it on.
    pub names: Vec<String>,
    /// What stood among the names but is none: titles, rows such as `Total`, and headings other than
    /// the usual ones such as `Name`.
    pub left_out: Vec<String>,
}

/// A name without its case and spacing.
pub(super) fn plain_name(name: &str) -> String {
    name.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// `Ann Lee (2)` for a student who has one namesake earlier in the list.
pub(super) fn numbered(name: &str, namesakes: u64) -> String {
    match namesakes {
        1.. if !name.is_empty() => format!("{name} ({})", namesakes + 1),
        _ => name.to_owned(),
    }
}

impl ClassList {
    /// The most names.
    pub const MAX_STUDENTS: usize = 1_000;
    /// The most characters in a name.
    pub const MAX_NAME: usize = 120;

    /// The names that more than one student has, whatever their case and spacing.
    pub fn repeated(&self) -> Vec<&str> {
        let seconds = self
            .names
            .iter()
            .zip(self.identities())
            .filter(|(name, (_, nth))| *nth == 1 && !name.is_empty());
        seconds.map(|(name, _)| name.as_str()).collect()
    }

    /// Each name in a plain form, and how many before it have the same.
    pub(super) fn identities(&self) -> impl Iterator<Item = (String, u64)> {
        let mut counts = std::collections::HashMap::<String, u64>::new();
        self.names.iter().map(move |name| {
            let plain = plain_name(name);
            let count = counts.entry(plain.clone()).or_default();
            *count += 1;
            (plain, *count - 1)
        })
    }

    /// A class of `count` empty names.
    pub fn unnamed(count: usize) -> Result<Self, ClassListError> {
        match count {
            0 => Err(ClassListError::Empty),
            1..=Self::MAX_STUDENTS => {
                Ok(Self { names: vec![String::new(); count], left_out: Vec::new() })
            }
            _ => Err(ClassListError::TooMany),
        }
    }
}
