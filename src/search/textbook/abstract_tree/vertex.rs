use std::fmt;

/// A node of an [`AbstractTree`](crate::search::textbook::AbstractTree). Nodes are named level by level: A, B, … Z, AA, AB.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct Vertex(pub(super) u32);

impl Vertex {
    /// A, the root.
    pub const ROOT: Self = Self(0);

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Vertex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(before) = (self.0 / 26).checked_sub(1) {
            write!(f, "{}", Self(before))?;
        }
        write!(f, "{}", char::from(b'A' + (self.0 % 26) as u8))
    }
}
