use crate::rules::Cell;
use crate::support::named::named_enum;

named_enum! {
    /// A sign that points out a cell.
    pub enum Markup("a sign") {
        /// SGF's `TR`.
        Triangle = "triangle",
        /// SGF's `SQ`.
        Square = "square",
        /// SGF's `CR`.
        Circle = "circle",
        /// SGF's `MA`.
        Cross = "cross",
    }
}

/// What is written about one move, or about the start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    comment: String,
    labels: Vec<(Cell, String)>,
    markups: Vec<(Cell, Markup)>,
}

impl Notes {
    pub(crate) fn is_empty(&self) -> bool {
        self.comment().is_none() && self.labels.is_empty() && self.markups.is_empty()
    }

    /// The comment, if there is one.
    pub fn comment(&self) -> Option<&str> {
        Some(self.comment.as_str()).filter(|comment| !comment.trim().is_empty())
    }

    /// Replaces the comment. Empty text removes it.
    pub fn set_comment(&mut self, text: &str) {
        text.clone_into(&mut self.comment);
    }

    /// The text on each labelled cell.
    pub fn labels(&self) -> impl Iterator<Item = (Cell, &str)> {
        self.labels.iter().map(|(cell, text)| (*cell, text.as_str()))
    }

    /// The sign on each cell that has one.
    pub fn markups(&self) -> impl Iterator<Item = (Cell, Markup)> {
        self.markups.iter().copied()
    }

    /// Replaces or removes a cell's sign.
    pub fn set_markup(&mut self, cell: Cell, markup: Option<Markup>) {
        self.markups.retain(|&(marked, _)| marked != cell);
        self.markups.extend(markup.map(|markup| (cell, markup)));
    }

    /// Replaces a cell's label. Empty text removes it.
    pub fn set_label(&mut self, cell: Cell, text: &str) {
        self.labels.retain(|(labelled, _)| *labelled != cell);
        if !text.is_empty() {
            self.labels.push((cell, text.to_owned()));
        }
    }
}
