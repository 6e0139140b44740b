//! Smart Game Format: its syntax, what its properties mean, and matches read from it and written to it.

pub mod choices;
mod grades;
pub mod keys;
pub mod main_line;
pub mod migrate;
pub mod moves;
pub mod names;
mod notes;
mod properties;
pub mod read;
pub mod result;
pub mod root;
pub mod rule_names;
pub mod syntax;
pub mod tree;
mod walk;
pub mod write;
