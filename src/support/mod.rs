//! What any part may need: safe writes, text decoding, the stop signal, threads, messages and names.

pub(crate) mod assets;
mod control;
pub mod files;
pub(crate) mod hash;
pub mod language;
pub(crate) mod named;
pub mod parallel;
pub(crate) mod random;
pub mod spreadsheet;
pub(crate) mod text;

pub use control::Control;
pub use language::Language;
pub use named::UnknownName;
pub use text::{Charset, Decoded, decode, decode_text, is_printable, narrowed, printable};
