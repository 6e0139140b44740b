use crate::board::Cell;

/// What is written about one move, or about the start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    comment: String,
    labels: Vec<(Cell, String)>,
}

impl Notes {
    pub(crate) fn is_empty(&self) -> bool {
        self.comment().is_none() && self.labels.is_empty()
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

    /// Replaces a cell's label. Empty text removes it.
    pub fn set_label(&mut self, cell: Cell, text: &str) {
        self.labels.retain(|(labelled, _)| *labelled != cell);
        if !text.is_empty() {
            self.labels.push((cell, text.to_owned()));
        }
    }
}
