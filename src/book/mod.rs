//! Opening books: a [`Library`](crate::formats::Library) keyed by position, with our verdicts on
//! it. `docs/guide/books.md` is the manual.

mod backing_up;
mod claims;
mod deepening;
mod entry;
mod index;
mod labels;
mod model;
mod stones;
mod stored;
mod verdict;

pub use claims::{Audit, Claim};
pub use deepening::{Chore, Deepening};
pub use entry::{Branch, Entry};
pub use model::{Book, Hit};
pub use verdict::Verdict;
