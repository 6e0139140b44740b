//! What any part may need: safe writes, text decoding, messages and names.

pub mod files;
pub(crate) mod hash;
pub mod language;
pub(crate) mod named;
pub(crate) mod text;

pub use language::Language;
pub use named::UnknownName;
pub use text::{Charset, Decoded, decode, decode_text};
