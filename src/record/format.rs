//! The formats, and what each has no place for.

use std::path::Path;

use super::{Record, RecordError, UNDONE_KEY, psq, sgf, tree};
use crate::named::named_enum;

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

    /// The text of a file that holds `records`. [`Record::omissions`] says what it leaves out.
    ///
    /// # Errors
    /// The format cannot hold the games.
    pub fn write(self, records: &[Record]) -> Result<String, RecordError> {
        match (self, records) {
            (Self::Psq, [record]) => psq::write(record),
            (Self::Psq, _) => Err(RecordError::PsqGames(records.len())),
            (Self::Sgf, _) => {
                let mut text = String::new();
                records.iter().for_each(|record| sgf::write(&record.tree, &mut text));
                Ok(text)
            }
        }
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
    }
}

impl Record {
    /// What saving in `format` would leave out.
    pub fn omissions(&self, format: RecordFormat) -> Vec<Omission> {
        let is_note = |(name, _): tree::Property| {
            ["C", "GC", "N", "LB", "TR", "SQ", "CR", "MA"].contains(&name)
        };
        let has_detail = |name: &str| self.note(name).is_some();
        let has = |omission: &Omission| match omission {
            Omission::Variations => self.tree.0.iter().any(|node| node.children.len() > 1),
            Omission::Comments => self.tree.0.iter().any(|node| node.properties().any(is_note)),
            Omission::ExactRule => self.rules.is_exact(),
            Omission::Details => {
                ["DT", "EV", "RO", "PC", "SO", "BR", "WR"].into_iter().any(has_detail)
                    || has_detail("PB") != has_detail("PW")
                    || (has_detail("GN") && !has_detail(psq::FOOTER_KEY))
                    || (has_detail("RE") && self.game().position().outcome().is_none())
            }
            Omission::Undone => has_detail(UNDONE_KEY),
        };
        Omission::ALL.iter().copied().filter(|_| format == RecordFormat::Psq).filter(has).collect()
    }
}
