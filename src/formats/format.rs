//! The formats, and what each has no place for.

use std::path::Path;

use super::error::RecordError;
use crate::support::named::named_enum;

named_enum! {
    /// A format for game files.
    pub enum RecordFormat("a game format") {
        /// Smart Game Format, which holds everything.
        Sgf = "sgf",
        /// Piskvork's format: one game of five in a row.
        Psq = "psq",
    }
}

impl RecordFormat {
    /// The format that a file name's extension stands for.
    ///
    /// # Errors
    /// The extension is neither `sgf` nor `psq`, in any case.
    pub fn of_path(path: &Path) -> Result<Self, RecordError> {
        let extension = path.extension().and_then(|extension| extension.to_str());
        extension.and_then(|extension| extension.parse().ok()).ok_or(RecordError::UnknownExtension)
    }
}

named_enum! {
    /// Something in a record that a format has no place for.
    pub enum Omission("an omission") {
        /// Lines other than the main one.
        Variations = "variations",
        /// Comments, labels and other notes.
        Comments = "comments",
        /// That only exactly k in a row wins.
        ExactRule = "exact-rule",
        /// The date, the event, a resignation and the like.
        Details = "details",
        /// The moves that were taken back.
        Undone = "undone",
        /// That the rule is Caro, in which a longer line wins.
        CaroRule = "caro-rule",
    }
}
