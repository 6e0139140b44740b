//! Game files. `docs/files.md` describes the formats.
//!
//! Every reader makes an SGF tree, or a transcript that becomes one, and only `sgf` turns a tree
//! into a match and back. A new format is a file here, and an arm in `content`.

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
mod link;
mod move_list;
mod packed_moves;
mod playok;
mod pos;
mod psq;
mod renlib;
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
pub use link::{Link, LinkError, LinkKind};
pub use save::Saved;
pub use summary::Summary;
pub use text_diagram::TextDiagram;
