//! Game files. `docs/files.md` describes the formats.
//!
//! Every reader makes an SGF tree, and only `sgf` turns a tree into a match and back. A new format
//! is a folder beside `psq`, and an arm in `collection`.

mod collection;
mod error;
mod file;
mod fingerprint;
mod format;
mod legacy;
mod picture;
mod psq;
mod save;
mod sgf;
mod text;

pub use collection::Collection;
pub use error::{Fault, RecordError};
pub use file::{replace_with_backup, write_atomically};
pub use fingerprint::Fingerprint;
pub use format::{Omission, RecordFormat};
pub use legacy::Record;
pub use save::Saved;
pub use text::decode_text;
