//! Game files. `docs/reference/files.md` describes the formats.
//!
//! Every reader makes an SGF tree, or a transcript that becomes one, and only `sgf` turns a tree
//! into a match and back. A `library` is too large for that, and has a tree of its own.
//! A new format is a file here, and an arm in `content`.

mod assumed_rule;
mod catalogue;
mod collection;
mod content;
mod decoding;
mod error;
mod fingerprint;
mod foreign_link;
mod format;
mod games_from_here;
mod library;
mod link;
mod move_list;
mod packed_moves;
mod playok;
mod pos;
mod psq;
mod rif;
mod save;
mod serialised;
mod sgf;
mod summary;
mod text_diagram;
mod transcript;
mod yixin;

pub use catalogue::Catalogue;
pub use collection::Collection;
pub use decoding::Decoding;
pub use error::{Fault, RecordError};
pub use fingerprint::Fingerprint;
pub use format::{Omission, RecordFormat};
pub use games_from_here::{Continuation, GamesFromHere, Passage};
pub(crate) use library::{Id, Note, Step};
pub use library::{Library, LibraryFormat};
pub use link::{Link, LinkError, LinkKind};
pub use save::Saved;
pub(crate) use sgf::keys::VERDICT;
pub use summary::Summary;
pub use text_diagram::TextDiagram;
