//! Games: their history, their results, and the files that hold them.

mod file;
mod history;
mod record;
mod standing;

pub use file::write_atomically;
pub use history::Game;
pub use record::{Fault, Omission, Record, RecordError, RecordFormat, decode_text};
pub use standing::Standing;
