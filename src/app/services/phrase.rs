//! Messages that are not yet in any language. The library words its pictures with them too.

pub use tictactree::support::language::{Phrase, phrase};
