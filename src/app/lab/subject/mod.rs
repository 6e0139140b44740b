//! What the lab searches and how, which all of its pages share.

mod board_editor;
pub mod controls;
pub mod example;
pub mod history;
pub mod marks;
pub mod recipe;
pub mod shape_controls;
pub mod state;
mod tree_editor;
pub mod weights_editor;
pub mod words;
