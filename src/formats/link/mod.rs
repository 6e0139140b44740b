//! Our own links, which hold all that they show. `docs/reference/files.md` describes the format.

pub(super) mod envelope;
mod game;

pub use envelope::{Link, LinkError, LinkKind};
