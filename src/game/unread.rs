//! What a game's file holds that a match does not interpret. It is SGF text, kept to be written back.

/// The rest of one node in a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Unread {
    pub properties: String,
    /// The nodes without moves that lead to this one. For the start, the first is the file's root.
    pub lead: Vec<Unread>,
    /// What follows this node and is not legal play.
    pub branches: Vec<Branch>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Branch {
    pub text: String,
    /// It adds nothing to a line, so it can stand at the end of the main one.
    pub can_end_line: bool,
}

impl Unread {
    /// The properties of the file's root, if this is the start.
    pub fn root(&self) -> &str {
        &self.lead.first().unwrap_or(self).properties
    }

    pub fn root_mut(&mut self) -> &mut String {
        self.lead.first_mut().map_or(&mut self.properties, |root| &mut root.properties)
    }
}
